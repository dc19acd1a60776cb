//! Reads a game from a link or from pasted text, as chat programs pass them on.

use percent_encoding::percent_decode_str;

use crate::app::route::{LINK_MARK, PLAYBACK, STUDY_MARK};
use crate::rules::{Game, NotationError, digit, is_invisible, is_space};

/// Far above a real link: 42 Arabic digits, each escaped and spaced, after a long address.
pub(super) const MOST_BYTES: usize = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    TooLong,
    /// Nothing was pasted, or words or an address with no game in them.
    NoMoves,
    Moves(NotationError),
}

pub(crate) fn read(text: &str) -> Result<Game, Unreadable> {
    if text.len() > MOST_BYTES {
        return Err(Unreadable::TooLong);
    }
    let linked = linked_moves(text);
    let mut moves: Vec<char> = linked.clone().unwrap_or_else(|| unescaped(text)).chars().collect();
    moves.retain(|&letter| !is_space(letter) && !is_invisible(letter));
    // In `4453,12` the comma ends the game, and in `4,4,5,3` it only parts the moves.
    if moves.split(is_comma).all(|between| between.iter().filter(|&&letter| is_digit(letter)).count() <= 1) {
        moves.retain(|letter| !is_comma(letter));
    }
    let is_address = moves.windows(3).any(|letters| letters == [':', '/', '/']);
    let moves = without_wrapping(&moves);
    let has_words = moves.iter().filter(|&&letter| !is_wrapping(letter) && !is_digit(letter)).count() > 2;
    if linked.is_none() && (moves.is_empty() || is_address || has_words) {
        return Err(Unreadable::NoMoves);
    }
    String::from_iter(moves).parse().map_err(Unreadable::Moves)
}

/// The game and then its variations, if `text` holds the address of a study.
pub(super) fn read_study(text: &str) -> Option<Result<Vec<Game>, Unreadable>> {
    let word = text.split(is_space).map(unescaped).find(|word| word.contains(STUDY_MARK))?;
    let (_, lines) = word.split_once(STUDY_MARK)?;
    Some(
        lines
            .trim_end_matches(PLAYBACK)
            .split_terminator('/')
            .map(|line| read(&[LINK_MARK, line].concat()))
            .collect(),
    )
}

/// The fields after the moves in the first link of `text`, each as far as it is ASCII letters, digits, `-` and `=`.
fn fields(text: &str) -> Vec<String> {
    let link = text.split(is_space).map(unescaped).find_map(|word| Some(after_mark(&word)?.to_owned()));
    let mut fields = Vec::new();
    for field in link.unwrap_or_default().split('&').skip(1) {
        // Mail writes `&` as `&amp;`.
        let letters = field.strip_prefix("amp;").unwrap_or(field).chars().filter(|&it| !is_invisible(it));
        let plain = letters.map(|it| digit(it).map_or(it, |digit| char::from(b'0' + digit)));
        fields.push(plain.take_while(|&it| it.is_ascii_alphanumeric() || it == '-' || it == '=').collect());
    }
    fields
}

pub(crate) fn field(text: &str, name: &str) -> Option<String> {
    fields(text).iter().find_map(|field| Some(field.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
}

/// Whether the link ends with the first letters of this field's name, or all of them.
pub(crate) fn ends_within_name(text: &str, name: &str) -> bool {
    fields(text).last().is_some_and(|last| !last.is_empty() && name.starts_with(last.as_str()))
}

/// Each word of `text` that holds a link.
pub(super) fn links(text: &str) -> Vec<&str> {
    text.split(is_space)
        .filter(|word| text.len() <= MOST_BYTES && after_mark(&unescaped(word)).is_some())
        .collect()
}

fn after_mark(word: &str) -> Option<&str> {
    word.match_indices('#').find_map(|(at, _)| word[at..].strip_prefix(LINK_MARK))
}

/// What stands for the moves in the first link of `text`. A link ends at a space, unless its digits stand
/// one by one.
fn linked_moves(text: &str) -> Option<String> {
    let mut words = text.split(is_space).filter(|word| !word.is_empty()).map(unescaped);
    let mut moves = words.find_map(|word| after_mark(&word)?.split('&').next().map(str::to_owned))?;
    let has_one_digit = |word: &String| word.chars().filter(|&letter| is_digit(letter)).count() == 1;
    let singles: Vec<String> = words.take_while(has_one_digit).collect();
    if has_one_digit(&moves) && singles.len() >= 2 && fields(text).is_empty() {
        singles.iter().for_each(|single| moves += single);
    }
    Some(moves)
}

/// `%D9%A4` is how a browser writes an Arabic 4 in an address. A `%` that escapes nothing stays.
fn unescaped(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Without the quotes, brackets, punctuation and emoji around the digits, and the words that follow those.
fn without_wrapping(text: &[char]) -> &[char] {
    let start = text.iter().position(|&letter| !is_wrapping(letter)).unwrap_or(text.len());
    let digits = text[start..].iter().take_while(|&&letter| is_digit(letter) || letter == '-').count();
    let (moves, rest) = text[start..].split_at(digits);
    let is_tail =
        rest.first().is_none_or(|&first| is_wrapping(first)) && !rest.iter().any(|&it| is_digit(it));
    if is_tail { moves } else { text }
}

/// Not a digit, a Latin or Arabic letter, the empty board's `-`, or what is left of an escape that was cut.
fn is_wrapping(letter: char) -> bool {
    !is_digit(letter)
        && !matches!(letter, 'a'..='z' | 'A'..='Z' | '\u{620}'..='\u{64a}' | '-' | '%' | '\u{fffd}')
}

fn is_digit(letter: char) -> bool {
    digit(letter).is_some()
}

const fn is_comma(letter: &char) -> bool {
    matches!(letter, ',' | '\u{60c}')
}
