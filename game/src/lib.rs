//! Four in a Row: everything that the player's browser runs.
//!
//! Modules depend one way, `web → app → storage → player → ai, coach → solver → rules`, and only `web` touches
//! the browser.

mod ai;
// Outside the tests only `web` drives the app, so the wasm target is the one that finds dead code.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod app;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
mod coach;
#[cfg(test)]
mod fixtures;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod player;
mod rules;
mod solver;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod storage;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
mod text;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

pub use ai::{Computer, Level, Opponent};
pub use app::board::{CellView, ColumnView, Diagram};
#[cfg(feature = "fuzz")]
pub use app::fuzz;
pub use app::progress::ScoreView;
pub use app::puzzles::LONGEST_PUZZLE;
pub use app::view::View;
// For this workspace's templates only.
#[doc(hidden)]
pub use app::{
    board::{level_of, name_of, narration::turn_or_result},
    control::Action,
    puzzles::{LONGEST_DEFENCE, pack_puzzle, sheet_choices, stages},
};
#[doc(hidden)]
pub use coach::repertoire::{repertoire, rule_of_thumb};
#[doc(hidden)]
pub use coach::{Goal, Grade, Theme};
#[doc(hidden)]
pub use player::{STAGE_DISCS, Switch};
pub use rules::{Column, Game, NotationError, digit, is_invisible};
pub use solver::{Precision, Solver, book_positions, pack_book};
#[doc(hidden)]
pub use text::Key;
pub use text::{Catalog, Message};
