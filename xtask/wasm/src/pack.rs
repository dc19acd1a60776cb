//! The wasm as the page carries it. `unpack.js` reads it.
//!
//! Deflate does best where like bytes stand together, so the code is dealt into streams: one for the instructions, and
//! others for each kind of operand. Each byte says which stream holds the next, so any bytes come back as they were.

use std::num::NonZero;

use anyhow::Result;

/// More rounds of the search gain a few hundred bytes, and each takes a second.
const ROUNDS: NonZero<u64> = NonZero::new(2).unwrap();
const CODE_SECTION: u8 = 10;

/// The stream of instructions. Those of operands follow in pairs: for a number's first byte, and for its others.
const INSTRUCTIONS: u8 = 0;
const KINDS_OF_OPERAND: u8 = 8;
/// Then each instruction that loads or stores has a stream for its alignment, which seldom varies.
const FIRST_ALIGNMENT: u8 = 1 + 2 * KINDS_OF_OPERAND;
const FIRST_LOAD: u8 = 0x28;
const FIRST_STORE: u8 = 0x36;
const LAST_STORE: u8 = 0x3e;
const STREAMS: u8 = FIRST_ALIGNMENT + LAST_STORE - FIRST_LOAD + 1;

/// The stream that holds what follows `byte` of `stream`.
const fn next_stream(stream: u8, byte: u8) -> u8 {
    let kind_of_operand = match (stream, byte) {
        (INSTRUCTIONS, 0x0c | 0x0d) => 0, // br
        (INSTRUCTIONS, 0x10) => 1,        // call
        (INSTRUCTIONS, 0x20) => 2,        // local.get
        (INSTRUCTIONS, 0x21 | 0x22) => 3, // local.set
        (INSTRUCTIONS, 0x41) => 4,        // i32.const
        (INSTRUCTIONS, 0x42) => 5,        // i64.const
        (INSTRUCTIONS, FIRST_LOAD..=LAST_STORE) => return FIRST_ALIGNMENT + byte - FIRST_LOAD,
        (FIRST_ALIGNMENT.., _) => 6 + (stream >= FIRST_ALIGNMENT + FIRST_STORE - FIRST_LOAD) as u8,
        // A number ends with its first byte under 128.
        (INSTRUCTIONS, _) | (_, ..0x80) => return INSTRUCTIONS,
        _ => return stream + stream % 2,
    };
    1 + 2 * kind_of_operand
}

/// The parts are the table of [`next_stream`], the streams, and what follows the code. This gives the number of
/// streams, where each part ends in four bytes, and then the parts as raw deflate.
pub(super) fn packed(wasm: &[u8]) -> Result<Vec<u8>> {
    let (code, data) = wasm.split_at(end_of_code(wasm).unwrap_or(0));
    let (mut streams, mut stream) = (vec![Vec::new(); STREAMS.into()], INSTRUCTIONS);
    for &byte in code {
        streams[usize::from(stream)].push(byte);
        stream = next_stream(stream, byte);
    }
    let table = (0..STREAMS).flat_map(|stream| (0..=255).map(move |byte| next_stream(stream, byte)));
    let (mut packed, mut parts) = (vec![STREAMS], Vec::new());
    for part in [table.collect()].into_iter().chain(streams).chain([data.to_vec()]) {
        parts.extend(part);
        packed.extend((parts.len() as u32).to_le_bytes());
    }
    // With blocks enough, each stream gets codes of its own.
    let options =
        zopfli::Options { iteration_count: ROUNDS, maximum_block_splits: u16::MAX, ..Default::default() };
    zopfli::compress(options, zopfli::Format::Deflate, parts.as_slice(), &mut packed)?;
    Ok(packed)
}

/// A module is eight bytes and then sections, each with its id and its size.
fn end_of_code(wasm: &[u8]) -> Option<usize> {
    let mut at = 8;
    loop {
        let (&id, rest) = wasm.get(at..)?.split_first()?;
        let size = &rest[..=rest.iter().take(4).position(|&byte| byte < 0x80)?];
        at += 1 + size.len() + size.iter().rfold(0, |high, &byte| high << 7 | usize::from(byte & 0x7f));
        if id == CODE_SECTION {
            return Some(at.min(wasm.len()));
        }
    }
}

#[test]
fn any_bytes_come_back_as_they_were() {
    let mut rng = fastrand::Rng::with_seed(1);
    let code: Vec<u8> = (0..16_000).map(|_| rng.u8(..) >> rng.u8(..3)).collect();
    let wasm = [&[0; 8][..], &[CODE_SECTION, 0x80, 125], &code, b"the data"].concat();
    let packed = packed(&wasm).unwrap();
    let (ends, deflated) = packed[1..].split_at(4 * (usize::from(packed[0]) + 2));
    let mut places: Vec<_> = ends.as_chunks().0.iter().map(|&end| u32::from_le_bytes(end) as usize).collect();
    let mut parts = Vec::new();
    std::io::copy(&mut flate2::read::DeflateDecoder::new(deflated), &mut parts).unwrap();

    let (mut module, mut stream, data) = (Vec::new(), 0, &parts[places[places.len() - 2]..]);
    for _ in 0..wasm.len() - data.len() {
        let byte = parts[places[stream]];
        module.push(byte);
        places[stream] += 1;
        stream = parts[stream << 8 | usize::from(byte)].into();
    }
    assert!(data == b"the data" && [&module, data].concat() == wasm);
}
