//! Refereed games of perfect, a sample of those that the benchmark `ladder` plays, and claims that need a whole solver.

use game::Solver;
use tests::{Match, Player, audit_perfect};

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
    let won = (0..24).filter(|&seed| audit_perfect(seed, false, &mut referee).1 == 1).count();
    assert!(won >= 16, "{won}");
}

#[test]
fn beginners_beat_the_first_opponent_and_each_up_to_medium_is_a_step_above_the_last() {
    for beginner in [Player::Stacker, Player::Scatterer, Player::Child] {
        let score = Match::play([beginner, Player::Rung(1)], 400).score();
        assert!(score >= 65.0, "{beginner:?}: {score}");
    }
    for number in 2..=7 {
        let score = Match::play([Player::Rung(number), Player::Rung(number - 1)], 400).score();
        assert!((58.0..=80.0).contains(&score), "{number}: {score}");
    }
}

/// The peer's score of each column that has room.
fn scores(peer: &mut connect_four_ai::Solver, moves: &str) -> Vec<i8> {
    let position = connect_four_ai::Position::from_moves(moves.trim_start_matches('-')).unwrap();
    peer.get_all_move_scores(&position).into_iter().flatten().collect()
}

#[test]
fn by_the_peer_each_stage_of_training_is_won_and_can_be_thrown_away() {
    let mut peer = connect_four_ai::Solver::new();
    // The peer needs seconds for each of the earlier ones, which are positions of the repertoire.
    for stage in game::stages().map(|stage| stage.to_string()).filter(|moves| !(9..16).contains(&moves.len()))
    {
        let scores = scores(&mut peer, &stage);
        assert!(scores.iter().any(|&score| score > 0) && scores.iter().any(|&score| score <= 0), "{stage}");
    }
}

#[test]
fn by_the_peer_each_defence_has_one_column_that_holds() {
    let mut peer = connect_four_ai::Solver::new();
    let defences =
        include_str!("../content/puzzles.txt").lines().filter_map(|line| line.split_once(" defend "));
    let holding: Vec<usize> = defences
        .map(|(moves, _)| scores(&mut peer, moves).iter().filter(|&&score| score >= 0).count())
        .collect();
    assert_eq!(holding, [1; 61]);
}
