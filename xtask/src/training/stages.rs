//! Takes the stages' positions from games in which red follows the repertoire, and perfect defends.

use std::collections::BTreeSet;

use fastrand::Rng;
use game::{Game, STAGE_DISCS};

use super::moves::{Moves, after, distinct};
use super::repertoire::Taught;

const GAMES: u64 = 300;
const POSITIONS_OF_A_STAGE: usize = 16;
/// A position with a win in so few moves is a puzzle, and teaches no plan.
const QUICK_WIN: u32 = 2;

pub(super) fn sample(taught: &[Taught], moves: &mut Moves) -> Vec<String> {
    eprintln!("Playing {GAMES} games");
    let games: Vec<Vec<Game>> = (0..GAMES).map(|seed| play(Rng::with_seed(seed), taught, moves)).collect();
    let mut lines = BTreeSet::new();
    for discs in STAGE_DISCS {
        let positions = distinct(games.iter().filter_map(|game| game.get(discs as usize / 2).cloned()));
        let instructive = positions.iter().filter(|game| moves.can_slip(game));
        lines.extend(instructive.take(POSITIONS_OF_A_STAGE).map(Game::to_string));
    }
    lines.into_iter().collect()
}

/// Each position with red to move, until the win is quick.
fn play(mut rng: Rng, taught: &[Taught], moves: &mut Moves) -> Vec<Game> {
    let (mut positions, mut game) = (Vec::new(), Game::default());
    while moves.solver.quickest_win(&game, QUICK_WIN).is_none() {
        let known = taught.iter().find(|it| it.game.shape() == game.shape());
        let choices = match known.map(|it| after(&it.game, it.column).shape()) {
            Some(shape) => {
                moves.winning(&game).into_iter().filter(|&it| after(&game, it).shape() == shape).collect()
            }
            None => moves.best(&game),
        };
        let played = after(&game, rng.choice(choices).expect("red has kept the win"));
        let defended = after(&played, rng.choice(moves.best(&played)).expect("the win is not quick"));
        positions.push(std::mem::replace(&mut game, defended));
    }
    positions
}
