//! One round of a game by link, as one of its two players has it.

use crate::rules::{Side, is_invisible, is_space};

/// In characters.
pub(crate) const LONGEST_NAME: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Friend {
    /// The random number that the invitation drew, and how many rematches there have been since.
    pub(crate) id: [u32; 2],
    /// The series of the invitation that this one answers, or 0. Each guest begins a series of their own.
    pub(crate) invitation: u32,
    /// This player's colour.
    pub(crate) color: Side,
    /// How many earlier rounds this round's red has won, and its yellow.
    pub(crate) wins: [u32; 2],
    /// The other player's name, or nothing.
    pub(crate) name: String,
    /// How many moves have been in a link. One more may be on the board, and can be taken back.
    pub(crate) settled: usize,
    /// Whether this browser has sent a link of this round. Until then it does not know whose side it is on.
    pub(crate) has_sent: bool,
}

impl Friend {
    /// Whether this is the player who invited. That one is red in every other round.
    pub(crate) fn is_host(&self) -> bool {
        (self.color == Side::Red) == self.id[1].is_multiple_of(2)
    }
}

/// `text` as a name: on one line, and with no marks of direction. The two joiners stay, since
/// Persian and emoji are written with them.
pub(crate) fn plain_name(text: &str) -> String {
    let is_shown = |&it: &char| {
        matches!(it, '\u{200c}' | '\u{200d}')
            || !(it < ' ' || ('\u{7f}'..'\u{a0}').contains(&it) || is_invisible(it))
    };
    let letters = text.chars().map(|letter| if is_space(letter) { ' ' } else { letter }).filter(is_shown);
    let mut name: String = letters.skip_while(|&letter| letter == ' ').collect();
    while name.ends_with(' ') {
        name.pop();
    }
    name
}

/// A name in hexadecimal, which no chat program takes for the end of a link.
pub(crate) fn encode_name(name: &str) -> String {
    name.bytes()
        .flat_map(|byte| [byte >> 4, byte & 15])
        .filter_map(|digit| char::from_digit(digit.into(), 16))
        .collect()
}

pub(crate) fn decode_name(digits: &str) -> String {
    let value = |digit: u8| char::from(digit).to_digit(16).unwrap_or(0) as u8;
    let bytes: Vec<u8> =
        digits.as_bytes().chunks_exact(2).map(|pair| value(pair[0]) << 4 | value(pair[1])).collect();
    plain_name(&String::from_utf8_lossy(&bytes).chars().take(LONGEST_NAME).collect::<String>())
}
