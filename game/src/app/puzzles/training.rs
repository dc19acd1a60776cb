//! The stages of the training: won positions from games against perfect, ever further from the end.

use super::attempts;
use crate::app::board::narration;
use crate::app::context::Context;
use crate::coach::Goal;
use crate::player::activity::{Activity, ActivityId, Attempt, Origin};
use crate::player::{Player, STAGE_DISCS, stage_of};
use crate::rules::{Game, Side};
use crate::solver::Verdict;
use crate::text::{Catalog, Key};

/// In each, red is to move and wins, and some safe move lets the win go. `cargo xtask repertoire --compute` writes them.
const POSITIONS: &str = include_str!("stages.txt");
/// For proving that an address's position is won, if it is not in the list. The page waits for it.
const NODES_FOR_AN_ADDRESS: u32 = 2_000_000;

/// The positions of every stage. For this workspace only.
#[doc(hidden)]
pub fn stages() -> impl Iterator<Item = Game> {
    POSITIONS.split('\n').filter(|line| !line.is_empty()).filter_map(|line| line.parse().ok())
}

/// The first stage that has not been won.
fn reached(player: &Player) -> Option<usize> {
    (0..STAGE_DISCS.len()).find(|&stage| !player.stage(STAGE_DISCS[stage]).1)
}

/// After `left`: the next stage if its own is passed, and else another position of that. With nothing left it is
/// the stage that the player has reached, as they left it. `lot` is a random number.
pub(super) fn next(left: Option<&Game>, lot: u32, player: &Player) -> Option<Activity> {
    let stage = match left.map(stage_of) {
        Some(stage) => stage + usize::from(player.stage(STAGE_DISCS[stage]).1),
        None => reached(player).unwrap_or(STAGE_DISCS.len() - 1),
    };
    let discs = *STAGE_DISCS.get(stage)? as usize;
    let listed = stages().filter(|start| start.moves().len() == discs);
    let mut starts: Vec<Game> = listed.flat_map(|start| [start.mirrored(), start]).collect();
    let stored = |start: &Game| player.activity(&ActivityId::Puzzle(Origin::Training, start.clone()));
    if let Some(half_done) =
        starts.iter().filter_map(stored).find(Activity::is_under_way).filter(|_| left.is_none())
    {
        return Some(half_done);
    }
    let is_unseen =
        |start: &Game| stored(start).or_else(|| stored(&start.mirrored())).is_none_or(|it| !it.is_begun());
    let is_fresh = |start: &Game| is_unseen(start) && left.map(Game::shape) != Some(start.shape());
    if starts.iter().any(is_fresh) {
        starts.retain(is_fresh);
    }
    Some(open(starts.swap_remove(lot as usize % starts.len()), player))
}

/// Red must be to move in `start`, and win.
pub(super) fn open(start: Game, player: &Player) -> Activity {
    attempts::open(Attempt::new(Origin::Training, start, Goal::Win(Goal::EVER)), player)
}

pub(super) fn find(start: Game, player: &Player, context: &Context) -> Option<Activity> {
    let position = start.position();
    let mut proof = context.computer.solver().task(|solver| async move { solver.verdict(position).await });
    let is_won = stages().any(|stage| stage.shape() == start.shape())
        || (position.turn() == Side::Red && proof.advance(NODES_FOR_AN_ADDRESS) == Some(Verdict::Win));
    is_won.then(|| open(start, player))
}

fn title(stage: usize, catalog: &Catalog) -> String {
    catalog.fill(Key::Stage, &[&(stage as u32 + 1).to_string(), &(STAGE_DISCS.len() as u32).to_string()])
}

/// Which stage it is, and how it stands. Its rule is told first, and again once it has been broken.
pub(super) fn standing(on_board: &Activity, attempt: &Attempt, catalog: &Catalog) -> String {
    let stage = stage_of(&attempt.start);
    let note = match on_board.is_solved() {
        _ if attempt.is_helped || on_board.moves_made() == 0 => catalog.get(Key::StageRule),
        true if stage + 1 == STAGE_DISCS.len() => catalog.get(Key::PerfectBeaten),
        true => catalog.get(Key::StageWon),
        false => "",
    };
    narration::sentences(&[&title(stage, catalog), note])
}

/// How far the player has come, in words.
pub(super) fn progress(player: &Player, catalog: &Catalog) -> String {
    let Some(stage) = reached(player) else { return catalog.get(Key::TrainingDone).to_owned() };
    let note = match player.stage(STAGE_DISCS[stage]).0 {
        0 => catalog.get(Key::TrainingAdvice),
        held => &catalog.fill(Key::BestHeld, &[&catalog.moves(held)]),
    };
    narration::sentences(&[&title(stage, catalog), note])
}
