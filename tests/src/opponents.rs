//! Seeded opponents for the perfect level, and a referee of its moves.

use fastrand::Rng;
use game::{Computer, Game, Level, Precision, Solver};

/// A player that follows a level, but makes some of its moves at random.
#[derive(Debug)]
pub struct Opponent {
    /// `random`, `medium`, `hard` or `solver-guided`.
    pub name: &'static str,
    level: Level,
    random_moves_in_ten: u8,
    computer: Computer,
    rng: Rng,
}

impl Opponent {
    /// Seeds take the four kinds in turn.
    pub fn new(seed: u64) -> Self {
        let (name, level, random_moves_in_ten) = [
            ("random", Level::Easy, 10),
            ("medium", Level::Medium, 0),
            ("hard", Level::Hard, 0),
            ("solver-guided", Level::Perfect, 1),
        ][seed as usize % 4];
        Self { name, level, random_moves_in_ten, computer: Computer::new(!seed), rng: Rng::with_seed(seed) }
    }

    /// Its column after `moves`, or `None` if the game is over.
    pub fn choose(&mut self, moves: &str) -> Option<u8> {
        if self.rng.u8(..10) >= self.random_moves_in_ten {
            return Some(self.computer.choose(self.level, &parse(moves))?.number());
        }
        let legal = (1..=7).filter(|column| format!("{moves}{column}").parse::<Game>().is_ok());
        self.rng.choice(legal.collect::<Vec<u8>>())
    }
}

fn parse(moves: &str) -> Game {
    moves.parse().unwrap()
}

/// Plays perfect against `Opponent::new(seed)`, and panics if one of its moves worsens its outcome.
/// Gives the moves, and the outcome for perfect: 1, 0 or -1.
pub fn audit_perfect(seed: u64, starts: bool, referee: &mut Solver) -> (String, i8) {
    let (mut perfect, mut opponent) = (Computer::new(seed), Opponent::new(seed));
    let (mut moves, mut outcome) = (String::new(), 0);
    while let Some(before) = referee.score(&parse(&moves), Precision::Sign) {
        let is_perfect_s_turn = moves.len().is_multiple_of(2) == starts;
        let column = if is_perfect_s_turn {
            perfect.choose(Level::Perfect, &parse(&moves)).unwrap().number()
        } else {
            opponent.choose(&moves).unwrap()
        };
        moves += &column.to_string();
        // A move that ends the game is a win or the only move, so it has the position's own outcome.
        let after = referee.score(&parse(&moves), Precision::Sign).map_or(before, |sign| -sign);
        assert!(
            !is_perfect_s_turn || after == before,
            "the last move of {moves} turns {before} into {after}"
        );
        outcome = if is_perfect_s_turn { after } else { -after };
    }
    (moves, outcome)
}
