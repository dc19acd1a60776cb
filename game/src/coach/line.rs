//! Best play from a position, to be shown move by move.

use super::deeds::Deed;
use super::faults::{Fault, Mistake};
use super::hint::advise;
use super::patterns::NEAR_WIN;
use super::plan::Plan;
use super::study::Study;
use crate::rules::{Bits, Column, Game, Position, Side, columns};
use crate::solver::{Effort, Solver, Verdict};

/// A line in which the hero has no win shows this many moves.
const SHORT_LINE: usize = 4;
/// A win within this many moves is shown as the quickest, against the longest defence.
const EXACT_WIN: u32 = NEAR_WIN + 1;
/// Each move of a far win need only be nearly the quickest.
const EFFORT_ON_A_MOVE: Effort = Effort(30_000);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// From the empty board to the latest move that has been found.
    game: Game,
    /// How many moves come before the line.
    start: usize,
    /// The side whose win it shows, if that side has one.
    hero: Side,
    /// The plan that proves a far win, and after how many moves it holds.
    plan: Option<(usize, Plan)>,
    is_complete: bool,
}

/// One step of showing a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    /// How many moves are on the board.
    pub(crate) moves: usize,
    pub(crate) topic: Topic,
    /// The cells to mark.
    pub(crate) cells: Bits,
    /// The plan, from the step at which it holds.
    pub(crate) plan: Option<Plan>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Start,
    Move(Deed),
    /// The winner's move by the plan, on top of the last one or in a spare cell.
    AnswerOnTop,
    AnswerInSpare,
    /// The plan is told in up to three steps: who gets which cell, the spare cells, and how it ends.
    Shares,
    Spares,
    Zugzwang,
    Four,
}

impl Line {
    /// Play from the end of `game`. It begins with `first`, if that is given.
    pub(crate) fn new(game: &Game, first: Option<Column>, hero: Side) -> Self {
        let (mut game, start) = (game.clone(), game.moves().len());
        if let Some(column) = first {
            let _ = game.play(column);
        }
        Self { game, start, hero, plan: None, is_complete: false }
    }

    /// What shows the mistake that ends `game`: the opponent's answer, or else the win that was missed.
    pub(crate) fn of_mistake(game: &Game, mistake: Mistake) -> Self {
        let opponent = game.position().turn();
        match mistake.fault {
            Fault::MissedWin(_) | Fault::LetsWinGo if mistake.loses_in.is_none() => {
                Self::new(&game.first(game.moves().len() - 1), None, opponent.other())
            }
            fault => Self::new(game, fault.answer(), opponent),
        }
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) const fn hero(&self) -> Side {
        self.hero
    }

    pub(super) fn plan(&self) -> Option<Plan> {
        self.plan.map(|(_, plan)| plan)
    }

    pub(crate) const fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Finds the rest of the line. Each move can be read as soon as it is found.
    pub(crate) fn study(mut self, solver: &Solver) -> Study<Self> {
        Study::new(solver, self.clone(), |solver, notes| async move {
            self.complete(&solver, &|line| notes.write(|found| *found = line.clone())).await;
        })
    }

    /// Tells `report` each time that the line has changed.
    pub(super) async fn complete(&mut self, solver: &Solver, report: &dyn Fn(&Self)) {
        if self.is_complete {
            return;
        }
        let (position, hero) = (self.game.position(), self.hero);
        let win = if position.turn() == hero { Verdict::Win } else { Verdict::Loss };
        let is_near = solver.win_in(self.game.first(self.start).position(), hero, EXACT_WIN).await.is_some();
        let is_won = is_near || solver.verdict(position).await == win;
        while self.game.outcome().is_none() && (is_won || self.game.moves().len() < self.start + SHORT_LINE) {
            let Some(column) = self.next_move(solver, is_near, is_won).await else { break };
            let _ = self.game.play(column);
            report(self);
        }
        self.is_complete = true;
        report(self);
    }

    async fn next_move(&mut self, solver: &Solver, is_near: bool, is_won: bool) -> Option<Column> {
        let position = self.game.position();
        let is_heros_turn = position.turn() == self.hero;
        if is_won && self.plan.is_none() {
            // In a far win, only the last two moves are plainer than a plan.
            if let Some(moves) = solver.win_in(position, self.hero, if is_near { EXACT_WIN } else { 2 }).await
            {
                return if is_heros_turn {
                    columns(solver.moves_that_win(position, moves).await).next()
                } else {
                    longest_defence(solver, position, moves).await
                };
            }
            if !is_heros_turn {
                self.plan = Plan::find(position).map(|plan| (self.game.moves().len(), plan));
            } else if let Some(column) = move_to_plan(position) {
                return Some(column);
            }
        }
        match self.plan {
            Some((_, plan)) if is_heros_turn => plan.answer(position, *self.game.moves().last()?),
            Some(_) => Plan::defence(position),
            None => Some(advise(solver, position, EFFORT_ON_A_MOVE, &|_, _| ()).await?.column),
        }
    }

    /// The steps of what has been found so far.
    pub(crate) fn frames(&self) -> Vec<Frame> {
        let (mut frames, mut position) = (Vec::new(), self.game.first(self.start).position());
        let (mut topic, mut cells) = (Topic::Start, 0);
        for moves in self.start.. {
            let plan_since = |most: usize| self.plan.filter(|&(since, _)| since < most).map(|(_, plan)| plan);
            frames.push(Frame { moves, topic, cells, plan: plan_since(moves) });
            let plan = plan_since(moves + 1);
            if let Some(plan) = plan.filter(|_| plan_since(moves).is_none()) {
                let mut tell = |topic, cells| frames.push(Frame { moves, topic, cells, plan: Some(plan) });
                tell(Topic::Shares, 0);
                if plan.spare_cells != 0 {
                    tell(Topic::Spares, plan.spare_cells);
                }
                tell(if plan.threats == 0 { Topic::Four } else { Topic::Zugzwang }, plan.four);
            }
            let Some(&column) = self.game.moves().get(moves) else { break };
            let (deed, deed_cells) = Deed::of(position, column);
            (topic, cells) = match plan {
                Some(plan) if position.turn() == self.hero && deed != Deed::Wins => {
                    let is_spare = position.landing(column) & plan.spare_cells != 0;
                    (if is_spare { Topic::AnswerInSpare } else { Topic::AnswerOnTop }, plan.four)
                }
                _ => (Topic::Move(deed), plan.map_or(deed_cells, |plan| plan.four)),
            };
            position = position.after(column);
        }
        frames
    }
}

/// A move after which a plan holds, which proves that it wins.
fn move_to_plan(position: Position) -> Option<Column> {
    columns(position.playable()).find(|&column| Plan::find(position.after(column)).is_some())
}

/// For a side that loses in `moves` whatever it does.
async fn longest_defence(solver: &Solver, position: Position, moves: u32) -> Option<Column> {
    for column in columns(position.sensible_moves()) {
        if solver.win_in(position.after(column), position.turn().other(), moves - 1).await.is_none() {
            return Some(column);
        }
    }
    None
}
