//! What puzzles, drills and training share: how one is opened, and its panel under the board.

use crate::app::board::narration;
use crate::coach::{Goal, Theme};
use crate::player::Player;
use crate::player::activity::{Activity, ActivityId, Attempt, Kind, Origin};
use crate::rules::Bits;
use crate::text::{Catalog, Key};

/// What the training says, with the cell where it advises a move and the cells that its words speak of.
#[derive(Default)]
pub(super) struct Told {
    pub(super) words: String,
    pub(super) best: Bits,
    pub(super) reason: Bits,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Panel {
    /// The values of the `data-moves`, `data-win-in` or `data-defend`, and `data-state` hooks.
    pub(crate) moves: String,
    pub(crate) goal: Goal,
    pub(crate) state: &'static str,
    /// Which one it is, or what went wrong.
    pub(crate) text: String,
    /// The theme is told only once it is solved: before that it would give the answer away.
    pub(crate) theme: Option<Theme>,
    /// The words on the button that leads on.
    pub(crate) next: String,
    pub(crate) can_share_result: bool,
    /// Whether a slip can be played out.
    pub(crate) can_show: bool,
    /// The training always has the button for another try.
    pub(crate) is_training: bool,
    /// Whether another try is the thing to do.
    pub(crate) should_retry: bool,
}

impl Panel {
    /// `words` are its title and a note. After a slip, only the training keeps its note.
    pub(super) fn new(
        activity: &Activity,
        words: [&str; 2],
        theme: Option<Theme>,
        catalog: &Catalog,
    ) -> Option<Self> {
        let (attempt, is_solved) = (activity.attempt()?, activity.is_solved());
        let (state, text) = match narration::slip(activity, catalog) {
            Some(slip) if attempt.origin.is_training() => {
                ("slipped", narration::sentences(&[&slip, words[1]]))
            }
            Some(slip) => ("slipped", slip),
            None => (if is_solved { "solved" } else { "open" }, narration::sentences(&words)),
        };
        let next = if attempt.origin == Origin::Puzzle { Key::NextPuzzle } else { Key::NextStep };
        Some(Self {
            moves: attempt.start.digits(),
            goal: attempt.goal,
            state,
            text,
            theme: theme.filter(|_| is_solved),
            next: catalog.get(next).to_owned(),
            can_share_result: false,
            can_show: false,
            is_training: attempt.origin.is_training(),
            should_retry: activity.slip().is_some()
                || (is_solved && attempt.is_helped && attempt.origin.is_training()),
        })
    }
}

/// Resumes the attempt if it is under way, and else begins it from its start.
pub(super) fn open(mut fresh: Attempt, player: &Player) -> Activity {
    let id = ActivityId::Puzzle(fresh.origin, fresh.start.clone());
    if let Some(mut earlier) = player.activity(&id) {
        let (is_under_way, is_solved) = (earlier.is_under_way(), earlier.is_solved());
        if let Some(attempt) = earlier.attempt_mut() {
            attempt.day = fresh.day.or(attempt.day);
            // A hint, or a drill's wrong answer, is not forgotten by leaving it and coming back.
            fresh.is_helped |= attempt.is_helped && !is_solved && fresh.origin != Origin::Training;
        }
        if is_under_way {
            return earlier;
        }
    }
    Activity::new(Kind::Puzzle(fresh))
}
