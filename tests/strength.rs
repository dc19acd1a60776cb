//! A sample of the games that `cargo xtask bench --only strength` plays.

use game::Solver;
use tests::audit_perfect;

#[test]
fn perfect_wins_the_games_that_it_starts() {
    let mut referee = Solver::new();
    for seed in 0..8 {
        let (moves, outcome) = audit_perfect(seed, true, &mut referee);
        assert!(outcome == 1 && moves.len() % 2 == 1, "{moves}");
    }
}

#[test]
fn as_yellow_it_takes_what_it_is_given() {
    let mut referee = Solver::new();
    let won = (0..8).filter(|&seed| audit_perfect(seed, false, &mut referee).1 == 1).count();
    assert!(won >= 6, "{won}");
}
