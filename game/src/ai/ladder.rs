//! The twelve opponents, as a table. `docs/solver.md` says how they were tuned.

use super::evaluation::Value;
use super::level::Level;

/// One of the ladder's opponents, numbered from 1, the gentlest, to 12, which is perfect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Opponent(u8);

/// A chance, in hundredths.
pub(super) type Percent = u8;

#[derive(Clone, Copy)]
pub(super) enum Style {
    Level(Level),
    Learner(Learner),
    Expert(Expert),
}

/// Errs as a person does: it overlooks a line, or does not think ahead.
#[derive(Clone, Copy)]
pub(super) struct Learner {
    /// How often it notices three in a line that stands upright, lies across, or is a diagonal.
    pub(super) notices: [Percent; 3],
    /// How often it looks `depth` plies ahead. Otherwise it follows its habit.
    pub(super) thinks: Percent,
    pub(super) depth: u8,
    pub(super) habit: Habit,
}

#[derive(Clone, Copy)]
pub(super) enum Habit {
    /// Fills the board evenly, from the bottom and from the sides.
    Spreads,
    /// Adds to its own lines, with no thought of the other side's.
    Builds,
}

/// Looks `depth` plies ahead, and may ask the solver first which moves keep the outcome.
#[derive(Clone, Copy)]
pub(super) struct Expert {
    pub(super) depth: u8,
    /// It takes any move whose estimate is this near the best, so that its games vary.
    pub(super) leeway: Value,
    /// How often it looks only half as far.
    pub(super) hurries: Percent,
    pub(super) asks: Percent,
}

const fn learner(notices: [Percent; 3], thinks: Percent, depth: u8, habit: Habit) -> Style {
    Style::Learner(Learner { notices, thinks, depth, habit })
}

const LADDER: [Style; Opponent::COUNT] = [
    learner([35, 20, 0], 0, 2, Habit::Spreads),
    learner([52, 40, 15], 15, 2, Habit::Spreads),
    learner([58, 35, 15], 5, 2, Habit::Builds),
    Style::Level(Level::Easy),
    learner([100, 92, 68], 70, 2, Habit::Builds),
    learner([100, 100, 93], 86, 4, Habit::Builds),
    Style::Level(Level::Medium),
    Style::Expert(Expert { depth: 8, leeway: 0, hurries: 35, asks: 0 }),
    Style::Level(Level::Hard),
    Style::Expert(Expert { depth: 8, leeway: 1, hurries: 0, asks: 62 }),
    Style::Expert(Expert { depth: 8, leeway: 1, hurries: 0, asks: 85 }),
    Style::Level(Level::Perfect),
];

impl Opponent {
    pub(crate) const COUNT: usize = 12;
    pub(crate) const GENTLEST: Self = Self(0);
    pub(crate) const PERFECT: Self = Self::of(Level::Perfect);

    /// The opponent with this number, if there is one.
    pub const fn numbered(number: u32) -> Option<Self> {
        match number {
            1..=12 => Some(Self(number as u8 - 1)),
            _ => None,
        }
    }

    /// Its place on the ladder, from 1.
    pub const fn number(self) -> u32 {
        self.0 as u32 + 1
    }

    /// All twelve, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The level that it is, if it is one of the four.
    pub fn level(self) -> Option<Level> {
        Some(self.nearest_level()).filter(|&level| Self::of(level) == self)
    }

    pub(crate) const fn of(level: Level) -> Self {
        Self([3, 6, 8, 11][level as usize])
    }

    /// The level that is closest to it in strength.
    pub(crate) const fn nearest_level(self) -> Level {
        match self.number() {
            ..=5 => Level::Easy,
            6..=8 => Level::Medium,
            9..=11 => Level::Hard,
            _ => Level::Perfect,
        }
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn style(self) -> Style {
        LADDER[self.index()]
    }
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Self {
        Self::of(level)
    }
}

#[test]
fn the_table_has_each_level_at_its_number() {
    for opponent in Opponent::all() {
        let in_table = if let Style::Level(level) = opponent.style() { Some(level) } else { None };
        assert_eq!(opponent.level(), in_table, "{opponent:?}");
    }
}
