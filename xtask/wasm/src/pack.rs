//! The wasm as the page carries it. LZMA leaves an eighth less than a host's gzip would.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use lzma_rust2::{LzmaOptions, LzmaWriter};

use super::streams;

/// Older browsers refuse to compile a larger module at once.
const LARGEST_UNPACKER: usize = 4096;

/// A byte that no module begins with; the sizes of `unpacker`, of the streams and of `wasm`, in four bytes each;
/// `unpacker`; where `book` lies in `wasm` and its size, likewise; `book`; and the streams as raw LZMA.
///
/// The book is as dense as can be already, so LZMA gets zeros in its place, which take no time to unpack.
pub(super) fn packed(wasm: &[u8], book: &[u8], unpacker: &[u8]) -> Result<Vec<u8>> {
    ensure!(
        unpacker.len() <= LARGEST_UNPACKER,
        "the unpacker has {} bytes, over {LARGEST_UNPACKER}",
        unpacker.len()
    );
    let start = wasm.windows(book.len()).position(|bytes| bytes == book).context("the wasm has no book")?;
    let streams =
        streams::split(&[&wasm[..start], &vec![0; book.len()], &wasm[start + book.len()..]].concat());
    let sizes = [unpacker, &streams, wasm].map(|part| (part.len() as u32).to_be_bytes());
    let place = [start, book.len()].map(|number| (number as u32).to_be_bytes());
    Ok([&[1][..], sizes.as_flattened(), unpacker, place.as_flattened(), book, &compressed(&streams)?]
        .concat())
}

fn compressed(bytes: &[u8]) -> Result<Vec<u8>> {
    let options =
        LzmaOptions { lc: 2, lp: 0, pb: 0, dict_size: 1 << 20, nice_len: 273, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

#[test]
fn any_bytes_unpack_as_they_were() {
    for seed in 0..200 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut code = vec![0x41];
        while code.len() < 16_000 {
            let (from, count) = (rng.usize(..code.len()), rng.usize(..[2, 9, 300][seed as usize % 3]));
            code.extend_from_within(from..code.len().min(from + count));
            code.push(if rng.bool() { rng.u8(0x1e..0x42) } else { rng.u8(..) });
        }
        // A header, a code section of 16,000 bytes, and a data section.
        let wasm =
            [&[0; 8][..], &[10, 0x80, 125], &code[..16_000], &[11], &code[..seed as usize % 4]].concat();
        let packed = packed(&wasm, &wasm[rng.usize(20..9000)..][..rng.usize(1..5000)], &[]).unwrap();
        let size = u32::from_be_bytes(packed[5..9].try_into().unwrap()) as usize;
        let mut text = packed[13..].iter().map(|&byte| char::from(byte)).collect::<String>().into_bytes();
        let (mut streams, mut module) = (vec![0; size], vec![0; wasm.len()]);
        unpacker::unpack(&mut text, &mut streams, &mut module);
        assert!(module == wasm, "seed {seed}");
    }
}
