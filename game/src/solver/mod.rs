//! The exact solver: what comes of a position when both sides play perfectly.
//!
//! Everything rests on one yes-or-no search, the [`probe`]: does the score reach this goal? A probe
//! settles what it can by [`tactics`] and the [`follow_up`] rule, tries the rest in a good [`order`],
//! and remembers its proofs in a [`table`]. The [`book`] knows the outcomes of the opening.
//! [`questions`] puts probes together into outcomes and scores, [`pace`] into quickest wins and
//! slowest losses, [`claims`] into what a lesson says, and a [`Task`] runs them in slices.
//!
//! The page's wasm is compiled for size, and inlines little unasked. So what a probe calls at every node
//! is marked `#[inline(always)]`, and uses plain loops.

mod book;
mod claims;
mod follow_up;
mod node;
mod order;
mod pace;
mod probe;
mod questions;
mod score;
mod table;
mod tactics;
mod task;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use book::{book_positions, pack_book};
pub(crate) use node::safe_moves;
pub(crate) use questions::Effort;
pub(crate) use score::{Score, Verdict};
pub(crate) use task::Task;

use crate::rules::{Column, Game, Position};
use book::Book;
use table::Table;

/// How much of a score is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// 1 for a win, 0 for a draw and -1 for a loss: far quicker.
    Sign,
    /// 0 for a draw, 22 less the winner's discs for a win, and the negative of that for a loss.
    Exact,
}

/// Scores positions for the side to move. What it proves for one position speeds up the next.
///
/// ```
/// use game::{Precision, Solver};
///
/// let open_two = "4455".parse().unwrap();
/// assert_eq!(Solver::new().score(&open_two, Precision::Exact), Some(18));
/// ```
pub struct Solver {
    /// Shared with the solver's tasks.
    state: Arc<Mutex<State>>,
}

struct State {
    /// Allocated by the first probe.
    table: Option<Table>,
    book: Option<Book>,
    /// How many nodes the running task may still visit in this slice.
    budget: u32,
    nodes: u64,
}

impl Solver {
    /// The page's solver, with the opening book. It takes no memory until it is asked something.
    pub fn new() -> Self {
        Self::with(Some(Book::new(book::PACKED)))
    }

    /// The page's solver without its book.
    pub fn without_book() -> Self {
        Self::with(None)
    }

    fn with(book: Option<Book>) -> Self {
        Self { state: Arc::new(Mutex::new(State { table: None, book, budget: 0, nodes: 0 })) }
    }

    /// The score of `game` for the side to move, or `None` if the game is over.
    pub fn score(&mut self, game: &Game, precision: Precision) -> Option<i8> {
        game.outcome().is_none().then(|| self.solve(game.position(), precision))
    }

    /// The score of each column for the side that would drop there, `None` for a full one; or `None` if
    /// the game is over.
    pub fn columns(&mut self, game: &Game, precision: Precision) -> Option<[Option<i8>; 7]> {
        let position = game.position();
        let score =
            |column| position.has_room(column).then(|| -self.solve(position.after(column), precision));
        game.outcome().is_none().then(|| Column::ALL.map(score))
    }

    /// How many positions the search has visited in all.
    pub fn nodes(&self) -> u64 {
        self.state().nodes
    }

    /// Empties the table.
    pub fn forget(&mut self) {
        if let Some(table) = &mut self.state().table {
            table.clear();
        }
    }

    fn solve(&self, position: Position, precision: Precision) -> Score {
        self.task(|solver| async move { solver.value(position, precision).await }).finish()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        // Only finished proofs are kept, so a panic leaves nothing half done.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Solver").finish_non_exhaustive()
    }
}
