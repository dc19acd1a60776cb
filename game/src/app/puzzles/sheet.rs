//! Puzzles for paper: the kinds of sheet that can be chosen, and what is printed of each puzzle.

use super::list::{Puzzle, PuzzleList, STARTERS};
use crate::app::board::{Board, ColumnView, narration};
use crate::app::context::Context;
use crate::coach::{Goal, Theme};
use crate::rules::{Column, Game};
use crate::text::{Catalog, Key};

/// The themes that a puzzle can have.
const THEMES: [(Theme, Key); 8] = [
    (Theme::Four, Key::ThemeFour),
    (Theme::Block, Key::ThemeBlock),
    (Theme::OpenTwo, Key::ThemeOpenTwo),
    (Theme::DoubleThreat, Key::ThemeDoubleThreat),
    (Theme::UnderThreat, Key::ThemeUnderThreat),
    (Theme::Stacked, Key::ThemeStacked),
    (Theme::Rows, Key::ThemeRows),
    (Theme::Foresight, Key::ThemeForesight),
];
/// A choice is a digit for the group and a digit for the theme, and this stands for any.
const ANY: u8 = b'9';

/// One board on paper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub(crate) columns: [ColumnView; 7],
    /// The side to move.
    pub(crate) side: &'static str,
    pub(crate) task: String,
    pub(crate) answer: Option<String>,
}

impl Problem {
    /// With no goal it is only a position.
    pub(crate) fn new(game: Game, goal: Option<Goal>, context: &Context) -> Self {
        let catalog = &context.catalog;
        let task = goal.map(|goal| match goal {
            Goal::Win(moves) => catalog.fill(Key::PuzzleGoal, &[&catalog.moves(moves)]),
            Goal::Defend(_) => catalog.get(Key::FindOnlyDefence).to_owned(),
        });
        let solution =
            goal.and_then(|goal| goal.solutions(&game, context.computer.solver()).first().copied());
        let board = Board::new(game, Column::CENTRE);
        Self {
            columns: Column::ALL.map(|column| board.column(column, catalog)),
            side: board.game.position().turn().name(),
            task: [narration::turn_or_result(&board.game, catalog), " ", &task.unwrap_or_default()].concat(),
            answer: solution.map(|column| catalog.fill(Key::BestColumn, &[&column.number().to_string()])),
        }
    }
}

fn fitting<'a>(list: &'a PuzzleList, choice: &[u8]) -> Vec<&'a Puzzle> {
    let fits =
        |at: usize, value: usize| choice.get(at).is_none_or(|&it| it == ANY || it == b'0' + value as u8);
    list.iter().filter(|puzzle| fits(0, puzzle.group) && fits(1, puzzle.theme as usize)).collect()
}

/// At most `size` puzzles of that choice, from its easiest to its hardest. Each day gives others.
pub(super) fn problems(list: &PuzzleList, choice: &str, size: usize, context: &Context) -> Vec<Problem> {
    let fitting = fitting(list, choice.as_bytes());
    let stride = (fitting.len() / size.max(1)).max(1);
    let chosen = (0..size)
        .filter_map(|place| fitting.get(place * stride + context.time.day as usize % stride)?.task());
    chosen.map(|(game, goal)| Problem::new(game, Some(goal), context)).collect()
}

/// The value and the words of each choice that the `packed` puzzles have any of.
pub fn sheet_choices(packed: &str, catalog: &Catalog) -> Vec<(String, String)> {
    let wins = (1..STARTERS as u32).map(|moves| catalog.fill(Key::PuzzleLength, &[&catalog.moves(moves)]));
    let groups = (b'0'..).zip(wins.chain([catalog[Key::Defences].to_owned()]));
    let (list, mut choices) = (PuzzleList::from_packed(packed), Vec::new());
    for (group, difficulty) in [(ANY, catalog[Key::AnyDifficulty].to_owned())].into_iter().chain(groups) {
        let themes = THEMES.map(|(theme, name)| (b'0' + theme as u8, name));
        for (theme, name) in [(ANY, Key::AnyTheme)].into_iter().chain(themes) {
            let [count, all] = [theme, ANY].map(|theme| fitting(&list, &[group, theme]).len());
            if count > 0 && (theme == ANY || count < all) {
                let words =
                    catalog.fill(Key::SheetChoice, &[&difficulty, &catalog[name], &count.to_string()]);
                choices.push(([group, theme].map(char::from).iter().collect(), words));
            }
        }
    }
    choices
}
