//! The words and numbers that stored values are made of.

use std::collections::BinaryHeap;

/// By a heap, because each use of std's own sort adds 3 KB to the wasm.
pub(crate) fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    BinaryHeap::from(items).into_sorted_vec()
}

pub(crate) fn words(value: &str) -> Vec<&str> {
    value.split(' ').filter(|word| !word.is_empty()).collect()
}

pub(crate) fn number(word: &str) -> Option<u32> {
    word.parse().ok()
}

/// `None` unless `words` are exactly `N` numbers.
pub(crate) fn numbers<const N: usize>(words: &[&str]) -> Option<[u32; N]> {
    words.iter().map(|word| number(word)).collect::<Option<Vec<_>>>()?.try_into().ok()
}

pub(crate) fn join_numbers(numbers: &[u32]) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
}

/// Sixteen digits, so that the text sorts as the number does.
pub(crate) fn hex(number: u64) -> String {
    (0..16).rev().filter_map(|place| char::from_digit((number >> (4 * place)) as u32 & 15, 16)).collect()
}

pub(crate) fn from_hex(digits: &str) -> Option<u64> {
    u64::from_str_radix(digits, 16).ok()
}

/// A checksum that takes eight bytes at a time. Stored data holds its results, so it must never change.
pub(crate) fn checksum(text: &str) -> u64 {
    let mix = |sum: u64, word: u64| (sum ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    let (whole, rest) = text.as_bytes().as_chunks::<8>();
    let sum = whole.iter().fold(text.len() as u64, |sum, &word| mix(sum, u64::from_le_bytes(word)));
    rest.iter().fold(sum, |sum, &byte| mix(sum, byte.into()))
}
