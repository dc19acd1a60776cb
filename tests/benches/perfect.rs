//! How long the perfect level makes a player wait in a game that it has lost, beside another commit's.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use fastrand::Rng;
use game::{Computer, Game, Level, Precision, Solver};

use crate::setup::{NO_SLOWER, Version};
use crate::timing::{Target, Times, milliseconds};

/// Of each of the two kinds.
const POSITIONS: usize = 1000;

fn parse(moves: &str) -> Game {
    moves.parse().unwrap()
}

/// Yellow's turns in games where red plays any winning move.
fn kept_wins() -> Vec<String> {
    let (mut solver, mut perfect, mut rng) = (Solver::new(), Computer::new(1), Rng::with_seed(1));
    let (mut positions, mut moves) = (Vec::new(), String::new());
    while positions.len() < POSITIONS {
        let signs = solver.columns(&parse(&moves), Precision::Sign).unwrap();
        let winning: Vec<usize> = (1..=7).filter(|column| signs[column - 1] == Some(1)).collect();
        moves += &rng.choice(winning).unwrap().to_string();
        match perfect.choose(Level::Perfect, &parse(&moves)) {
            Some(reply) => {
                positions.push(moves.clone());
                moves += &reply.number().to_string();
            }
            None => moves.clear(),
        }
    }
    positions
}

/// Lost positions of 14 to 23 discs, from games of medium against itself.
fn lost_middle_games() -> Vec<String> {
    let (mut solver, mut medium, mut rng) = (Solver::new(), Computer::new(2), Rng::with_seed(2));
    let play = || {
        let mut moves = rng.u8(1..=7).to_string() + &rng.u8(1..=7).to_string();
        for _ in 2..rng.usize(14..24) {
            moves.extend(
                medium.choose(Level::Medium, &parse(&moves)).map(|column| column.number().to_string()),
            );
        }
        moves
    };
    let is_lost = |moves: &String| solver.score(&parse(moves), Precision::Sign) == Some(-1);
    std::iter::repeat_with(play).filter(is_lost).take(POSITIONS).collect()
}

/// The time from asking a version's `play` command to its answer.
fn stopwatch(version: &Version) -> impl FnMut(&str) -> f64 + use<> {
    let mut command = Command::new(&version.xtask);
    command.args(["play", "--level", "perfect", "--seed", "1"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    #[expect(clippy::zombie_processes, reason = "it ends when its input is closed")]
    let process = command.spawn().unwrap();
    let (mut questions, mut answers) = (process.stdin.unwrap(), BufReader::new(process.stdout.unwrap()));
    move |moves| {
        writeln!(questions, "{moves}").unwrap();
        milliseconds(|| assert!(answers.read_line(&mut String::new()).unwrap() > 0)).1
    }
}

pub(crate) fn run([ours, other]: [&Version; 2]) -> Vec<Target> {
    let mut stopwatches = [ours, other].map(stopwatch);
    let time_kind = |(kind, positions): (&str, Vec<String>)| {
        let mut times = [Times::default(), Times::default()];
        for moves in &positions {
            stopwatches.iter_mut().zip(&mut times).for_each(|(time, times)| times.0.push(time(moves)));
        }
        let [own, its] = times.map(|times| times.longest_first()[POSITIONS / 100]);
        println!("perfect's wait in {kind}, at the 99th percentile: {own:.1} ms, beside {its:.1} ms");
        Target::at_most(format!("perfect's wait in {kind} / {}'s", other.name), own / its, NO_SLOWER)
    };
    [("kept wins", kept_wins()), ("lost middle games", lost_middle_games())].map(time_kind).into()
}
