//! The wasm as text for the page, with one character for each byte. `unpack.js` reads it.
//!
//! Base64 would hide the module's repeats from the host's gzip, and a packed module costs time at every opening.

use std::cmp::Reverse;

/// The characters that stand for the bytes 0 to 255, and then one for each byte of `wasm`.
pub(super) fn encode(wasm: &[u8]) -> String {
    let mut counts = [0; 256];
    for &byte in wasm {
        counts[usize::from(byte)] += 1;
    }
    let mut commonest_first = Vec::from_iter(0..256);
    // The opening book is written in the bytes under 64, and packs best if all of them are ASCII.
    commonest_first.sort_by_key(|&byte| (byte >= 64, Reverse(counts[byte])));
    // ASCII is shortest in UTF-8, so it comes first. Nothing here can end a script, and nothing is a space or
    // a control character, which a browser or a host might change.
    let alphabet = ('!'..='~').filter(|&character| character != '<').chain('À'..);
    let mut characters = [' '; 256];
    for (byte, character) in commonest_first.into_iter().zip(alphabet) {
        characters[byte] = character;
    }
    characters.into_iter().chain(wasm.iter().map(|&byte| characters[usize::from(byte)])).collect()
}

#[test]
fn every_byte_has_a_harmless_character_of_its_own_and_the_commonest_a_short_one() {
    let wasm: Vec<u8> = (0..=255).chain(*b"</script>\r\n").chain([250; 9]).collect();
    let text: Vec<char> = encode(&wasm).chars().collect();
    let (characters, module) = text.split_at(256);
    let byte_of = |character| characters.iter().position(|it| it == character).unwrap() as u8;
    assert_eq!(module.iter().map(byte_of).collect::<Vec<_>>(), wasm);
    // The table in `unpack.js` has 512 places.
    assert!(
        text.iter().all(|&it| it != '<' && !it.is_whitespace() && !it.is_control() && u32::from(it) < 512)
    );
    assert!(characters[250].is_ascii() && !characters[249].is_ascii());
}
