//! The wasm as text for the page, with one character for each byte. `unpack.js` reads it.
//!
//! Base64 would hide the module's repeats from the host's gzip, and a packed module costs time at every opening.
//! gzip does best where like bytes stand together, so the code is dealt into streams: one for the instructions, and
//! others for each kind of operand. Each byte says which stream holds the next, so any bytes come back as they were.

use std::cmp::Reverse;

const SEPARATOR: char = '|';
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

/// With `SEPARATOR` between them: the characters that stand for the bytes 0 to 255, the table of [`next_stream`], the
/// streams, and what follows the code.
pub(super) fn encode(wasm: &[u8]) -> String {
    let (code, data) = wasm.split_at(end_of_code(wasm).unwrap_or(0));
    let (mut streams, mut stream) = (vec![Vec::new(); STREAMS.into()], INSTRUCTIONS);
    for &byte in code {
        streams[usize::from(stream)].push(byte);
        stream = next_stream(stream, byte);
    }
    let table = (0..STREAMS).flat_map(|stream| (0..=255).map(move |byte| next_stream(stream, byte)));
    let parts = [(0..=255).collect(), table.collect()].into_iter().chain(streams).chain([data.to_vec()]);
    let characters = characters(wasm);
    let texts = parts.map(|part: Vec<u8>| part.iter().map(|&byte| characters[usize::from(byte)]).collect());
    texts.collect::<Vec<String>>().join(&SEPARATOR.to_string())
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

fn characters(wasm: &[u8]) -> [char; 256] {
    let mut counts = [0; 256];
    for &byte in wasm {
        counts[usize::from(byte)] += 1;
    }
    let mut commonest_first = Vec::from_iter(0..256);
    // The opening book is written in the bytes under 64, and packs best if all of them are ASCII.
    commonest_first.sort_by_key(|&byte| (byte >= 64, Reverse(counts[byte])));
    // ASCII is shortest in UTF-8, so it comes first. Nothing here can end a script, and nothing is a space or
    // a control character, which a browser or a host might change.
    let alphabet = ('!'..='~').filter(|character| !['<', SEPARATOR].contains(character)).chain('À'..);
    let mut characters = [' '; 256];
    for (byte, character) in commonest_first.into_iter().zip(alphabet) {
        characters[byte] = character;
    }
    characters
}

#[test]
fn any_bytes_come_back_from_harmless_characters() {
    let mut rng = fastrand::Rng::with_seed(1);
    let code: Vec<u8> = (0..16_000).map(|_| rng.u8(..) >> rng.u8(..3)).collect();
    let wasm = [&[0; 8][..], &[CODE_SECTION, 0x80, 125], &code, b"</script>\r\n|"].concat();
    let text = encode(&wasm);
    // The table in `unpack.js` has 512 places.
    assert!(
        text.chars().all(|it| it != '<' && !it.is_whitespace() && !it.is_control() && u32::from(it) < 512)
    );

    let characters: Vec<char> = text.chars().take(256).collect();
    let byte_of = |character| characters.iter().position(|&it| it == character).unwrap();
    let mut parts: Vec<_> = text.split(SEPARATOR).skip(1).map(|part| part.chars().map(byte_of)).collect();
    let (table, data): (Vec<_>, Vec<_>) = (parts.remove(0).collect(), parts.pop().unwrap().collect());
    let (mut module, mut stream) = (Vec::new(), 0);
    while let Some(byte) = parts[stream].next() {
        module.push(byte);
        stream = table[stream * 256 + byte];
    }
    assert_eq!(data.len(), 12);
    assert!(module.into_iter().chain(data).eq(wasm.into_iter().map(usize::from)));
}
