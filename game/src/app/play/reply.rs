//! The search for the computer's move. In a puzzle it first checks the player's.

use crate::ai::{Computer, Thinking};
use crate::app::jobs::{Progress, Work};
use crate::coach::Goal;
use crate::player::activity::Activity;
use crate::rules::Column;
use crate::solver::Task;

pub(super) struct Reply {
    /// Whether the player's move keeps to the puzzle's goal.
    check: Option<(Goal, Task<bool>)>,
    /// What the player has yet to be told.
    finding: Option<Finding>,
    thinking: Thinking,
    chosen: Option<Column>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Finding {
    Slip,
    /// The defence holds, and needs no reply.
    Held,
}

impl Reply {
    /// `None` unless it is the computer's turn.
    pub(super) fn begin(activity: &Activity, computer: &mut Computer) -> Option<Self> {
        if !activity.awaits_computer() {
            return None;
        }
        let game = activity.game();
        let thinking = computer.think(activity.settings().opponent, game)?;
        let last = game.moves().len().checked_sub(1).filter(|_| activity.slip().is_none());
        let check = last.and_then(|index| {
            let goal = activity.goal_at(index)?;
            Some((goal, goal.check(computer.solver(), game.first(index).position(), game.moves()[index])))
        });
        Some(Self { check, finding: None, thinking, chosen: None })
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
        let Some((goal, check)) = &mut self.check else {
            self.chosen = self.thinking.advance(nodes);
            return if self.chosen.is_some() { Progress::Done } else { Progress::Working };
        };
        let Some(is_met) = check.advance(nodes) else { return Progress::Working };
        let progress;
        (self.finding, progress) = match goal {
            _ if !is_met => (Some(Finding::Slip), Progress::Found),
            Goal::Defend(_) => (Some(Finding::Held), Progress::Done),
            Goal::Win(_) => (None, Progress::Working),
        };
        self.check = None;
        progress
    }
}
