//! The exercises that come from lost games, slips in training and lines of the repertoire, and when each comes back.

use super::entry::{Entry, Section};
use super::games::PastGame;
use super::record::Player;
use super::words::{from_hex, hex, join_numbers, numbers, words};
use crate::coach::{Goal, OPENING, Theme};
use crate::rules::Game;

/// After so many returns a drill waits this many days.
const DAYS_BETWEEN_RETURNS: [u32; 6] = [0, 1, 3, 7, 14, 30];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Drill {
    /// The id of the game that it came from, or 0 for a line of the repertoire, whose moves are then `start`.
    pub(crate) game_id: u64,
    pub(crate) start: Game,
    pub(crate) goal: Goal,
    pub(crate) theme: Theme,
    pub(crate) is_learnt: bool,
    /// How often it has been put off.
    pub(crate) returns: u32,
    /// The day on which it was last put off, or else the day of its game.
    pub(crate) day: u32,
}

/// A drill is named by its position, as it stands or in a mirror, so the same mistake is one drill.
fn name(start: &Game, is_line: bool) -> String {
    hex(start.shape() | u64::from(is_line) << 63)
}

impl Drill {
    /// It is due at once, and asks for a move that keeps the win.
    const fn of_training(game_id: u64, start: Game, theme: Theme, day: u32) -> Self {
        Self { game_id, start, goal: Goal::Win(Goal::EVER), theme, is_learnt: false, returns: 0, day }
    }

    pub(crate) const fn is_line(&self) -> bool {
        self.game_id == 0
    }

    pub(crate) fn is_due(&self, today: u32) -> bool {
        is_due(&self.entry().value, today)
    }

    pub(crate) fn entry(&self) -> Entry {
        let (goal, moves) = self.goal.parts();
        let numbers = join_numbers(&[moves, self.is_learnt.into(), self.returns, self.day]);
        let words = [&hex(self.game_id), &self.start.notation(), self.theme.name(), goal, &numbers];
        Entry::new(Section::Drill, &name(&self.start, self.is_line()), &words.join(" "))
    }

    pub(super) fn read(value: &str) -> Option<Self> {
        let [game_id, start, theme, goal, ref rest @ ..] = words(value)[..] else { return None };
        let [moves, learnt, returns, day] = numbers(rest)?;
        Some(Self {
            game_id: from_hex(game_id)?,
            start: start.parse().ok().filter(|start: &Game| start.outcome().is_none())?,
            goal: Goal::find(&|name| (name == goal).then_some(moves))?,
            theme: Theme::named(theme)?,
            is_learnt: learnt == 1,
            returns,
            day,
        })
    }

    /// Every other return is in a mirror.
    pub(crate) fn position(&self) -> Game {
        if self.returns % 2 == 1 { self.start.mirrored() } else { self.start.clone() }
    }
}

/// Looks only at the last three words of a drill's value, because replaying thousands of drills would be slow.
fn is_due(value: &str, today: u32) -> bool {
    let last_words: Vec<&str> = value.rsplit(' ').take(3).collect();
    let Some([day, returns, 0]) = numbers(&last_words) else { return false };
    let wait = DAYS_BETWEEN_RETURNS[(returns as usize).min(DAYS_BETWEEN_RETURNS.len() - 1)];
    // A day far ahead comes from a clock that was wrong, and must not hold the drill back.
    wait == 0 || today + 1 < day || today >= day.saturating_add(wait)
}

impl Player {
    /// The drill with this position, as it stands or in a mirror.
    pub(crate) fn drill(&self, start: &Game) -> Option<Drill> {
        Drill::read(self.get(Section::Drill, &name(start, false))?)
    }

    pub(crate) fn line_drill(&self, line: &Game) -> Option<Drill> {
        Drill::read(self.get(Section::Drill, &name(line, true))?)
    }

    pub(crate) fn due_drill_count(&self, today: u32) -> u32 {
        self.list(Section::Drill).filter(|entry| is_due(&entry.value, today)).count() as u32
    }

    /// The due drill of the latest game, other than the one with the position `except`.
    pub(crate) fn next_drill(&self, today: u32, except: Option<&Game>) -> Option<Drill> {
        let left_out = except.map(|start| name(start, false));
        let others = self.list(Section::Drill).filter(|entry| Some(&entry.name) != left_out.as_ref());
        Drill::read(others.map(|entry| &entry.value).filter(|value| is_due(value, today)).max()?)
    }

    /// Keeps what the coach has found in a lost game: a drill, or that it had no mistake that a person could see.
    pub(crate) fn note_lesson(&mut self, game_id: u64, drill: Option<&Drill>) {
        if let Some(past) = self.past_game(game_id) {
            self.put(PastGame { mistake: Some(drill.map(|drill| drill.theme)), ..past }.entry());
        }
        drill.into_iter().for_each(|drill| self.add_drill(drill));
    }

    fn add_drill(&mut self, new: &Drill) {
        if self.drill(&new.start).is_none_or(|same| same.is_learnt) {
            self.put(new.entry());
        }
    }

    /// A move from `start` has let the win go in a stage of the training.
    pub(super) fn note_slip(&mut self, start: Game, today: u32) {
        let theme = if start.moves().len() < OPENING { Theme::Centre } else { Theme::Rows };
        // It is as new as the day's first game.
        self.add_drill(&Drill::of_training((u64::from(today) * 86_400) << 32 | 1, start, theme, today));
    }

    /// A line that needed help is due again at once. One that was played with none waits ever longer, and is learnt
    /// after its last wait.
    pub(super) fn note_line(&mut self, line: &Game, is_finished: bool, is_helped: bool, today: u32) {
        let old = self.line_drill(line);
        let was_known = old.as_ref().is_some_and(|drill| drill.returns > 0);
        let drill = old.unwrap_or_else(|| Drill::of_training(0, line.clone(), Theme::Centre, today));
        let returns = match (is_helped, is_finished) {
            (true, _) if is_finished || was_known => 0,
            (false, true) if drill.is_due(today) => drill.returns.saturating_add(1),
            _ => return,
        };
        let is_learnt = returns as usize >= DAYS_BETWEEN_RETURNS.len();
        self.put(Drill { returns, day: today, is_learnt, ..drill }.entry());
    }

    /// The player has solved the drill at `start`. If it was due, it now waits, or is learnt.
    pub(super) fn put_drill_off(&mut self, start: &Game, is_solved_unaided: bool, today: u32) {
        if let Some(drill) = self.drill(start).filter(|drill| drill.is_due(today)) {
            // The first time, the game's review may just have shown the answer.
            let is_learnt = is_solved_unaided && drill.returns > 0;
            self.put(
                Drill { returns: drill.returns.saturating_add(1), day: today, is_learnt, ..drill }.entry(),
            );
        }
    }
}
