//! Reads a game from a link or from pasted text, as chat programs pass them on.

use crate::rules::{Game, NotationError, is_invisible};

/// What comes before the moves in a link.
pub(crate) const LINK_MARK: &str = "#play=";
/// Far above a real link: 42 Arabic digits, each escaped and spaced, after a long address.
const MOST_BYTES: usize = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    TooLong,
    /// Nothing was pasted, or an address that has no game in it.
    NoMoves,
    Moves(NotationError),
}

pub(super) fn read(text: &str) -> Result<Game, Unreadable> {
    if text.len() > MOST_BYTES {
        return Err(Unreadable::TooLong);
    }
    let text = unescaped(text);
    let linked = text.split_once(LINK_MARK).and_then(|(_, fields)| fields.split('&').next());
    let moves: String = linked.unwrap_or(&text).chars().filter(|&letter| !is_spacing(letter)).collect();
    let moves = moves.trim_end_matches(is_closing_mark);
    if linked.is_none() && (moves.is_empty() || moves.contains("://")) {
        return Err(Unreadable::NoMoves);
    }
    moves.parse().map_err(Unreadable::Moves)
}

/// `%D9%A4` is how a browser writes an Arabic 4 in an address. A `%` that escapes nothing stays.
fn unescaped(text: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    while let [first, after @ ..] = rest {
        let hex = |index: usize| char::from(*after.get(index)?).to_digit(16);
        match (first, hex(0), hex(1)) {
            (b'%', Some(high), Some(low)) => {
                bytes.push((high * 16 + low) as u8);
                rest = &after[2..];
            }
            _ => {
                bytes.push(*first);
                rest = after;
            }
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn is_spacing(letter: char) -> bool {
    letter.is_whitespace() || is_invisible(letter)
}

/// What ends a sentence or a bracket, in Latin or Arabic script.
fn is_closing_mark(letter: char) -> bool {
    matches!(letter, '.' | ',' | '!' | '?' | ')' | '\u{bb}' | '\u{60c}' | '\u{61f}' | '\u{6d4}' | '\u{2026}')
}
