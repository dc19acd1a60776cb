//! Games that begin from a given position: a diagram's or a puzzle's.

use super::Effect;
use super::attempt::Attempt;
use super::puzzles::{Puzzle, Puzzles};
use super::round::Round;
use super::settings::{Mode, Settings};
use super::store::Storage;
use super::update::App;
use crate::ai::Level;
use crate::rules::Game;
use crate::text::{Catalog, Key};

/// The puzzle on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleView {
    /// The values of the `data-moves`, `data-win-in` and `data-state` hooks.
    pub(crate) moves: String,
    pub(crate) win_in: u32,
    pub(crate) state: &'static str,
    /// Which puzzle it is, or what went wrong.
    pub(crate) text: String,
}

impl PuzzleView {
    pub(super) fn new(round: &Round, puzzles: &Puzzles, catalog: &Catalog) -> Option<Self> {
        let (Attempt { win_in, is_daily, .. }, moves) = (round.attempt?, round.opening());
        let title = || match puzzles.find(&moves) {
            _ if is_daily => catalog.get(Key::DailyPuzzle).to_owned(),
            Some(puzzle) => {
                let total = puzzles.progress()[puzzle.win_in as usize - 1].1.to_string();
                let length = catalog.moves(win_in);
                catalog.fill(Key::PuzzleTitle, &[&puzzle.number.to_string(), &total, &length])
            }
            None => String::new(),
        };
        let (state, text) = match round.slip_words(catalog) {
            Some(words) => ("slipped", words),
            None => (if round.is_solved() { "solved" } else { "open" }, title()),
        };
        Some(Self { moves, win_in, state, text })
    }
}

impl<S: Storage> App<S> {
    /// The player takes the side to move, against the level that they have chosen.
    pub(super) fn play_from(&mut self, moves: &str) {
        if let Some(round) = practice(moves, self.own_settings.level) {
            self.begin(round, Key::PlayingOn);
            self.bring_to_board();
        }
    }

    pub(super) fn open_puzzle(&mut self, pick: &dyn Fn(&Puzzles) -> Option<&Puzzle>, is_daily: bool) {
        let Some(&Puzzle { ref moves, win_in, .. }) = pick(&self.puzzles) else { return };
        let Some(round) = practice(moves, Level::Perfect) else { return };
        let words = round.settings.color.pick(Key::PuzzleForRed, Key::PuzzleForYellow);
        self.begin(Round { attempt: Some(Attempt { win_in, slip: None, is_daily }), ..round }, words);
        self.bring_to_board();
    }

    pub(super) fn next_puzzle(&mut self) {
        let current = self.round.opening();
        self.open_puzzle(&|puzzles| puzzles.after(&current), false);
    }

    pub(super) fn retry_puzzle(&mut self) {
        self.go_to(self.round.given, Key::PuzzleAgain, Key::NothingToUndo);
    }

    fn bring_to_board(&mut self) {
        self.effects.extend([Effect::Focus(self.cursor), Effect::ShowGame]);
    }
}

/// It never counts, and its settings are its own.
fn practice(moves: &str, level: Level) -> Option<Round> {
    let game = moves.parse::<Game>().ok().filter(|game| game.outcome().is_none())?;
    let round = Round::new(Settings { mode: Mode::Computer, level, color: game.position().turn() });
    Some(Round {
        given: Some(game.moves().len()),
        whole: game.clone(),
        game,
        counted: true,
        helped: true,
        ..round
    })
}
