//! The puzzles that the page carries, and which one comes next.

use crate::coach::{Goal, Theme};
use crate::player::{Player, Solved};
use crate::rules::Game;

/// A puzzle is won in 1 to this many of the player's moves.
pub const LONGEST_PUZZLE: u32 = 6;
/// A threat that is further off than this is not one that a person sees coming. For this workspace only.
#[doc(hidden)]
pub const LONGEST_DEFENCE: u32 = 4;
/// The groups are one for each length of win, and then these two.
const DEFENCES: usize = LONGEST_PUZZLE as usize;
pub(super) const STARTERS: usize = DEFENCES + 1;
pub(super) const GROUPS: usize = STARTERS + 1;
/// Stands before a starter's word in the packed list.
const STARTER_MARK: &str = "+";
/// 1 January 1970 was a Thursday. The week of daily puzzles begins on Saturday.
const WEEKDAY_OF_DAY_0: u32 = 5;

/// How many puzzles of each group are solved, and how many there are.
pub(crate) type Counts = [(u32, u32); GROUPS];

#[derive(Debug)]
pub(super) struct Puzzle {
    pub(super) moves: String,
    pub(super) goal: Goal,
    pub(super) theme: Theme,
    pub(super) group: usize,
    /// Its place in its group, from 1.
    pub(super) number: u32,
}

impl Puzzle {
    pub(super) fn task(&self) -> Option<(Game, Goal)> {
        Some((self.moves.parse().ok()?, self.goal))
    }
}

#[derive(Debug, Default)]
pub(super) struct PuzzleList {
    /// The easiest first.
    list: Vec<Puzzle>,
    group_sizes: [u32; GROUPS],
}

/// One word of what [`PuzzleList::from_packed`] reads: a letter for the goal, one for the theme, and the moves. For
/// this workspace only.
#[doc(hidden)]
pub fn pack_puzzle(game: &Game, goal: Goal, theme: Theme, is_starter: bool) -> String {
    let goal = match goal {
        Goal::Win(moves) => b'`' + moves as u8,
        Goal::Defend(moves) => b'@' + moves as u8,
    };
    let mark = if is_starter { STARTER_MARK } else { "" };
    format!("{mark}{}{}{}", char::from(goal), char::from(b'a' + theme as u8), game.digits())
}

/// The goal of the puzzles that are won in so many moves, if there can be any.
pub(crate) fn win_in(moves: u32) -> Option<Goal> {
    (1..=LONGEST_PUZZLE).contains(&moves).then_some(Goal::Win(moves))
}

pub(super) const fn group(goal: Goal) -> usize {
    if let Goal::Win(moves) = goal { moves as usize - 1 } else { DEFENCES }
}

impl PuzzleList {
    /// With spaces between the words of [`pack_puzzle`].
    pub(super) fn from_packed(packed: &str) -> Self {
        let (mut list, mut counts) = (Vec::new(), [0; GROUPS]);
        for word in packed.split(' ') {
            let (word, is_starter) =
                word.strip_prefix(STARTER_MARK).map_or((word, false), |rest| (rest, true));
            let [letter, theme, ..] = *word.as_bytes() else { continue };
            let goal = if letter > b'`' { Goal::Win } else { Goal::Defend }(u32::from(letter % 32));
            let theme = Theme::at(usize::from(theme - b'a')).unwrap_or(Theme::Foresight);
            let group = if is_starter { STARTERS } else { group(goal) };
            counts[group] += 1;
            list.push(Puzzle { moves: word[2..].to_owned(), goal, theme, group, number: counts[group] });
        }
        Self { list, group_sizes: counts }
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Puzzle> {
        self.list.iter()
    }

    pub(super) const fn group_size(&self, group: usize) -> u32 {
        self.group_sizes[group]
    }

    /// Also gives how many of each group are solved only with a hint.
    pub(super) fn counts(&self, player: &Player) -> (Counts, [u32; GROUPS]) {
        let (mut counts, mut hinted) = (Counts::default(), [0; GROUPS]);
        for puzzle in &self.list {
            let state = player.puzzle(&puzzle.moves);
            let (solved, total) = &mut counts[puzzle.group];
            (*solved, *total) = (*solved + u32::from(state.is_some()), *total + 1);
            hinted[puzzle.group] += u32::from(state == Some(Solved::WithHelp));
        }
        (counts, hinted)
    }

    /// A later release may have other puzzles than the one that a resumed game began with.
    pub(super) fn find(&self, moves: &str) -> Option<&Puzzle> {
        self.list.iter().find(|puzzle| puzzle.moves == moves)
    }

    /// The least solved one after `moves`, round the end of the list, in the group `only` or else in any. From
    /// a position that is not in the list, that is the easiest.
    pub(super) fn after(&self, moves: &str, only: Option<usize>, player: &Player) -> Option<&Puzzle> {
        let next = self.list.iter().position(|puzzle| puzzle.moves == moves).map_or(0, |index| index + 1);
        let ahead = (0..self.list.len()).map(|step| &self.list[(next + step) % self.list.len()]);
        let wanted = ahead.filter(|puzzle| only.is_none_or(|only| only == puzzle.group));
        wanted.min_by_key(|puzzle| {
            if puzzle.moves == moves { Some(Solved::Unaided) } else { player.puzzle(&puzzle.moves) }
        })
    }

    /// `day` counts from 1 January 1970. The wins, without the starters, are cut into seven parts, the easiest for Saturday, and each
    /// week takes the next of each part.
    pub(super) fn daily(&self, day: u32) -> Option<&Puzzle> {
        let wins = || self.list.iter().filter(|puzzle| puzzle.group < DEFENCES);
        let (count, day) = (wins().count() as u32, day + WEEKDAY_OF_DAY_0);
        let [first, end] = [day % 7, day % 7 + 1].map(|weekday| weekday * count / 7);
        wins().nth((first + day / 7 % (end - first).max(1)) as usize)
    }
}
