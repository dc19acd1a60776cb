//! A player as text: in the browser's storage, in a file, and in the formats of earlier releases.

mod browser;
pub(crate) mod file;
#[cfg(any(test, feature = "fuzz"))]
mod memory;
mod migrate;
mod records;
mod segment;
mod store;

pub(crate) use browser::{Refused, Storage};
pub(crate) use records::Records;
#[cfg(test)]
pub(crate) use store::Store;
pub(crate) use store::Trouble;
#[cfg(any(test, feature = "fuzz"))]
pub(crate) use {
    memory::Memory,
    migrate::{EARLIER_KEYS, FRIENDS_KEY, JOURNAL_KEY, KEY},
};
