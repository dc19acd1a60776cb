//! The reverse of `pack.rs`, which the page runs before the game. The same in JavaScript takes twice as long.

#![no_std]

mod lzma;
mod streams;

/// Gives the module in `module`. `text` is what follows the unpacker, as UTF-8 with a character for each byte, and is
/// used up. `streams` must be as long as they were before they were compressed.
pub fn unpack(text: &mut [u8], streams: &mut [u8], module: &mut [u8]) {
    let packed = bytes_of(text);
    let number =
        |at: usize| packed[at..at + 4].iter().fold(0, |number, &byte| number << 8 | usize::from(byte));
    let (book_start, book_size) = (number(0), number(4));
    let (book, compressed) = packed[8..].split_at(book_size);
    lzma::decompress(compressed, streams);
    streams::join(streams, module);
    module[book_start..][..book_size].copy_from_slice(book);
}

/// A script that has just started takes several times as long over this.
fn bytes_of(text: &mut [u8]) -> &[u8] {
    let (mut at, mut length) = (0, 0);
    while let Some(&first) = text.get(at) {
        at += usize::from(first >> 7);
        text[length] = text[at] & 0x3f | if first < 0x80 { first & 0x40 } else { first << 6 };
        (at, length) = (at + 1, length + 1);
    }
    &text[..length]
}

/// The text lies at `start`, and the streams and then the module are written after them, each with room
/// for `size` bytes.
///
/// # Safety
///
/// All three must be in memory that nothing else uses. `unpack.js` grows the memory for them.
#[cfg(target_arch = "wasm32")]
#[expect(unsafe_code, reason = "wasm-bindgen and an allocator would make this module many times larger")]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn run(start: *mut u8, length: usize, size: usize) {
    // SAFETY: the caller's promise.
    let memory = unsafe { core::slice::from_raw_parts_mut(start, length + 2 * size) };
    let (text, rest) = memory.split_at_mut(length);
    let (streams, module) = rest.split_at_mut(size);
    unpack(text, streams, module);
}

#[cfg(target_arch = "wasm32")]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
