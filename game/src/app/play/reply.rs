//! The search for the computer's move. In a puzzle it first checks the player's.

use crate::ai::{Computer, Thinking};
use crate::app::jobs::{Progress, Work};
use crate::player::activity::{Activity, Attempt};
use crate::rules::Column;
use crate::solver::Task;

pub(super) struct Reply {
    /// Whether the player's move keeps to the puzzle's goal.
    check: Option<Task<bool>>,
    /// The goal asks for no further move.
    is_last: bool,
    /// What the player has yet to be told.
    finding: Option<Finding>,
    thinking: Thinking,
    chosen: Option<Column>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Finding {
    Slip,
    /// The one move that was asked for is found, and needs no reply.
    Held,
}

impl Reply {
    /// `None` unless it is the computer's turn.
    pub(super) fn begin(activity: &Activity, computer: &mut Computer) -> Option<Self> {
        if !activity.awaits_computer() {
            return None;
        }
        let game = activity.game();
        let in_line = activity.next_in_line().next().map(|it| Thinking::settled(game.position().landing(it)));
        let last =
            game.moves().len().checked_sub(1).filter(|_| activity.slip().is_none() && in_line.is_none());
        let thinking = in_line.or_else(|| computer.think(activity.settings().opponent, game))?;
        let check = last.and_then(|index| {
            let goal = activity.goal_at(index)?;
            Some(goal.check(computer.solver(), game.first(index).position(), game.moves()[index]))
        });
        let is_last = activity.attempt().is_some_and(Attempt::is_one_move);
        Some(Self { check, is_last, finding: None, thinking, chosen: None })
    }

    pub(super) const fn take_finding(&mut self) -> Option<Finding> {
        self.finding.take()
    }

    pub(super) const fn chosen(&self) -> Option<Column> {
        self.chosen
    }
}

impl Work for Reply {
    fn step(&mut self, nodes: u32) -> Progress {
        let Some(check) = &mut self.check else {
            self.chosen = self.thinking.advance(nodes);
            return if self.chosen.is_some() { Progress::Done } else { Progress::Working };
        };
        let Some(is_met) = check.advance(nodes) else { return Progress::Working };
        let progress;
        (self.finding, progress) = match is_met {
            false => (Some(Finding::Slip), Progress::Found),
            true if self.is_last => (Some(Finding::Held), Progress::Done),
            true => (None, Progress::Working),
        };
        self.check = None;
        progress
    }
}
