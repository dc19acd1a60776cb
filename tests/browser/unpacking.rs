//! The page's own inflate, beside a library's deflate.

use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;

use crate::chromium;

#[test]
fn every_kind_of_block_is_inflated() {
    let (browser, mut rng) = (chromium(), fastrand::Rng::with_seed(1));
    let mut long = vec![7; 600];
    while long.len() < 40_000 {
        let from = rng.usize(..long.len());
        long.extend_from_within(from..long.len().min(from + (rng.usize(..300) >> rng.u8(..8))));
        long.push(rng.u8(..) >> rng.u8(..8));
    }
    for (bytes, level, kind) in [(&long[..], 0, 0), (b"four, four in a row", 6, 1), (&long[..], 9, 2)] {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::new(level));
        encoder.write_all(bytes).unwrap();
        let deflated = [encoder.finish().unwrap(), vec![0; 3]].concat();
        assert_eq!(deflated[0] >> 1 & 3, kind);
        let inflated = browser.eval(&format!(
            "(output => {{ {} inflate(Uint8Array.from({deflated:?}), output); return [...output]; }})(new Uint8Array({}))",
            include_str!("../../site/assets/js/inflate.js"),
            bytes.len()
        ));
        assert!(inflated == serde_json::json!(bytes), "blocks of kind {kind}");
    }
}
