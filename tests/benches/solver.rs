//! Our solver beside `connect-four-ai`, or beside another commit's, with no book and empty tables.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::{env, fs};

use crate::perfect;
use crate::setup::{self, NO_SLOWER, Version};
use crate::timing::{Target, milliseconds};

/// Each set's name, how many of its positions are timed, and the most that our time may be of the peer's.
const SETS: [(&str, usize, f64); 6] = [
    ("end-easy", 1000, 1.0),
    ("middle-easy", 1000, 1.0),
    ("middle-medium", 1000, 0.25),
    ("begin-easy", 1000, 1.0),
    ("begin-medium", 200, 0.25),
    ("begin-hard", 10, 0.25),
];

/// A position that is searched first, untimed, so that all of a table has been touched.
const LONG_SEARCH: &str = "32164625";

trait Contender {
    /// The exact score, and the milliseconds that it took.
    fn solve(&mut self, moves: &str) -> (i8, f64);
}

/// A version's `solve` command, which times each search itself.
struct SolveCommand {
    process: Child,
    answers: BufReader<ChildStdout>,
    nodes: f64,
}

impl SolveCommand {
    fn start(version: &Version) -> Self {
        let mut command = Command::new(&version.xtask);
        command.args(["solve", "--no-book"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let mut started =
            Self { answers: BufReader::new(process.stdout.take().unwrap()), process, nodes: 0.0 };
        started.solve(LONG_SEARCH);
        started
    }
}

impl Contender for SolveCommand {
    fn solve(&mut self, moves: &str) -> (i8, f64) {
        writeln!(self.process.stdin.as_ref().unwrap(), "{moves}").unwrap();
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        let numbers: Vec<f64> = line.split_whitespace().skip(1).map(|field| field.parse().unwrap()).collect();
        let [score, nodes, microseconds] = numbers[..] else { panic!("{moves} got the answer {line:?}") };
        self.nodes += nodes;
        // The command rounds its time down.
        (score as i8, (microseconds + 0.5) / 1000.0)
    }
}

/// The peer, at its quickest.
struct Peer {
    solver: connect_four_ai::Solver,
    resets: u32,
}

impl Peer {
    /// A new table has no memory behind it yet, and the system's cost of supplying that would count against
    /// the peer. So it begins with a long search.
    fn new() -> Self {
        let mut solver = connect_four_ai::Solver::empty();
        solver.solve(&connect_four_ai::Position::from_moves(LONG_SEARCH).unwrap());
        Self { solver, resets: 0 }
    }
}

impl Contender for Peer {
    fn solve(&mut self, moves: &str) -> (i8, f64) {
        // Old entries come back after 256 resets.
        if self.resets == 250 {
            *self = Self::new();
        }
        self.solver.reset();
        self.resets += 1;
        let position = connect_four_ai::Position::from_moves(moves).unwrap();
        milliseconds(|| self.solver.solve(&position))
    }
}

/// The position and the best of the scores on each line.
fn scored(text: &str) -> impl Iterator<Item = (String, i8)> {
    text.lines().filter(|line| !line.trim().is_empty()).map(|line| {
        let mut fields = line.split_whitespace();
        let (moves, score) = (fields.next(), fields.filter_map(|score| score.parse().ok()).max());
        moves.map(str::to_owned).zip(score).unwrap_or_else(|| panic!("not `moves score`: {line}"))
    })
}

/// Pons's sets are by the discs on the board, and by the plies that are left under best play.
fn set_of(moves: &str, score: i8) -> String {
    let discs = moves.len();
    let left = (44 - 2 * usize::from(score.unsigned_abs())).min(42).saturating_sub(discs);
    let stage = ["begin", "middle", "end"][(discs - 1) / 14];
    format!("{stage}-{}", ["easy", "medium", "hard"][(left / 14).min(2)])
}

fn positions(set: &str) -> Vec<(String, i8)> {
    if let Some(folder) = env::var_os("SCORED_POSITIONS") {
        let path = Path::new(&folder).join(format!("{set}.txt"));
        let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        return scored(&text).collect();
    }
    // Earlier positions would take the peer minutes each.
    let own = scored(include_str!("../data/oracle.txt")).filter(|(moves, _)| moves.len() >= 6);
    own.filter(|(moves, score)| set_of(moves, *score) == set).collect()
}

pub(crate) fn run() -> Vec<Target> {
    let versions = setup::versions();
    let (mut ours, commit) = (SolveCommand::start(&versions[0]), versions.get(1));
    let (rival_name, mut rival): (&str, Box<dyn Contender>) = match commit {
        Some(version) => (&version.name, Box::new(SolveCommand::start(version))),
        None => ("connect-four-ai", Box::new(Peer::new())),
    };
    println!(
        "The mean for a position, beside {rival_name}\n{:<16}{:>10}{:>12}{:>12}{:>12}{:>10}",
        "", "positions", "our nodes", "our ms", "its ms", "speed"
    );
    let time_set = |(set, count, peer_limit)| {
        let positions: Vec<_> = positions(set).into_iter().take(count).collect();
        let (nodes_before, mut our_time, mut rival_time) = (ours.nodes, 0.0, 0.0);
        for (moves, score) in &positions {
            // A line that the command refuses would get no answer.
            let game = moves.parse::<game::Game>().unwrap_or_else(|error| panic!("{moves}: {error}"));
            assert!(game.result().is_none(), "{moves}: the game is over");
            let (own, other) = (ours.solve(moves), rival.solve(moves));
            assert_eq!((own.0, other.0), (*score, *score), "{moves}");
            (our_time, rival_time) = (our_time + own.1, rival_time + other.1);
        }
        let count = positions.len();
        let [nodes, our_mean, rival_mean] =
            [ours.nodes - nodes_before, our_time, rival_time].map(|total| total / count as f64);
        let speed = rival_time / our_time;
        println!("{set:<16}{count:>10}{nodes:>12.0}{our_mean:>12.4}{rival_mean:>12.4}{speed:>9.2}×");
        let limit = if commit.is_some() { NO_SLOWER } else { peer_limit };
        Target::at_most(format!("{set}, our time / {rival_name}'s"), our_time / rival_time, limit)
    };
    let waits = commit.map(|commit| perfect::run([&versions[0], commit])).unwrap_or_default();
    SETS.map(time_set).into_iter().chain(waits).collect()
}
