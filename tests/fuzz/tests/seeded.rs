//! Each parser on its seeds, and on the same mangled copies of them at every run.

use std::panic::catch_unwind;
use std::{fs, thread};

use fastrand::Rng;

const ROUNDS: u32 = 3000;
const PIECES: [&str; 20] = [
    "\n",
    "\r\n",
    " ",
    "0",
    "4",
    "7",
    "8",
    "٤",
    "-",
    "%",
    "#",
    "\"",
    "=",
    "[",
    ",",
    "\u{200f}",
    "\0",
    "4294967295",
    "99999999999",
    "<script>",
];

fn mangled(rng: &mut Rng, seeds: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = rng.choice(seeds).unwrap().clone();
    for _ in 0..rng.u8(1..5) {
        let start = rng.usize(..=bytes.len());
        let end = bytes.len().min(start + rng.usize(..4));
        let other = rng.choice(seeds).unwrap();
        let piece = match rng.u8(..5) {
            0 => Vec::new(),
            1 => vec![rng.u8(..)],
            2 => other[rng.usize(..=other.len())..].iter().copied().take(rng.usize(..40)).collect(),
            _ => rng.choice(PIECES).unwrap().into(),
        };
        bytes.splice(start..end, piece);
    }
    bytes
}

fn feed(name: &str, check: fn(&str)) {
    let files = fs::read_dir(format!("{}/seeds/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut seeds: Vec<_> = files.map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    seeds.sort();
    let mut rng = Rng::with_seed(6);
    for bytes in seeds.iter().cloned().chain((0..ROUNDS).map(|_| mangled(&mut rng, &seeds))) {
        let text = String::from_utf8_lossy(&bytes);
        assert!(catch_unwind(|| check(&text)).is_ok(), "{name}: {text:?}");
    }
}

#[test]
fn no_parser_does_wrong_by_a_seed_or_a_mangled_one() {
    thread::scope(|scope| {
        for (name, check) in fuzz::PARSERS {
            scope.spawn(move || feed(name, check));
        }
    });
}
