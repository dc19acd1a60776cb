//! Training against perfect: one won game, taken up ever earlier, until it begins on the empty board.

use super::attempts::{self, Panel};
use crate::app::board::narration;
use crate::coach::Goal;
use crate::player::Player;
use crate::player::activity::{Activity, Attempt, Origin};
use crate::rules::Game;
use crate::text::{Catalog, Key};

/// Perfect against itself. At each stage red is to move and wins, and some safe move would let the win slip.
const GAME: &str = "44444662226277376674225556775111";
/// How many of its discs each stage begins with.
const DISCS: [u32; 9] = [32, 28, 24, 20, 16, 12, 8, 4, 0];

/// The position of each stage, the first first. For this workspace only.
#[doc(hidden)]
pub fn stages() -> impl Iterator<Item = Game> {
    DISCS.into_iter().filter_map(|discs| GAME[..discs as usize].parse().ok())
}

/// The index of the first stage that has not been won.
fn reached(player: &Player) -> Option<usize> {
    DISCS.iter().position(|&discs| !player.stage(discs).1)
}

fn index_of(start: &Game) -> Option<usize> {
    DISCS.iter().position(|&discs| discs as usize == start.moves().len())
}

/// The stage after the one that begins at `left`, or else the one that the player has reached.
pub(super) fn next(left: Option<&Game>, player: &Player) -> Option<Activity> {
    let index = left.and_then(index_of).map(|index| index + 1).or(reached(player));
    find(stages().nth(index.unwrap_or(DISCS.len() - 1))?, player)
}

pub(super) fn find(start: Game, player: &Player) -> Option<Activity> {
    let is_stage = stages().any(|stage| stage == start);
    is_stage.then(|| attempts::open(Attempt::new(Origin::Training, start, Goal::Win(Goal::EVER)), player))
}

fn title(index: usize, catalog: &Catalog) -> String {
    catalog.fill(Key::Stage, &[&(index as u32 + 1).to_string(), &(DISCS.len() as u32).to_string()])
}

/// What stands under the board while a stage is on it.
pub(super) fn panel(on_board: &Activity, attempt: &Attempt, catalog: &Catalog) -> Option<Panel> {
    let index = index_of(&attempt.start).unwrap_or(0);
    let note = match on_board.is_solved() {
        false => &narration::win_held(on_board, catalog),
        true if attempt.is_helped => catalog.get(Key::StageHelped),
        true if index + 1 == DISCS.len() => catalog.get(Key::PerfectBeaten),
        true => catalog.get(Key::StageWon),
    };
    Panel::new(on_board, [&title(index, catalog), note], None, catalog)
}

/// How far the player has come, in words.
pub(super) fn progress(player: &Player, catalog: &Catalog) -> String {
    let Some(index) = reached(player) else { return catalog.get(Key::TrainingDone).to_owned() };
    let note = match player.stage(DISCS[index]).0 {
        0 => catalog.get(Key::TrainingAdvice),
        held => &catalog.fill(Key::BestHeld, &[&catalog.moves(held)]),
    };
    narration::sentences(&[&title(index, catalog), note])
}
