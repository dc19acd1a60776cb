//! Edits Markdown as it is typed, above all in Arabic, into the CommonMark that was meant.
//!
//! The parser decides what a block or an emphasis is before it gives any event, so these edits cannot wait for its
//! events, as all others do. Every line is edited alike, and code gets its own text back once the parser has found it.

use std::ops::Range;

use game::{digit, is_invisible};

use super::direction::Direction;
use super::tag;
use super::tidied::{FILLER, LINE_OF_HTML, Tidied};

const NO_BREAK_SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];
const OPENING_SIGNS: &str = "«“‘([{\"'`<﴿";
const CLOSING_SIGNS: &str = "»”’)]}\"'`>﴾.:!?,؟،؛…";

/// A page, from the offset `start`.
pub(super) fn tidy_blocks(text: &str, start: usize) -> Tidied<'_> {
    let mut tidied = Tidied::new(text, start);
    for line in lines(text, start) {
        let next = text.get(line.end + 1..).unwrap_or_default();
        let is_next_indented = next.starts_with("    ") || next.trim_start_matches(' ').starts_with('\t');
        let (start, is_heading) = tidy_markers(&mut tidied, line.clone());
        let rest = &text[start..line.end];
        if is_bare_markup(rest) {
            tidy_blanks(&mut tidied, start..line.end);
            continue;
        }
        if !is_heading && rest.starts_with('<') {
            tidied.insert(start, before_html(rest.trim_end_matches(is_blank), is_next_indented));
        }
        tidy_words(&mut tidied, start..line.end, is_heading);
    }
    tidied.finish()
}

/// Words that hold no blocks: each line begins as prose does, whatever follows.
pub(super) fn tidy_inline(text: &str) -> Tidied<'_> {
    let (mut tidied, prose) = (Tidied::new(text, 0), format!("{FILLER} "));
    for line in lines(text, 0) {
        tidied.insert(line.start, &prose);
        tidy_signs(&mut tidied, line);
    }
    tidied.finish()
}

fn lines(text: &str, mut start: usize) -> impl Iterator<Item = Range<usize>> {
    text[start..].split('\n').map(move |line| {
        let range = start..start + line.len();
        start = range.end + 1;
        range
    })
}

fn is_blank(letter: char) -> bool {
    matches!(letter, ' ' | '\t') || NO_BREAK_SPACES.contains(&letter) || is_invisible(letter)
}

/// Tidies the marks of quotes, lists and a heading. Gives the offset of what follows, and if that is a heading.
fn tidy_markers(tidied: &mut Tidied, line: Range<usize>) -> (usize, bool) {
    let (text, mut at, mut is_heading) = (tidied.typed, line.start, false);
    loop {
        let rest = text[at..line.end].trim_start_matches(is_blank);
        let start = line.end - rest.len();
        let Some(length) = marker_length(rest).filter(|_| !is_heading) else {
            if rest.is_empty() || rest.starts_with(['|', '<', '[']) || is_bare_markup(rest) {
                tidy_blanks(tidied, at..start);
            } else {
                tidy_before_prose(tidied, at..start, at > line.start);
            }
            return (start, is_heading);
        };
        tidy_blanks(tidied, at..start);
        let is_number = rest.starts_with(|first| digit(first).is_some());
        for (offset, letter) in rest[..length].char_indices() {
            let plain = match digit(letter) {
                Some(value) => char::from(b'0' + value).to_string(),
                None if is_blank(letter) => String::new(),
                None if letter == '•' => "-".to_owned(),
                None if is_number && letter != ')' => ".".to_owned(),
                None => continue,
            };
            if !plain.starts_with(letter) {
                tidied.replace(start + offset..start + offset + letter.len_utf8(), &plain);
            }
        }
        (at, is_heading) = (start + length, rest.starts_with('#'));
    }
}

/// The length of the quote's, item's or heading's mark that `text` begins with.
fn marker_length(text: &str) -> Option<usize> {
    let rest = match text.chars().next()? {
        '>' => return Some(1),
        '#' => text.trim_start_matches('#'),
        first @ ('-' | '*' | '+' | '•') => &text[first.len_utf8()..],
        first => {
            digit(first)?;
            let rest = text.trim_start_matches(|letter| digit(letter).is_some() || is_invisible(letter));
            // Arabic lists are also numbered with a dash, which before a digit or Latin words may be a minus.
            let after_dash = rest.trim_start_matches(' ').strip_prefix(['-', '–', 'ـ']).filter(|words| {
                let first = words.chars().find(|letter| letter.is_alphanumeric());
                first.and_then(Direction::of_letter) == Some(Direction::RightToLeft)
            });
            rest.strip_prefix(['.', ')']).or(after_dash)?
        }
    };
    let gap = rest.chars().find(|&letter| !is_invisible(letter));
    gap.is_none_or(is_blank).then_some(text.len() - rest.len())
}

/// A fence, a rule, a heading's underline or the line under a table's head.
fn is_bare_markup(text: &str) -> bool {
    ((text.starts_with("```") && !text.trim_start_matches('`').contains('`')) || text.starts_with("~~~"))
        || text.chars().all(|letter| is_blank(letter) || "-=*_|:".contains(letter))
}

/// Takes out unseen marks, and makes no-break spaces plain.
fn tidy_blanks(tidied: &mut Tidied, range: Range<usize>) {
    let text = &tidied.typed[range.clone()];
    for (offset, found) in text.match_indices(|letter: char| !letter.is_ascii() && is_blank(letter)) {
        let start = range.start + offset;
        tidied.replace(start..start + found.len(), if found.starts_with(is_invisible) { "" } else { " " });
    }
}

/// A mark that touches the first word stays, unless it only repeats that word's direction.
fn tidy_before_prose(tidied: &mut Tidied, range: Range<usize>, follows_marker: bool) {
    let text = tidied.typed;
    let spaces = text[range.clone()].trim_end_matches(is_invisible);
    let marks = range.start + spaces.len()..range.end;
    // Indenting a paragraph with no-break spaces must not make it code.
    if follows_marker || !spaces.contains(NO_BREAK_SPACES) {
        tidy_blanks(tidied, range.start..marks.start);
    }
    let first = text[range.end..].chars().next().and_then(Direction::of_letter);
    if text[marks.clone()].chars().all(|mark| first.is_some() && Direction::of_letter(mark) == first) {
        tidy_blanks(tidied, marks);
    }
}

/// What keeps a line that begins with a tag from making HTML of the Markdown below it.
fn before_html(line: &str, is_next_indented: bool) -> &'static str {
    if let Some(rest) = line.strip_prefix("<!--") {
        let is_followed = line.find("-->").is_some_and(|end| end + "-->".len() < line.len());
        return if is_followed && !rest.contains("<!--") { FILLER } else { "" };
    }
    let last = &line[line.rfind('<').unwrap_or(0)..];
    let is_whole = line.ends_with('>') && tag::starts_with_block(line) && tag::starts_with_block(last);
    // After a block an indented line would be code, and inside one a link could not use a definition.
    if is_whole && !is_next_indented && !line.contains('[') { LINE_OF_HTML } else { FILLER }
}

fn tidy_words(tidied: &mut Tidied, range: Range<usize>, is_heading: bool) {
    let line = &tidied.typed[range.clone()];
    let words = line.trim_end_matches(is_blank);
    let end = range.start + words.len();
    tidy_signs(tidied, range.start..end);
    // After other words, a mark may be what puts their last sign on the right side.
    let ends_in_markup = is_heading || words.starts_with('[') || words.ends_with(['}', '|', '>', '\\']);
    if ends_in_markup || line[words.len()..].contains(' ') {
        tidy_blanks(tidied, end..range.end);
    }
}

/// CommonMark takes no `**` between a letter and a sign, and Arabic joins words so: `و**«الفخ»**`.
/// Editors also put a mark between a link's `]` and `(`.
fn tidy_signs(tidied: &mut Tidied, range: Range<usize>) {
    let line = &tidied.typed[range.clone()];
    let is_letter = |it: char| !it.is_ascii() && (it.is_alphanumeric() || is_invisible(it));
    let mut end = 0;
    while let Some(found) = line.as_bytes()[end..].iter().position(|byte| b"*~]".contains(byte)) {
        let start = end + found;
        let sign = char::from(line.as_bytes()[start]);
        end = line.len() - line[start..].trim_start_matches(sign).len();
        let (before, after) = (&line[..start], &line[end..]);
        if sign == ']' {
            let rest = after.trim_start_matches(is_invisible);
            if rest.starts_with(['(', ':']) {
                tidy_blanks(tidied, range.start + end..range.end - rest.len());
            }
        } else if before.ends_with(is_letter) && after.starts_with(|it| OPENING_SIGNS.contains(it)) {
            tidied.insert(range.start + end, FILLER);
        } else if before.ends_with(|it| CLOSING_SIGNS.contains(it)) && after.starts_with(is_letter) {
            tidied.insert(range.start + start, FILLER);
        }
    }
}
