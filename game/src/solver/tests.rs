use std::collections::HashMap;
use std::sync::LazyLock;

use fastrand::Rng;

use super::node::Node;
use super::probe::{Memory, Probe};
use super::score::{Bounds, win_with};
use super::table::Table;
use super::*;
use crate::fixtures::{column, game, oracle, unfinished};
use crate::rules::{CELLS, Column, Game, Position, column_bits};

/// Minimax over every move to the end of the game, with no pruning.
#[derive(Default)]
struct Plain(HashMap<Position, Score>);

impl Plain {
    fn score(&mut self, position: Position) -> Score {
        if position.is_won() {
            return position.opponent().count_ones() as Score - 22;
        }
        if let Some(&score) = self.0.get(&position) {
            return score;
        }
        let columns = Column::ALL.into_iter().filter(|&column| position.has_room(column));
        let score = columns.map(|column| -self.score(position.after(column))).max().unwrap_or(0);
        self.0.insert(position, score);
        score
    }
}

/// Every position that can follow 28 random safe moves, in `games` games, with its score. As in a search,
/// nobody has won or can win at once.
fn late_positions(seed: u64, games: usize) -> Vec<(Position, Score)> {
    let (mut rng, mut plain) = (Rng::with_seed(seed), Plain::default());
    let mut late = || {
        (0..28).try_fold(Position::default(), |position, _| {
            let safe =
                Column::ALL.into_iter().filter(|&column| safe_moves(position) & column_bits(column) != 0);
            Some(position.after(rng.choice(safe.collect::<Vec<_>>())?))
        })
    };
    for position in std::iter::repeat_with(&mut late).flatten().take(games) {
        plain.score(position);
    }
    let mut positions: Vec<_> = plain.0.into_iter().filter(|(position, _)| position.wins() == 0).collect();
    positions.sort_by_key(|(position, _)| position.key());
    positions
}

/// Scoring them takes longer than all that is asked of them, so the tests share one large sample.
static LATE_POSITIONS: LazyLock<Vec<(Position, Score)>> = LazyLock::new(|| late_positions(2, 1000));

/// Whether `bound` is a true answer to "does `score` reach `goal`?".
fn is_true_answer(score: Score, goal: Score, bound: Score) -> bool {
    if score >= goal { (goal..=score).contains(&bound) } else { (score..goal).contains(&bound) }
}

#[test]
fn the_rules_bounds_hold_and_unsafe_moves_lose_at_once() {
    for (position, score) in late_positions(1, 100) {
        let Bounds { least, most } = Bounds::of(position);
        assert!((least..=most).contains(&score), "{position:?}");
        for column in Column::ALL.into_iter().filter(|&column| position.has_room(column)) {
            let is_safe = safe_moves(position) & column_bits(column) != 0;
            assert_eq!(is_safe, position.after(column).wins() == 0, "{position:?}");
        }
    }
}

#[test]
fn follow_up_never_gives_less_than_the_score() {
    // How often it spoke, for red and yellow to move: no win, a loss, and a loss before the last disc.
    let mut spoke = [[0; 3]; 2];
    for &(position, score) in LATE_POSITIONS.iter() {
        if safe_moves(position) != 0
            && let Some(most) = follow_up::most(&Node::new(position), position.discs(), 21)
        {
            assert!(score <= most, "{position:?} scores {score}, not at most {most}");
            for limit in -8..=8 {
                let within = follow_up::most(&Node::new(position), position.discs(), limit);
                assert_eq!(within, Some(most).filter(|&most| most <= limit));
            }
            spoke[position.discs() as usize % 2][most.unsigned_abs().min(2) as usize] += 1;
        }
    }
    let [red, [_, yellow @ ..]] = spoke;
    assert!(red.iter().chain(&yellow).all(|&count| count > 500), "{spoke:?}");
}

#[test]
fn tactics_give_true_answers() {
    let mut answers = 0;
    for &(position, score) in LATE_POSITIONS.iter() {
        for goal in -8..=8 {
            if let Some(bound) = tactics::answer(&Node::new(position), position.discs(), goal) {
                assert!(is_true_answer(score, goal, bound), "{position:?} scores {score}: {goal}, {bound}");
                answers += 1;
            }
        }
    }
    assert!(answers > 1_000_000, "{answers}");
}

#[test]
fn tactics_find_every_win_in_two_on_open_boards_too() {
    let mut wins = 0;
    for position in unfinished(4, 20_000).map(|game| game.position()).filter(|position| position.wins() == 0)
    {
        let moves = |position: Position| {
            Column::ALL
                .into_iter()
                .filter(move |&column| position.has_room(column))
                .map(move |column| position.after(column))
        };
        let wins_in_two = moves(position)
            .any(|next| !next.is_full() && next.wins() == 0 && moves(next).all(|reply| reply.wins() != 0));
        let goal = win_with(position.discs() + 3).max(1);
        let bound = tactics::answer(&Node::new(position), position.discs(), goal).unwrap();
        assert_eq!(bound >= goal, wins_in_two, "{position:?}");
        wins += u32::from(wins_in_two);
    }
    assert!(wins > 5000, "{wins}");
}

#[test]
fn probes_that_share_a_table_give_true_answers_for_every_goal() {
    let mut table = Table::new();
    for (position, score) in late_positions(5, 300).into_iter().filter(|(position, _)| position.discs() < 34)
    {
        for goal in [score + 1, score, 0, score - 2, 1, score + 3] {
            let memory = &mut Memory { table: &mut table, book: None };
            let bound = Probe::new(position, goal).advance(memory, &mut { u32::MAX }).unwrap();
            assert!(is_true_answer(score, goal, bound), "{position:?} scores {score}: {goal}, {bound}");
        }
    }
}

#[test]
fn a_crowded_table_forgets_but_never_confuses() {
    let (mut table, mut rng) = (Table::new(), Rng::with_seed(6));
    let score = |key: u64| (key % 43) as Score - 21;
    let keys: Vec<u64> = (0..1_000_000).map(|_| rng.u64(1..1 << 49)).collect();
    for &key in &keys {
        table.put(key, score(key), score(key), rng.u32(..) >> rng.u32(..32));
        table.put(key, score(key) + 1, score(key), 1);
    }
    let kept = keys.iter().filter(|&&key| table.pair(key).bounds(key) != Bounds::UNKNOWN);
    let kept =
        kept.inspect(|&&key| assert_eq!(table.pair(key).bounds(key), Bounds::exactly(score(key)))).count();
    assert!((50_000..=65_536).contains(&kept), "{kept}");
}

#[test]
fn budgets_of_1_7_and_unlimited_visit_the_same_nodes_and_agree() {
    let games = oracle().into_iter().map(|(game, _)| game).filter(|game| game.moves().len() >= 18);
    for game in games.step_by(8) {
        let [one, seven, whole] = [1, 7, u32::MAX].map(|budget| {
            let (solver, position) = (Solver::new(), game.position());
            let mut task =
                solver.task(|solver| async move { solver.value(position, Precision::Exact).await });
            loop {
                let (before, result) = (solver.nodes(), task.advance(budget));
                assert!(solver.nodes() - before <= budget.into());
                if let Some(score) = result {
                    break (score, solver.nodes());
                }
            }
        });
        assert!(one == whole && seven == whole, "{game}: {one:?}, {seven:?}, {whole:?}");
    }
}

#[test]
fn a_dropped_search_leaves_only_truths_behind() {
    let (mut solver, mut rng) = (Solver::new(), Rng::with_seed(7));
    for (game, scores) in oracle().into_iter().filter(|(game, _)| game.moves().len() >= 16).step_by(5) {
        let position = game.position();
        for _ in 0..3 {
            let mut task =
                solver.task(|solver| async move { solver.value(position, Precision::Exact).await });
            task.advance(rng.u32(..3000));
        }
        assert_eq!(solver.score(&game, Precision::Exact), scores.into_iter().flatten().max(), "{game}");
    }
}

#[test]
fn a_limited_effort_gives_up_at_its_limit_whatever_the_slices() {
    for budget in [1, 7, u32::MAX] {
        let (solver, position) = (Solver::without_book(), game("4444").position());
        let mut task = solver.task(|solver| async move {
            solver.move_reaches(position, column(4), 1, &mut Effort(100)).await
        });
        assert_eq!((0..200).find_map(|_| task.advance(budget)), Some(None));
        assert_eq!(solver.nodes(), 100);
    }
}

#[test]
fn columns_match_the_oracle() {
    let mut solver = Solver::new();
    for (index, (game, scores)) in oracle().into_iter().enumerate() {
        let discs = game.moves().len() as u32;
        if discs >= 18 || (discs >= 12 && index % 10 == 0) {
            assert_eq!(solver.columns(&game, Precision::Exact), Some(scores), "{game}");
        }
        if !(book::PLIES..14).contains(&discs) || index % 10 == 0 {
            let signs = scores.map(|score| score.map(Score::signum));
            assert_eq!(solver.columns(&game, Precision::Sign), Some(signs), "{game}");
        }
    }
}

#[test]
fn exact_scores_in_the_opening_match_the_oracle_with_the_book_in_the_search() {
    let mut solver = Solver::new();
    let opening = oracle().into_iter().filter(|(game, _)| (6..9).contains(&game.moves().len()));
    for (game, scores) in opening.step_by(25) {
        assert_eq!(solver.score(&game, Precision::Exact), scores.into_iter().flatten().max(), "{game}");
    }
}

#[test]
fn the_ends_of_a_game_are_scored() {
    let mut solver = Solver::new();
    let draw = "712346572447156714124655647726256253313331";
    assert_eq!(solver.score(&game(&draw[..CELLS as usize - 1]), Precision::Exact), Some(0));
    assert_eq!(solver.score(&game("121212"), Precision::Exact), Some(18));
    for over in [draw, "1212121"] {
        assert_eq!(solver.score(&game(over), Precision::Sign), None);
        assert_eq!(solver.columns(&game(over), Precision::Sign), None);
    }
}

#[test]
fn the_table_is_allocated_by_the_first_search() {
    let mut solver = Solver::new();
    assert_eq!(solver.score(&Game::default(), Precision::Sign), Some(1));
    assert!(solver.state().table.is_none());
    solver.score(&game("4444443333"), Precision::Sign);
    assert!(solver.state().table.is_some());
}
