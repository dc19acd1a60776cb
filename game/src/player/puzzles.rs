//! Solved puzzles, daily puzzles and their streak, and the stages of training.

use super::activity::{Activity, Attempt, Origin};
use super::entry::{Entry, Section};
use super::record::Player;
use super::words::{join_numbers, number, numbers, words};
use crate::coach::Goal;
use crate::rules::Game;

/// The value of a day that an earlier release kept without its puzzle.
pub(crate) const UNKNOWN_DAILY: &str = "unknown";

/// How many discs each stage of the training begins with. For this workspace only.
#[doc(hidden)]
pub const STAGE_DISCS: [u32; 9] = [32, 28, 24, 20, 16, 12, 8, 4, 0];

/// The index of the last stage that is no further from the end than `start` is.
pub(crate) fn stage_of(start: &Game) -> usize {
    STAGE_DISCS.iter().rposition(|&discs| discs as usize >= start.moves().len()).unwrap_or(0)
}

/// The better way comes last, and so does its word in the alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Solved {
    WithHelp,
    Unaided,
}

impl Solved {
    pub(crate) const fn new(is_helped: bool) -> Self {
        if is_helped { Self::WithHelp } else { Self::Unaided }
    }

    pub(crate) const fn word(self) -> &'static str {
        ["helped", "unaided"][self as usize]
    }

    pub(super) fn read(word: &str) -> Option<Self> {
        [Self::WithHelp, Self::Unaided].into_iter().find(|solved| solved.word() == word)
    }
}

/// The puzzle that was solved as a day's, and how it was solved the first time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Daily {
    pub(crate) start: Game,
    pub(crate) goal: Goal,
    pub(crate) solved: Solved,
}

impl Daily {
    pub(crate) fn of(attempt: &Attempt) -> Self {
        Self { start: attempt.start.clone(), goal: attempt.goal, solved: Solved::new(attempt.is_helped) }
    }

    pub(crate) fn value(&self) -> String {
        let (goal, moves) = self.goal.parts();
        [&self.start.notation(), goal, &moves.to_string(), self.solved.word()].join(" ")
    }

    pub(super) fn read(value: &str) -> Option<Self> {
        let [start, goal, moves, solved] = words(value)[..] else { return None };
        let goal = Goal::find(&|name| number(moves).filter(|_| name == goal))?;
        Some(Self { start: start.parse().ok()?, goal, solved: Solved::read(solved)? })
    }
}

impl Player {
    pub(crate) fn puzzle(&self, position: &str) -> Option<Solved> {
        Solved::read(self.get(Section::Puzzle, position)?)
    }

    pub(crate) fn has_solved_daily(&self, day: u32) -> bool {
        self.in_course(Section::Daily, &day.to_string()).is_some()
    }

    pub(crate) fn daily(&self, day: u32) -> Option<Daily> {
        Daily::read(self.in_course(Section::Daily, &day.to_string())?)
    }

    /// Today's result, if `attempt` is at the puzzle that it was for.
    pub(crate) fn daily_result(&self, attempt: &Attempt, today: u32) -> Option<Solved> {
        self.daily(today).filter(|daily| daily.start == attempt.start).map(|daily| daily.solved)
    }

    /// The run of days that reaches today or yesterday. It may go on past today, after a flight west.
    pub(crate) fn streak(&self, today: u32) -> u32 {
        let is_solved = |&day: &u32| self.has_solved_daily(day);
        ((0..today).rev().take_while(is_solved).count() + (today..).take_while(is_solved).count()) as u32
    }

    /// For the training from this many discs: the most moves for which the win was held, and whether it was won.
    pub(crate) fn stage(&self, discs: u32) -> (u32, bool) {
        let value = self.get(Section::Stage, &discs.to_string()).unwrap_or_default();
        numbers(&words(value)).map_or((0, false), |[held, won]| (held, won == 1))
    }

    /// Keeps `activity` after a move, the check of a move, or a hint, with what that means for its goal.
    pub(crate) fn note_attempt(&mut self, activity: &Activity, today: u32) {
        self.keep(activity);
        let Some(attempt) = activity.attempt() else { return };
        let (is_solved, is_helped) = (activity.is_solved(), attempt.is_helped);
        if let Some(index) = activity.slip().filter(|_| attempt.origin == Origin::Training) {
            self.note_slip(activity.game().first(index), today);
        }
        match attempt.origin {
            Origin::Puzzle if is_solved => {
                let (position, now) = (attempt.start.notation(), Solved::new(is_helped));
                let best = self.puzzle(&position).map_or(now, |before| before.max(now));
                self.put(Entry::new(Section::Puzzle, &position, best.word()));
                if let Some(day) = attempt.day.filter(|&day| day > 0) {
                    let first = self.daily(day).unwrap_or_else(|| Daily::of(attempt));
                    self.put_in_course(Section::Daily, &day.to_string(), &first.value());
                }
            }
            Origin::Drill if is_solved => self.put_drill_off(&attempt.start, !is_helped, today),
            Origin::Opening => self.note_line(&attempt.start, is_solved, is_helped, today),
            Origin::Training if !is_helped && activity.moves_kept() > 0 => {
                let discs = STAGE_DISCS[stage_of(&attempt.start)];
                let (held, was_won) = self.stage(discs);
                let best = [held.max(activity.moves_kept()), (was_won || is_solved).into()];
                self.put(Entry::new(Section::Stage, &discs.to_string(), &join_numbers(&best)));
            }
            _ => {}
        }
    }
}
