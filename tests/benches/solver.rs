//! Our solver beside `connect-four-ai`, with no book and empty tables. `docs/performance.md` has the method.

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use game::{Game, Precision, Solver};
use tests::{milliseconds, verdict};

/// Each set's name, how many of its positions are timed, and the most that our time may be of the peer's.
const SETS: [(&str, usize, f64); 6] = [
    ("end-easy", 1000, 1.0),
    ("middle-easy", 1000, 1.0),
    ("middle-medium", 1000, 0.25),
    ("begin-easy", 1000, 1.0),
    ("begin-medium", 200, 0.25),
    ("begin-hard", 10, 0.25),
];

/// The peer, at its quickest.
struct Peer {
    solver: connect_four_ai::Solver,
    resets: u32,
}

impl Peer {
    /// A new table has no memory behind it yet, and the system's cost of supplying that would count against
    /// the peer. One long search, untimed, touches all of it.
    fn new() -> Self {
        let mut solver = connect_four_ai::Solver::empty();
        solver.solve(&connect_four_ai::Position::from_moves("32164625").unwrap());
        Self { solver, resets: 0 }
    }

    fn time(&mut self, moves: &str) -> (i8, f64) {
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

fn main() -> ExitCode {
    let (mut ours, mut peer) = (Solver::without_book(), Peer::new());
    ours.score(&"32164625".parse().unwrap(), Precision::Sign);
    println!(
        "the mean for a position\n{:<16}{:>10}{:>12}{:>12}{:>12}{:>10}",
        "", "positions", "our nodes", "our ms", "peer's ms", "speed"
    );
    let targets = SETS.map(|(set, count, limit)| {
        let positions: Vec<_> = positions(set).into_iter().take(count).collect();
        let (nodes_before, mut our_time, mut peer_time) = (ours.nodes(), 0.0, 0.0);
        for (moves, score) in &positions {
            let game: Game = moves.parse().unwrap_or_else(|error| panic!("{moves}: {error}"));
            ours.forget();
            let (our_score, time) = milliseconds(|| ours.score(&game, Precision::Exact));
            our_time += time;
            let (peer_score, time) = peer.time(moves);
            peer_time += time;
            assert_eq!((our_score, peer_score), (Some(*score), *score), "{moves}");
        }
        let count = positions.len();
        let [nodes, our_mean, peer_mean] =
            [(ours.nodes() - nodes_before) as f64, our_time, peer_time].map(|total| total / count as f64);
        println!(
            "{set:<16}{count:>10}{nodes:>12.0}{our_mean:>12.4}{peer_mean:>12.4}{:>9.1}×",
            peer_time / our_time
        );
        (set, our_time / peer_time, limit)
    });
    println!("our time as a share of the peer's, over its limit");
    verdict(&targets)
}
