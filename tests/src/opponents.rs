//! Seeded opponents for the perfect level, and a referee of its moves.

use fastrand::Rng;
use game::{Computer, Game, Level, Precision, Solver};

/// A player that follows a level, but makes some of its moves at random.
#[derive(Debug)]
struct Opponent {
    level: Level,
    random_moves_in_ten: u8,
    computer: Computer,
    rng: Rng,
}

impl Opponent {
    /// Seeds take four kinds in turn: random, medium, hard, and perfect with slips.
    fn new(seed: u64) -> Self {
        let kinds = [(Level::Easy, 10), (Level::Medium, 0), (Level::Hard, 0), (Level::Perfect, 1)];
        let (level, random_moves_in_ten) = kinds[seed as usize % kinds.len()];
        Self { level, random_moves_in_ten, computer: Computer::new(!seed), rng: Rng::with_seed(seed) }
    }

    /// Its column after `moves`, or `None` if the game is over.
    fn choose(&mut self, moves: &str) -> Option<u8> {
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

/// Plays perfect against the opponent of `seed`, and panics if one of its moves worsens its outcome.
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
