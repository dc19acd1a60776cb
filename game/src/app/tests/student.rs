//! A student who knows what the lessons "Openings" and "A whole game" say, and nothing of the solver.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;

use crate::ai::{Computer, Level};
use crate::coach::repertoire::repertoire;
use crate::fixtures::{LINES, column, game};
use crate::rules::*;
use crate::solver::{Precision, Solver};

/// "Look four moves ahead, yours and Yellow's."
const PLIES: u32 = 8;
const WIN: i32 = 10_000;

pub(super) struct Student {
    is_taught: bool,
    lines: Vec<Bits>,
    /// The repertoire, and then what it has worked out.
    known: HashMap<Position, Column>,
}

impl Student {
    /// It only looks ahead, and counts its open lines.
    pub(super) fn untaught() -> Self {
        let lines = LINES.iter().map(|line| line.map(cell_bit).iter().sum()).collect();
        Self { is_taught: false, lines, known: HashMap::new() }
    }

    pub(super) fn taught() -> Self {
        let mut known = HashMap::new();
        for (moves, number) in repertoire() {
            let (start, number) = (game(moves), number.parse::<u8>().unwrap());
            known.insert(start.mirrored().position(), column(8 - number));
            known.insert(start.position(), column(number));
        }
        Self { is_taught: true, known, ..Self::untaught() }
    }

    /// A whole game as red against perfect.
    pub(super) fn play(&mut self, seed: u64) -> Game {
        let (mut perfect, mut played) = (Computer::new(seed), Game::default());
        while played.outcome().is_none() {
            played.play(self.choose(played.position())).unwrap();
            if let Some(reply) = perfect.choose(Level::Perfect, &played) {
                played.play(reply).unwrap();
            }
        }
        played
    }

    fn choose(&mut self, position: Position) -> Column {
        if let Some(column) = self.known.get(&position).copied().or(columns(position.wins()).next()) {
            return column;
        }
        let mut best = (-2 * WIN, Column::CENTRE);
        for column in columns(position.sensible_moves()) {
            let value = -self.search(position.after(column), PLIES - 1, -2 * WIN, -best.0);
            best = if value > best.0 { (value, column) } else { best };
        }
        *self.known.entry(position).or_insert(best.1)
    }

    /// For the side to move.
    fn search(&self, position: Position, plies: u32, mut alpha: i32, beta: i32) -> i32 {
        let (discs, is_yellow_s_turn) = (position.discs() as i32, position.turn() == Side::Yellow);
        if position.is_full() {
            // A draw is no use to red.
            return -WIN / 20;
        } else if plies == 0 {
            return self.estimate(position);
        } else if position.wins() != 0 {
            return WIN - discs;
        } else if self.is_taught && is_yellow_s_turn && has_plan(position) {
            return discs - WIN / 2;
        }
        for column in columns(position.sensible_moves()) {
            alpha = alpha.max(-self.search(position.after(column), plies - 1, -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }

    /// With red to move: "First a threat in an odd row with no yellow one under it, then as few yellow threats as
    /// can be, and then more open lines than Yellow has."
    fn estimate(&self, position: Position) -> i32 {
        let [red, yellow] = Side::ALL.map(|side| position.discs_of(side));
        let open = |own: Bits, other: Bits| {
            self.lines.iter().filter(|&line| line & other == 0 && (line & own).count_ones() >= 2).count()
                as i32
        };
        let uncut = |own: Bits, other: Bits| own & !(from_lowest_upwards(other) << 1);
        let (own, other) = (position.mover_threats(), position.opponent_threats());
        let has_odd_threat = uncut(own, other) & ODD_ROWS & !BOTTOM != 0;
        let threats = 20 * i32::from(has_odd_threat) - 10 * uncut(other, own).count_ones() as i32;
        open(red, yellow) - open(yellow, red) + if self.is_taught { threats } else { 0 }
    }
}

/// With yellow to move: "Deal the cells out. You get the odd rows in the column of your threat, up to it, and the even
/// rows elsewhere. If Yellow can make no four of the rest, you have won."
fn has_plan(position: Position) -> bool {
    let (empty, playable) = (BOARD ^ position.filled(), position.playable());
    columns(position.opponent_threats() & ODD_ROWS & !playable).any(|column| {
        let own = empty & !playable & (EVEN_ROWS ^ column_bits(column));
        let never_reached = from_lowest_upwards(own & position.opponent_threats());
        !has_four(position.mover() | empty & !own & !never_reached)
    })
}

fn games_asked_for(sample: u64) -> u64 {
    std::env::var("TRAINING_GAMES").map_or(sample, |games| games.parse().expect("a number of games"))
}

#[test]
fn the_lessons_take_a_student_from_losing_to_beating_perfect() {
    let games = games_asked_for(40).min(200);
    let [taught, untaught] = [Student::taught(), Student::untaught()].map(|mut student| {
        let games = if student.is_taught || games == 200 { games } else { games / 4 };
        let won =
            (0..games).filter(|&seed| student.play(seed).outcome() == Some(Outcome::Win(Side::Red))).count();
        println!("taught: {}, won {won} of {games}", student.is_taught);
        100 * won as u64 / games
    });
    assert!(taught >= 50 && taught >= untaught + 30, "{taught} and {untaught} per cent");
}

#[test]
fn every_move_of_the_repertoire_wins_and_perfect_does_not_leave_it_before_the_eighth() {
    let (student, mut referee) = (Student::taught(), Solver::new());
    for (moves, number) in repertoire() {
        let next = game(&format!("{}{number}", moves.trim_matches('-')));
        assert_eq!(referee.score(&next, Precision::Sign), Some(-1), "{next}");
    }
    let shapes: BTreeSet<u64> = repertoire().map(|(moves, _)| game(moves).shape()).collect();
    assert!(shapes.len() == repertoire().count() && shapes.len() <= 120);

    let (mut perfect, mut reached) = (Computer::new(1), BTreeSet::new());
    for _ in 0..1000 {
        let mut played = Game::default();
        for _ in 0..7 {
            played.play(student.known[&played.position()]).unwrap();
            played.play(perfect.choose(Level::Perfect, &played).unwrap()).unwrap();
        }
        assert!(student.known.contains_key(&played.position()), "{played}");
        reached.insert(played.digits());
    }
    assert!(reached.len() >= 30, "perfect varies only among {reached:?}");
}

#[test]
fn perfect_defends_longest_against_any_winning_moves_and_in_any_lost_middle_game() {
    let (mut perfect, mut referee, mut rng) = (Computer::new(1), Solver::new(), Rng::with_seed(1));
    let (games, mut proven) = (games_asked_for(12), HashMap::new());
    let mut defend = |played: &Game, referee: &mut Solver| {
        let chosen = perfect.choose(Level::Perfect, played).unwrap();
        // The first three defences take a minute to prove, and only a full run does that.
        if played.moves().len() > 7 || games >= 1000 {
            let scores =
                proven.entry(played.position()).or_insert_with(|| referee.columns(played, Precision::Exact));
            assert_eq!(
                scores.unwrap()[chosen.index()],
                scores.unwrap().into_iter().max().unwrap(),
                "{played}"
            );
        }
        chosen
    };
    for _ in 0..games {
        let mut played = Game::default();
        while played.outcome().is_none() {
            let signs = referee.columns(&played, Precision::Sign).unwrap();
            let winning: Vec<Column> =
                Column::ALL.into_iter().filter(|it| signs[it.index()] == Some(1)).collect();
            played.play(rng.choice(winning).unwrap()).unwrap();
            if played.outcome().is_none() {
                played.play(defend(&played, &mut referee)).unwrap();
            }
        }
    }
    let (mut lost, mut casual) = (0, Computer::new(2));
    while lost < games {
        let mut played = Game::default();
        for _ in 0..rng.usize(14..24) {
            let _ = casual.choose(Level::Medium, &played).map(|column| played.play(column));
        }
        if referee.score(&played, Precision::Sign) == Some(-1) {
            defend(&played, &mut referee);
            lost += 1;
        }
    }
    for moves in ["444446622", "44444666641"] {
        (0..5).for_each(|_| _ = defend(&game(moves), &mut referee));
    }
}
