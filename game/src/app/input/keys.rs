//! What a key means, on Latin, Arabic and Persian layouts alike.

use crate::app::board::Step;
use crate::app::learn::Press;
use crate::app::play::Event;
use crate::app::study::{review, set_up};
use crate::rules::{Cell, Column, ROWS, digit};

/// A key going down, outside any text field and without Ctrl, Alt or Meta.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Keystroke<'a> {
    /// What the layout types.
    pub(crate) key: &'a str,
    /// Where the key is.
    pub(crate) code: &'a str,
}

impl Keystroke<'_> {
    /// The key's meaning while `focused` has the focus. The board never mirrors, so neither do arrows.
    pub(crate) fn navigation(self, focused: Column) -> Option<Event> {
        let target = match self.key {
            "ArrowLeft" => Column::numbered(focused.number() - 1),
            "ArrowRight" => Column::numbered(focused.number() + 1),
            "Home" => Some(Column::LEFTMOST),
            "End" => Some(Column::RIGHTMOST),
            _ => return None,
        };
        Some(Event::MoveFocus(target.unwrap_or(focused)))
    }

    /// The key's meaning on a cell of a position that is being set up.
    pub(crate) fn in_set_up(self, focused: Cell) -> Option<set_up::Event> {
        Some(set_up::Event::MoveFocus(match (self.key, self.navigation(focused.column)) {
            (_, Some(Event::MoveFocus(column))) => Cell { column, ..focused },
            ("ArrowUp", _) => Cell { row: (focused.row + 1).min(ROWS), ..focused },
            ("ArrowDown", _) => Cell { row: (focused.row - 1).max(1), ..focused },
            _ => return None,
        }))
    }

    /// The key's meaning wherever the focus is, while the board is in view.
    pub(crate) fn shortcut(self) -> Option<Event> {
        let typed = only_character(self.key);
        // In the Maghreb the digit row types punctuation, so its place counts too. The number
        // pad's place does not: with NumLock off those keys are arrows.
        let by_place = || only_character(self.code.strip_prefix("Digit")?).and_then(digit);
        if let Some(number) = typed.and_then(digit).or_else(by_place) {
            return Column::numbered(number).map(Event::Drop);
        }
        let letter = typed
            .filter(char::is_ascii_alphabetic)
            .or_else(|| only_character(self.code.strip_prefix("Key")?))?;
        match letter.to_ascii_uppercase() {
            'N' => Some(Event::NewGame),
            'U' => Some(Event::Undo),
            'R' => Some(Event::Redo),
            'H' => Some(Event::Hint),
            _ => None,
        }
    }

    /// The key's meaning on a figure's button: one of its columns, or else a step's.
    pub(crate) fn in_figure(self, column: Option<Column>, right_to_left: bool) -> Option<Press> {
        match (column.map(|column| self.navigation(column)), self.in_review(right_to_left)?) {
            (Some(Some(Event::MoveFocus(column))), _) => Some(Press::MoveFocus(column)),
            (Some(_), review::Event::Escape) => Some(Press::TakeBack),
            (None, review::Event::Step(step)) => Some(Press::Step(step)),
            _ => None,
        }
    }

    /// A presenter's clicker sends the page keys, or else the arrows.
    pub(crate) fn of_clicker(self, right_to_left: bool) -> Option<Step> {
        match (self.key, self.in_review(right_to_left)) {
            ("PageDown", _) => Some(Step::Forward),
            ("PageUp", _) => Some(Step::Back),
            (_, Some(review::Event::Step(step @ (Step::Back | Step::Forward)))) => Some(step),
            _ => None,
        }
    }

    /// The key's meaning in a review, whose plot runs the way that the page is read.
    pub(crate) fn in_review(self, right_to_left: bool) -> Option<review::Event> {
        let step = match (self.key, right_to_left) {
            ("ArrowLeft", true) | ("ArrowRight", false) => Step::Forward,
            ("ArrowLeft" | "ArrowRight", _) => Step::Back,
            ("Home", _) => Step::To(1),
            ("End", _) => Step::To(usize::MAX),
            ("Escape", _) => return Some(review::Event::Escape),
            _ => return None,
        };
        Some(review::Event::Step(step))
    }
}

/// What a shortcut means while the focus is in an exercise, where it must not play in the game.
pub(crate) const fn in_exercise(shortcut: &Event) -> Option<Press> {
    match *shortcut {
        Event::Drop(column) => Some(Press::Try(column)),
        Event::Undo => Some(Press::TakeBack),
        _ => None,
    }
}

fn only_character(text: &str) -> Option<char> {
    let mut characters = text.chars();
    characters.next().filter(|_| characters.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::column;

    #[test]
    fn shortcuts_work_on_every_layout() {
        let drop = |number| Some(Event::Drop(column(number)));
        for (key, code, meaning) in [
            ("4", "Digit4", drop(4)),
            ("٤", "Digit4", drop(4)),
            ("۷", "Digit7", drop(7)),
            ("&", "Digit1", drop(1)),
            ("2", "Numpad2", drop(2)),
            ("1", "Digit5", drop(1)),
            ("ArrowLeft", "Numpad4", None),
            ("8", "Digit8", None),
            ("0", "Digit4", None),
            ("F4", "F4", None),
            ("n", "KeyN", Some(Event::NewGame)),
            ("N", "KeyL", Some(Event::NewGame)),
            ("ى", "KeyN", Some(Event::NewGame)),
            ("د", "KeyN", Some(Event::NewGame)),
            ("ع", "KeyU", Some(Event::Undo)),
            ("r", "KeyO", Some(Event::Redo)),
            ("ا", "KeyH", Some(Event::Hint)),
            ("b", "KeyN", None),
            ("ن", "KeyK", None),
        ] {
            assert_eq!(Keystroke { key, code }.shortcut(), meaning, "{key} on {code}");
        }
    }

    #[test]
    fn arrows_follow_the_screen_and_stop_at_the_edges() {
        for (key, from, to) in [
            ("ArrowRight", 4, 5),
            ("ArrowLeft", 4, 3),
            ("ArrowLeft", 1, 1),
            ("ArrowRight", 7, 7),
            ("Home", 4, 1),
            ("End", 4, 7),
        ] {
            assert_eq!(
                Keystroke { key, code: key }.navigation(column(from)),
                Some(Event::MoveFocus(column(to)))
            );
        }
        assert_eq!(Keystroke { key: "Tab", code: "Tab" }.navigation(column(4)), None);
    }
}
