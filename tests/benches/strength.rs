//! Perfect against seeded opponents, with the solver as referee. `docs/performance.md` has the method.

use std::collections::{BTreeMap, BTreeSet};
use std::thread;

use game::Solver;
use tests::{Opponent, audit_perfect};

const GAMES: u64 = 500;

fn play_match(starts: bool) {
    let mut referee = Solver::new();
    let mut results: BTreeMap<&str, Vec<(String, i8)>> = BTreeMap::new();
    for seed in 0..GAMES {
        let (moves, outcome) = audit_perfect(seed, starts, &mut referee);
        assert!(outcome == 1 || !starts, "perfect started {moves} and did not win it");
        results.entry(Opponent::new(seed).name).or_default().push((moves, outcome));
    }
    for (opponent, games) in results {
        let [won, drawn, lost] = [1, 0, -1].map(|sign| games.iter().filter(|game| game.1 == sign).count());
        let different = games.iter().collect::<BTreeSet<_>>().len();
        let colour = if starts { "red" } else { "yellow" };
        println!(
            "as {colour} against {opponent}: {won} won, {drawn} drawn, {lost} lost; {different} different games"
        );
    }
}

fn main() {
    eprintln!("perfect plays {GAMES} games with each colour");
    thread::scope(|scope| {
        scope.spawn(|| play_match(true));
        play_match(false);
    });
    println!("no move worsened an outcome");
}
