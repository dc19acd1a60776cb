//! Computes what the training against perfect needs ahead of time.

mod moves;
mod repertoire;
mod stages;

use moves::{Moves, after, digits, distinct};

/// From here on, the perfect level finds its longest defence while the player waits.
const FIRST_PLY_NOT_LISTED: usize = 14;

/// The lines of each file.
pub(crate) struct Tables {
    pub(crate) defences: Vec<String>,
    pub(crate) repertoire: Vec<String>,
    pub(crate) stages: Vec<String>,
}

impl Tables {
    pub(crate) fn compute() -> Self {
        let moves = &mut Moves::default();
        let (defences, taught) = (defences(moves), repertoire::choose(moves));
        Self {
            defences,
            stages: stages::sample(&taught, moves),
            repertoire: repertoire::lines(&taught, moves),
        }
    }
}

/// Yellow's longest defences, wherever red's winning moves and those defences can lead.
fn defences(moves: &mut Moves) -> Vec<String> {
    let (mut lines, mut red_to_move) = (Vec::new(), vec![game::Game::default()]);
    for ply in (1..FIRST_PLY_NOT_LISTED).step_by(2) {
        eprintln!("Finding the longest defences at ply {ply}");
        let won =
            red_to_move.iter().flat_map(|game| moves.winning(game).into_iter().map(|it| after(game, it)));
        let yellow_to_move = distinct(won.filter(|game| game.result().is_none()));
        red_to_move.clear();
        for game in yellow_to_move {
            let longest = moves.best(&game);
            lines.push(format!("{game} {}", digits(&longest)));
            red_to_move.extend(longest.into_iter().map(|column| after(&game, column)));
        }
    }
    // Neighbours then share their first moves, which packs well.
    lines.sort();
    lines
}
