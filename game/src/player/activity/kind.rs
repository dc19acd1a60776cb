//! The kinds of activity, each with the data that only it needs.

use super::attempt::{Attempt, Origin};
use super::friend::Friend;
use super::settings::Settings;
use crate::ai::Opponent;
use crate::rules::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// The player's own game, and the only kind that is counted.
    Match(Match),
    /// Two people play on from a link's position.
    Link {
        start: Game,
    },
    /// The player takes the side to move in a diagram, against the computer.
    Practice {
        start: Game,
        opponent: Opponent,
    },
    /// A puzzle, a drill or a stage of training.
    Puzzle(Attempt),
    /// A finished game of the player's, opened for its review.
    Past {
        start: Game,
        settings: Settings,
    },
    Friend(Friend),
    /// Any game, on the study board. No move is ever played in it.
    Study {
        game: Game,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Match {
    pub(crate) settings: Settings,
    /// The id that it will have in the log; 0 before its first move.
    pub(crate) id: u64,
    /// It has ended once, so whatever is played in it now is practice.
    pub(crate) is_counted: bool,
    /// It has had an undo, a hint or the threats shown, so it can set no record.
    pub(crate) is_helped: bool,
    /// Two players take turns to start, and the second is red.
    pub(crate) is_swapped: bool,
}

/// Names an activity in addresses and in stored data. There is one for each kind and starting position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ActivityId {
    Own,
    Link(Game),
    Practice(Game),
    Puzzle(Origin, Game),
    Past(Game),
    Friend([u32; 2]),
    Study(Game),
}

impl ActivityId {
    /// For example `puzzle/4453`.
    pub(crate) fn path(&self) -> String {
        let (kind, start) = match self {
            Self::Own => return "game".to_owned(),
            Self::Link(start) => ("link", start.notation()),
            Self::Practice(start) => ("practice", start.notation()),
            Self::Puzzle(origin, start) => (origin.name(), start.notation()),
            Self::Past(game) => ("past", game.notation()),
            Self::Study(game) => ("study", game.notation()),
            Self::Friend(id) => ("friend", id.map(|number| number.to_string()).join("-")),
        };
        [kind, "/", &start].concat()
    }

    pub(crate) fn from_path(path: &str) -> Option<Self> {
        let Some((kind, rest)) = path.split_once('/') else { return (path == "game").then_some(Self::Own) };
        if kind == "friend" {
            let (series, round) = rest.split_once('-')?;
            return Some(Self::Friend([series.parse().ok()?, round.parse().ok()?]));
        }
        let start = rest.parse().ok()?;
        Some(match kind {
            "link" => Self::Link(start),
            "practice" => Self::Practice(start),
            "past" => Self::Past(start),
            "study" => Self::Study(start),
            _ => Self::Puzzle(Origin::ALL.into_iter().find(|origin| origin.name() == kind)?, start),
        })
    }

    pub(crate) const fn is_past_game(&self) -> bool {
        matches!(self, Self::Past(_))
    }

    /// Puzzles belong to the course that lists them, and everything else to the player.
    pub(crate) const fn is_of_a_course(&self) -> bool {
        matches!(self, Self::Puzzle(Origin::Puzzle, _))
    }
}

impl Kind {
    /// A hint would be unfair to a friend.
    pub(crate) const fn allows_hints(&self) -> bool {
        !matches!(self, Self::Friend(_))
    }

    /// Whether threats and outcomes are shown if they are switched on. They must not give an answer away.
    pub(crate) const fn allows_aids(&self) -> bool {
        !matches!(self, Self::Friend(_) | Self::Puzzle(_))
    }

    /// Whether an earlier position can be played again in this activity. A friend's game goes on in a copy.
    pub(crate) const fn allows_rewinding(&self) -> bool {
        !matches!(self, Self::Friend(_))
    }

    pub(crate) fn id(&self) -> ActivityId {
        match self {
            Self::Match(_) => ActivityId::Own,
            Self::Link { start } => ActivityId::Link(start.clone()),
            Self::Practice { start, .. } => ActivityId::Practice(start.clone()),
            Self::Puzzle(attempt) => ActivityId::Puzzle(attempt.origin, attempt.start.clone()),
            Self::Past { start, .. } => ActivityId::Past(start.clone()),
            Self::Friend(friend) => ActivityId::Friend(friend.id),
            Self::Study { game } => ActivityId::Study(game.clone()),
        }
    }

    /// The position that it began from, or `None` for the empty board of a whole game.
    pub(crate) fn start(&self) -> Option<&Game> {
        match self {
            Self::Match(_) | Self::Friend(_) | Self::Puzzle(Attempt { origin: Origin::Opening, .. }) => None,
            Self::Link { start }
            | Self::Study { game: start }
            | Self::Practice { start, .. }
            | Self::Past { start, .. }
            | Self::Puzzle(Attempt { start, .. }) => Some(start),
        }
    }

    /// The value of the `data-activity` hook.
    pub(crate) const fn name(&self) -> &'static str {
        match self {
            Self::Match(_) => "game",
            Self::Link { .. } => "link",
            Self::Practice { .. } => "practice",
            Self::Puzzle(attempt) => attempt.origin.name(),
            Self::Past { .. } => "past",
            Self::Friend(_) => "friend",
            Self::Study { .. } => "study",
        }
    }
}
