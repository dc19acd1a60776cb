//! `cargo xtask puzzles`

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;
use game::{
    Column, Computer, Game, Goal, LONGEST_DEFENCE, LONGEST_PUZZLE, Level, Opponent, Precision, Solver, Theme,
};

use crate::workspace;

/// Players who see traps, but not all of them. Each move is played at one of these levels.
const PLAYERS: [Level; 5] = [Level::Easy, Level::Medium, Level::Medium, Level::Hard, Level::Hard];
/// Fewer discs make a dull board, and more leave too few columns to choose from.
const DISCS: std::ops::RangeInclusive<usize> = 10..=32;
const FEWEST_OPEN_COLUMNS: usize = 5;
/// How often each opponent tries a move when a puzzle's difficulty is measured.
const TRIES: usize = 20;
const REPORT_EVERY: usize = 50;
/// The starters, step by step: in how many moves each is won, and how many discs it has.
const STARTERS: [(u32, &[usize]); 3] =
    [(1, &[6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8]), (1, &[9, 10, 11, 12]), (2, &[4, 5, 6, 8])];

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many puzzles of each length, from "win in 1" to "win in 6", and how many defences
    #[arg(long, value_name = "N", default_value_t = 61, value_parser = clap::value_parser!(u16).range(1..=800))]
    each: u16,
    /// The file to write [default: the project's content/puzzles.txt]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

struct Puzzle {
    game: Game,
    goal: Goal,
    solution: Column,
}

pub(crate) fn run(&Options { seed, each, ref out }: &Options) -> Result<()> {
    let (each, mut shapes) = (usize::from(each), HashSet::new());
    let mut puzzles = generate(seed, &[each; LONGEST_PUZZLE as usize], win, &mut shapes);
    // A plain block is soon learnt, so there are few of those.
    let longer = (each - each / 8) / 3;
    puzzles.extend(generate(
        !seed,
        &[each / 8, each - each / 8 - 2 * longer, longer, longer],
        defence,
        &mut shapes,
    ));
    let (mut computer, mut checker) = (Computer::new(seed), Solver::without_book());
    puzzles.sort_by_cached_key(|puzzle| {
        (difficulty(puzzle, &mut computer, &checker), puzzle.game.to_string().len())
    });

    let starters = starters(seed, &mut shapes);

    let mut text = format!(
        "# Written by `cargo xtask puzzles --seed {seed} --each {each}`, the easiest first. Each line is a position; in how\n\
         # many of its own moves the side to move wins, or `defend` and how soon all but one move lose; and its theme.\n\
         # A starter has few discs, and is neither numbered with its kind nor a daily puzzle.\n"
    );
    for (index, Puzzle { game, goal, solution }) in starters.iter().chain(&puzzles).enumerate() {
        checker.forget();
        ensure!(goal.solutions(game, &checker) == [*solution], "{game} fails its check");
        let (kind, theme) = (
            if matches!(goal, Goal::Defend(_)) { "defend " } else { "" },
            Theme::of_puzzle(game, *goal, &mut checker),
        );
        let mark = if index < starters.len() { "starter " } else { "" };
        text += &format!("{mark}{game} {kind}{} {}\n", length(*goal), theme.name());
    }
    let path = out.clone().unwrap_or_else(|| workspace::root().join("content").join("puzzles.txt"));
    generator::replace_file(&path, text.as_bytes())?;
    eprintln!("Generated and verified {} puzzles.", starters.len() + puzzles.len());
    println!("{}", path.display());
    Ok(())
}

const fn length(goal: Goal) -> usize {
    let (Goal::Win(moves) | Goal::Defend(moves)) = goal;
    moves as usize
}

/// `wanted` says how many of each length. At most one comes from a game, so that no puzzle gives another away.
fn generate(
    seed: u64,
    wanted: &[usize],
    find: fn(Game, &mut Solver) -> Option<Puzzle>,
    shapes: &mut HashSet<u64>,
) -> Vec<Puzzle> {
    let (mut rng, mut computer, mut solver) = (Rng::with_seed(seed), Computer::new(seed), Solver::new());
    let (mut puzzles, mut lacking) = (Vec::new(), wanted.to_vec());
    while lacking.iter().any(|&count| count > 0) {
        let positions =
            play(&mut rng, &mut computer).into_iter().filter(|game| !shapes.contains(&game.shape()));
        let found = positions.filter_map(|game| find(game, &mut solver));
        if let Some(puzzle) =
            found.filter(|it| lacking[length(it.goal) - 1] > 0).max_by_key(|it| length(it.goal))
        {
            lacking[length(puzzle.goal) - 1] -= 1;
            shapes.insert(puzzle.game.shape());
            puzzles.push(puzzle);
            if puzzles.len() % REPORT_EVERY == 0 {
                eprintln!("{} of {} puzzles", puzzles.len(), wanted.iter().sum::<usize>());
            }
        }
    }
    puzzles
}

/// Positions of random moves with one answer, which is never in the column of the one before. The other side has no
/// threat to distract from it.
fn starters(seed: u64, shapes: &mut HashSet<u64>) -> Vec<Puzzle> {
    let (mut rng, mut solver, mut found) = (Rng::with_seed(seed), Solver::new(), Vec::<Puzzle>::new());
    for (length, discs) in
        STARTERS.into_iter().flat_map(|(length, steps)| steps.iter().map(move |&it| (length, it)))
    {
        loop {
            let game = (0..discs).try_fold(Game::default(), |game, _| after(&game, rng.u8(1..=7)));
            let Some(puzzle) = game.and_then(|game| win(game, &mut solver)) else { continue };
            let is_new = found.last().is_none_or(|last| last.solution != puzzle.solution);
            if puzzle.goal == Goal::Win(length)
                && is_new
                && is_calm(&puzzle.game)
                && shapes.insert(puzzle.game.shape())
            {
                break found.push(puzzle);
            }
        }
    }
    found
}

/// Whether the other side could not win at once after any move of the player's.
fn is_calm(game: &Game) -> bool {
    let replies = |game: Game| (1..=7).filter_map(move |column| after(&game, column));
    replies(game.clone()).flat_map(replies).all(|game| game.result().is_none())
}

/// How often the ladder's opponents up to medium, which err as people do, go wrong on the way to the goal. So a
/// diagonal, a quiet move or a tempting wrong one counts, and a move that is forced hardly does.
fn difficulty(puzzle: &Puzzle, computer: &mut Computer, solver: &Solver) -> usize {
    let misses = |game: &Game, right: &[Column], computer: &mut Computer| {
        let tries = Opponent::all().take_while(|&it| it <= Level::Medium.into()).flat_map(|it| [it; TRIES]);
        tries
            .filter(|&opponent| computer.choose(opponent, game).is_some_and(|it| !right.contains(&it)))
            .count()
    };
    let Goal::Win(moves) = puzzle.goal else {
        // The one move has to be thought out to the end of the threat.
        return misses(&puzzle.game, &[puzzle.solution], computer) * length(puzzle.goal);
    };
    let (mut game, mut total) = (puzzle.game.clone(), 0);
    for left in (1..=moves).rev() {
        let right = Goal::Win(left).solutions(&game, solver);
        total += misses(&game, &right, computer);
        let attacked = right.first().and_then(|column| after(&game, column.number()));
        let defended = attacked.and_then(|it| after(&it, computer.choose(Level::Perfect, &it)?.number()));
        let Some(defended) = defended else { break };
        game = defended;
    }
    total
}

/// The positions of one game that are of a puzzle's size.
fn play(rng: &mut Rng, computer: &mut Computer) -> Vec<Game> {
    let (mut game, mut positions) = (Game::default(), Vec::new());
    for discs in 1..=*DISCS.end() {
        let level = PLAYERS[rng.u32(..PLAYERS.len() as u32) as usize];
        let Some(next) = computer.choose(level, &game).and_then(|column| after(&game, column.number()))
        else {
            break;
        };
        game = next;
        positions.extend(DISCS.contains(&discs).then(|| game.clone()));
    }
    positions
}

fn win(game: Game, solver: &mut Solver) -> Option<Puzzle> {
    let (length, solutions) = solver.quickest_win(&game, LONGEST_PUZZLE)?;
    let [solution] = solutions[..] else { return None };
    // A forced block is nothing to find.
    let has_choice = length == 1 || Goal::Defend(1).solutions(&game, solver).len() >= 3;
    (has_choice && is_open(&game)).then_some(Puzzle { game, goal: Goal::Win(length), solution })
}

/// All but one move lose within a few, and that one neither loses nor is a quick win.
fn defence(game: Game, solver: &mut Solver) -> Option<Puzzle> {
    let mut goals = (1..=LONGEST_DEFENCE).map(Goal::Defend).map(|goal| (goal, goal.solutions(&game, solver)));
    let (goal, solutions) = goals.find(|(_, solutions)| solutions.len() < 2)?;
    let [solution] = solutions[..] else { return None };
    let is_defence = is_open(&game) && solver.quickest_win(&game, LONGEST_PUZZLE).is_none();
    (is_defence && solver.score(&game, Precision::Sign)? >= 0).then_some(Puzzle { game, goal, solution })
}

fn is_open(game: &Game) -> bool {
    (1..=7).filter_map(|column| after(game, column)).count() >= FEWEST_OPEN_COLUMNS
}

fn after(game: &Game, column: u8) -> Option<Game> {
    format!("{}{column}", game.to_string().trim_start_matches('-')).parse().ok()
}
