use std::collections::HashSet;

use fastrand::Rng;

use super::coder::{Chance, Decoder, Encoder};
use super::shelves::{Patterns, Shelves};
use super::*;
use crate::fixtures::unfinished;
use crate::solver::score::Verdict;
use crate::solver::{Precision, Solver};

#[test]
fn the_coder_gives_back_any_answers_at_any_chances() {
    let mut rng = Rng::with_seed(1);
    for length in [0, 1, 2, 100, 100_000] {
        let mut answer = |_| (rng.bool(), [1, Chance::MAX, rng.u16(1..)][rng.usize(..3)]);
        let answers: Vec<(bool, Chance)> = (0..length).map(&mut answer).collect();
        let mut encoder = Encoder::new();
        answers.iter().for_each(|&(yes, chance)| encoder.encode(yes, chance));
        let mut decoder = Decoder::new(encoder.finish().leak());
        assert!(answers.iter().all(|&(yes, chance)| decoder.decode(chance) == yes));
    }
}

#[test]
fn the_patterns_pass_each_place_once_and_in_order() {
    let shelves = Shelves::new();
    let patterns = std::iter::successors(Some(Patterns::first(0)), |patterns| Some(patterns.next()));
    let positions: Vec<_> =
        patterns.take_while(|patterns| patterns.discs() <= PLIES).map(Patterns::position).collect();
    assert_eq!(positions.len(), shelves.size());
    for (place, position) in positions.into_iter().enumerate() {
        assert!(position.is_none_or(|position| shelves.place(position) == place));
    }
}

#[test]
fn the_committed_book_is_what_its_last_ply_packs_to() {
    let (mut solver, games) = (Solver::new(), book_positions());
    assert_eq!(games.iter().map(|game| game.position().folded()).collect::<HashSet<_>>().len(), 269_531);
    let signs = games.into_iter().map(|game| {
        let sign = solver.score(&game, Precision::Sign).unwrap();
        (game, sign)
    });
    let signs: Vec<_> = signs.collect();
    assert_eq!(solver.nodes(), 0, "an entry is missing");
    // Counted in BitBully's database.
    assert_eq!(
        [-1, 0, 1].map(|wanted| signs.iter().filter(|(_, sign)| *sign == wanted).count()),
        [89_238, 21_452, 158_841]
    );
    assert!(pack_book(&signs).as_deref() == Some(PACKED));
    assert!(PACKED.len() <= 29_000 && PACKED.iter().all(|&digit| digit < 64));
    assert_eq!(pack_book(&signs[1..]), None);
}

#[test]
fn entries_agree_with_a_search_without_the_book() {
    let (mut with, mut without) = (Solver::new(), Solver::without_book());
    let games: Vec<_> = unfinished(2, 60).filter(|game| (8..=9).contains(&game.moves().len())).collect();
    assert!(games.len() > 100);
    for game in games {
        assert_eq!(with.score(&game, Precision::Sign), without.score(&game, Precision::Sign), "{game}");
    }
    assert!(with.nodes() == 0 && without.nodes() > 1_000_000);
}

#[test]
fn the_first_move_needs_only_the_first_entries() {
    let (mut book, mut budget) = (Book::new(PACKED), 8);
    assert!(book.unpack(1, &mut budget));
    assert!(!book.unpack(2, &mut budget));
    let after = |moves: &str| book.bounds(crate::fixtures::game(moves).position());
    let verdicts = [Verdict::Win, Verdict::Win, Verdict::Draw, Verdict::Loss, Verdict::Draw];
    assert_eq!(["1", "2", "3", "4", "5"].map(after), verdicts.map(Verdict::bounds));
}
