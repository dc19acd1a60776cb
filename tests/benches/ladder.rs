//! Each opponent against the one below it, and scripted beginners against the first.

use std::ops::RangeInclusive;
use std::thread;

use tests::{Match, Player};

use crate::timing::Target;

const GAMES: u64 = 400;

/// The first player's score, in per cent, must lie in `wanted`.
fn play(players: [Player; 2], wanted: RangeInclusive<f64>) -> Target {
    let played = Match::play(players, GAMES);
    let ([won, drawn, lost], different) = (played.results, played.different.len());
    println!("{players:?}: {won} won, {drawn} drawn, {lost} lost; {different} different games");
    Target::within(format!("{players:?}"), played.score(), wanted)
}

pub(crate) fn run() -> Vec<Target> {
    let step = |number| play([Player::Rung(number), Player::Rung(number - 1)], 58.0..=80.0);
    thread::scope(|scope| {
        let top = scope.spawn(|| step(12));
        let beginners = [Player::Stacker, Player::Scatterer, Player::Child];
        let mut targets =
            Vec::from(beginners.map(|beginner| play([beginner, Player::Rung(1)], 65.0..=100.0)));
        targets.extend((2..12).map(step));
        targets.push(top.join().unwrap());
        targets
    })
}
