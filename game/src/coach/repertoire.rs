//! Red's first moves against the perfect level: one rule, and the positions in which to depart from it.

use super::reasons::{self, Advice, Pace, Reason};
use crate::rules::{Bits, Column, Game, Position, columns, look_up};
use crate::solver::Verdict;

/// Each position with red to move, the column to play, and every column that wins. The likeliest line comes first,
/// and each position before those that follow from it. `cargo xtask repertoire --compute` writes it.
const POSITIONS: &str = include_str!("repertoire.txt");

/// What is known of a position of the repertoire.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    /// Where the winning moves land.
    pub(crate) winning: Bits,
}

impl Choice {
    pub(crate) fn at(position: Position) -> Option<Self> {
        look_up(POSITIONS, position).map(|[_, winning]| Self { winning })
    }

    /// Why the winning `column` is good, if more can be said than that it wins.
    pub(crate) fn reason(self, position: Position, column: Column) -> Option<Advice> {
        // Of the other columns it only matters that they are worse.
        let verdict = |cell: Bits| if self.winning & cell == 0 { Verdict::Draw } else { Verdict::Win };
        let verdicts = Column::ALL.map(|it| position.has_room(it).then(|| verdict(position.landing(it))));
        let advice = reasons::simplest(position, &verdicts, position.landing(column), Pace::Unknown);
        advice.filter(|advice| advice.reason != Reason::KeepsWin)
    }
}

/// Each position's moves and the column to play there, one of each mirror pair. For this workspace only.
#[doc(hidden)]
pub fn repertoire() -> impl Iterator<Item = (&'static str, &'static str)> {
    POSITIONS.split('\n').filter_map(|line| line.split_once(' ')).map(|(moves, rest)| (moves, &rest[..1]))
}

/// The lines that together pass through every position, the likeliest first. Each ends with red's move.
pub(crate) fn lines() -> impl Iterator<Item = Game> {
    let following = repertoire().skip(1).map(|(moves, _)| moves).chain([""]);
    let last_positions = repertoire().zip(following).filter(|((moves, _), next)| next.len() <= moves.len());
    last_positions.filter_map(|((moves, column), _)| [moves, column].concat().parse().ok())
}

/// The likeliest line that passes through the position of `game`, the same way round.
pub(crate) fn line_through(game: &Game) -> Option<Game> {
    let count = game.moves().len();
    let mut lines = lines().flat_map(|line| [line.mirrored(), line]);
    lines.find(|line| line.moves().len() > count && line.first(count).position() == game.position())
}

/// The rule: begin in the centre, win or block if you can, and else play on top of the last disc. It gives nothing
/// if that column is full. For this workspace only.
#[doc(hidden)]
pub fn rule_of_thumb(game: &Game) -> Option<Column> {
    let (position, last) = (game.position(), game.moves().last().copied().unwrap_or(Column::CENTRE));
    [position.wins(), position.threats(), position.landing(last)]
        .into_iter()
        .find_map(|it| columns(it).next())
}
