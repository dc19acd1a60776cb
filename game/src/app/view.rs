//! What the page shows, as plain data. The build renders the first view, and `web` paints the rest.

use super::board_view::{Board, ColumnView};
use super::coach_view::{HintView, ReviewView};
use super::coaching::Coaching;
use super::practising::PuzzleView;
use super::puzzles::Progress;
use super::round::Round;
use super::sharing::Exchange;
use super::stored::{Stored, Switch};
use super::wording;
use crate::rules::{Column, Outcome, Side};
use crate::text::{Catalog, Key};

/// Everything on the page that can change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The value of the `data-status` hook.
    pub(crate) state: &'static str,
    pub(crate) moves: String,
    /// The line above the board.
    pub status: String,
    /// The colour that is to move, has won, or played the move under review; `None` for a draw.
    pub side: Option<&'static str>,
    /// From left to right.
    pub columns: [ColumnView; 7],
    /// The name and value of each checked radio.
    pub(crate) settings: [(&'static str, &'static str); 3],
    pub(crate) against_computer: bool,
    pub(crate) shortcuts: bool,
    /// Red's wins, yellow's wins, the draws and the record.
    pub scores: [ScoreView; 4],
    /// What can be restored.
    pub(crate) offer: Option<String>,
    pub(crate) warning: Option<String>,
    pub(crate) buttons: Buttons,
    pub(crate) hint: Option<HintView>,
    pub(crate) review: Option<ReviewView>,
    pub(crate) exchange: Exchange,
    pub(crate) puzzle: Option<PuzzleView>,
    pub(crate) progress: Progress,
}

/// Which buttons can be pressed, and which are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Buttons {
    pub(crate) hint: bool,
    pub(crate) review: bool,
    pub(crate) undo: bool,
    pub(crate) redo: bool,
    pub(crate) threats: bool,
    pub(crate) verdicts: bool,
    pub(crate) sound: bool,
    pub(crate) vibration: bool,
}

/// One figure under the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoreView {
    /// The value of the `data-score` hook.
    pub name: &'static str,
    /// In ASCII digits; empty for no record.
    pub value: String,
    /// As the player reads it.
    pub text: String,
}

impl View {
    /// What someone sees on their first visit.
    pub fn first(catalog: &Catalog) -> Self {
        Self::new(&Round::default(), &Stored::default(), &Coaching::Idle, Column::CENTRE, catalog)
    }

    /// Whether the radio with this name and value is checked.
    pub fn is_chosen(&self, name: &str, value: &str) -> bool {
        self.settings.contains(&(name, value))
    }

    pub(super) fn new(
        round: &Round,
        stored: &Stored,
        coaching: &Coaching,
        cursor: Column,
        catalog: &Catalog,
    ) -> Self {
        let (state, mut side) = match round.game.outcome() {
            None if round.is_computer_s_turn() => ("thinking", round.turn()),
            None => ("playing", round.turn()),
            Some(outcome @ Outcome::Win(winner)) => (outcome.name(), Some(winner)),
            Some(outcome @ Outcome::Draw) => (outcome.name(), None),
        };
        let shows_threats = stored.is_on(Switch::Threats);
        let mut board =
            Board { refused: round.refused, shows_threats, ..Board::new(round.game.clone(), cursor) };
        let (mut status, mut hint, mut review) = (round.status(catalog), None, None);
        match coaching {
            Coaching::Idle => {}
            Coaching::Hint { study, asked, .. } => {
                board.verdicts = study.found().verdicts;
                hint = asked.then(|| HintView::new(&study.found(), &mut board, catalog));
            }
            Coaching::Review { study, shown, .. } => {
                review = Some(ReviewView::new(round, &study.found(), *shown, &mut board, catalog));
                status = wording::review_heading(&study.found(), *shown, catalog);
                side = Some(board.game.position().turn().other());
            }
        }
        Self {
            state,
            moves: board.game.digits(),
            status,
            side: side.map(Side::name),
            columns: Column::ALL.map(|column| board.column(column, catalog)),
            settings: round.settings.fields(),
            against_computer: round.settings.computer().is_some(),
            shortcuts: stored.is_on(Switch::Shortcuts),
            scores: ScoreView::all(round, stored, catalog),
            offer: None,
            warning: None,
            buttons: Buttons {
                hint: round.is_person_s_turn(),
                review: round.turn().is_none(),
                undo: round.undo_point().is_some(),
                redo: round.redo_point().is_some(),
                threats: shows_threats,
                verdicts: stored.is_on(Switch::Verdicts),
                sound: stored.is_on(Switch::Sound),
                vibration: stored.is_on(Switch::Vibration),
            },
            hint,
            review,
            exchange: Exchange::default(),
            puzzle: None,
            progress: Progress::default(),
        }
    }
}

impl ScoreView {
    fn all(round: &Round, stored: &Stored, catalog: &Catalog) -> [Self; 4] {
        let scores = stored.scores();
        let count = |index: usize| {
            let value = scores.tally.0[index].to_string();
            Self { name: Outcome::ALL[index].name(), text: value.clone(), value }
        };
        let (value, text) = match scores.records.get(round.settings.level) {
            Some(discs) => (discs.to_string(), catalog.count(Key::RecordDiscs, discs)),
            None => (String::new(), catalog.get(Key::NoRecord).to_owned()),
        };
        [count(0), count(1), count(2), Self { name: "fastest", value, text }]
    }
}
