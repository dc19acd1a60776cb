//! The exact solver: what comes of a position when both sides play perfectly.
//!
//! Everything rests on one yes-or-no search, the [`probe`]: does the score reach this goal? A probe
//! settles what it can by [`tactics`] and the [`follow_up`] rule, tries the rest in a good [`order`],
//! and remembers its proofs in a [`table`]. The [`book`] knows the outcomes of the opening.
//! [`questions`] puts probes together into outcomes and scores, [`pace`] into quickest wins and
//! slowest losses, [`near`] into wins that a person can see, [`claims`] into what a lesson says, and a
//! [`Task`] runs them in slices.
//!
//! The page's wasm is compiled for size, and little is inlined by default. So what a probe calls at every node
//! is marked `#[inline(always)]`, and uses plain loops.

mod book;
mod claims;
mod follow_up;
mod lines;
mod near;
mod node;
mod order;
mod pace;
mod probe;
mod questions;
mod score;
mod state;
mod table;
mod tactics;
mod task;
#[cfg(test)]
mod tests;

pub use book::{book_positions, pack_book};
pub(crate) use node::safe_moves;
pub(crate) use questions::Effort;
pub use questions::Precision;
pub(crate) use score::{Score, Verdict};
pub use state::Solver;
pub(crate) use task::Task;
