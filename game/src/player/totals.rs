//! How a game's result is written, and the sums of all results.

use super::entry::{Entry, Section};
use super::words::{join_numbers, number, numbers, words};
use crate::ai::Opponent;
use crate::rules::{Outcome, Side};

/// All that the totals need to know of a finished game. It is the first word of the game's entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameResult {
    /// `None` for two players.
    pub(crate) opponent: Option<Opponent>,
    /// The player's colour, or that of the first of two players.
    pub(crate) color: Side,
    pub(crate) outcome: Outcome,
    /// False once the tally has been reset.
    pub(crate) is_in_tally: bool,
    /// False for a game of an earlier release, whose own totals count it.
    pub(crate) is_in_ladder: bool,
    /// False once the history has been cleared, which also removes the moves.
    pub(crate) is_listed: bool,
}

const OUTCOMES: [u8; 3] = *b"ryd";

impl GameResult {
    /// For example `07ryTLM`: opponent 7, the player was red, yellow won, and all three flags are set.
    pub(super) fn word(self) -> String {
        let opponent = self.opponent.map_or(0, Opponent::number) as u8;
        let flag = |is_set, letter| if is_set { letter } else { b'-' };
        let letters = [
            b'0' + opponent / 10,
            b'0' + opponent % 10,
            OUTCOMES[self.color as usize],
            OUTCOMES[self.outcome_index()],
            flag(self.is_in_tally, b'T'),
            flag(self.is_in_ladder, b'L'),
            flag(self.is_listed, b'M'),
        ];
        letters.into_iter().map(char::from).collect()
    }

    /// Reads the start of `value` by position, which is quick enough for every game at each opening.
    pub(super) fn read(value: &str) -> Option<Self> {
        let &[tens, ones, color, outcome, tally, ladder, listed] = value.as_bytes().first_chunk()?;
        Some(Self {
            opponent: Opponent::numbered(u32::from(tens & 15) * 10 + u32::from(ones & 15)),
            color: if color == b'r' { Side::Red } else { Side::Yellow },
            outcome: Outcome::ALL[usize::from(outcome != b'r') + usize::from(outcome == b'd')],
            is_in_tally: tally == b'T',
            is_in_ladder: ladder == b'L',
            is_listed: listed == b'M',
        })
    }

    const fn outcome_index(self) -> usize {
        if let Outcome::Win(side) = self.outcome { side as usize } else { 2 }
    }

    /// 0 if `color` won, 1 if it lost, and 2 for a draw.
    fn own_index(self) -> usize {
        if let Outcome::Win(side) = self.outcome { usize::from(side != self.color) } else { 2 }
    }

    pub(crate) fn is_loss_to_computer(self) -> bool {
        self.opponent.is_some() && self.own_index() == 1
    }
}

/// Red's wins, yellow's wins and the draws that one browser counted under an earlier release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct EarlierTally {
    pub(crate) counts: [u32; 3],
    /// How many of each have been reset since.
    pub(crate) reset: [u32; 3],
}

impl EarlierTally {
    pub(crate) fn read(value: &str) -> Option<Self> {
        let words = words(value);
        let (counts, reset) = words.split_at_checked(3)?;
        Some(Self { counts: numbers(counts)?, reset: numbers(reset)? })
    }

    pub(crate) fn entry(self, name: &str) -> Entry {
        Entry::new(Section::EarlierTally, name, &join_numbers([self.counts, self.reset].as_flattened()))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Totals {
    /// Red's wins, yellow's wins and the draws.
    pub(super) tally: [i64; 3],
    /// The wins of the first of two players, those of the second, and their draws.
    pub(super) seats: [i64; 3],
    /// The wins, losses and draws against each opponent.
    pub(super) ladder: [[i64; 3]; Opponent::COUNT],
    pub(super) listed: i64,
}

impl Totals {
    /// Adds what `entry` counts for, or with a `sign` of -1 takes that out again.
    pub(super) fn count(&mut self, entry: &Entry, sign: i64) -> Option<()> {
        match entry.section {
            Section::Game => {
                let result = GameResult::read(&entry.value)?;
                let step = |counts: bool| sign * i64::from(counts);
                self.tally[result.outcome_index()] += step(result.is_in_tally);
                self.listed += step(result.is_listed);
                match result.opponent {
                    Some(it) => self.ladder[it.index()][result.own_index()] += step(result.is_in_ladder),
                    None => self.seats[result.own_index()] += step(result.is_in_tally),
                }
            }
            Section::EarlierTally => {
                let EarlierTally { counts, reset } = EarlierTally::read(&entry.value)?;
                for (index, total) in self.tally.iter_mut().enumerate() {
                    *total += sign * i64::from(counts[index].saturating_sub(reset[index]));
                }
            }
            Section::EarlierLadder => {
                let opponent = Opponent::numbered(number(entry.name.split_once('/')?.0)?)?;
                let counts: [u32; 3] = numbers(&words(&entry.value))?;
                for (total, count) in self.ladder[opponent.index()].iter_mut().zip(counts) {
                    *total += sign * i64::from(count);
                }
            }
            _ => return None,
        }
        Some(())
    }
}
