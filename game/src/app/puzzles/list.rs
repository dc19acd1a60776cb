//! The puzzles that the page carries, and which one comes next.

use crate::coach::{Goal, Theme};
use crate::player::{Player, Solved};
use crate::rules::Game;

/// A puzzle is won in 1 to this many of the player's moves.
pub const LONGEST_PUZZLE: u32 = 6;
/// A threat that is further off than this is not one that a person sees coming. For this workspace only.
#[doc(hidden)]
pub const LONGEST_DEFENCE: u32 = 4;
/// One for each length of win, and the last for the defences.
const GROUPS: usize = LONGEST_PUZZLE as usize + 1;
/// 1 January 1970 was a Thursday. The week of daily puzzles begins on Saturday.
const WEEKDAY_OF_DAY_0: u32 = 5;

/// How many puzzles of each group are solved, and how many there are.
pub(crate) type Counts = [(u32, u32); GROUPS];

#[derive(Debug)]
pub(super) struct Puzzle {
    pub(super) moves: String,
    pub(super) goal: Goal,
    pub(super) theme: Theme,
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
pub fn pack_puzzle(game: &Game, goal: Goal, theme: Theme) -> String {
    let goal = match goal {
        Goal::Win(moves) => b'`' + moves as u8,
        Goal::Defend(moves) => b'@' + moves as u8,
    };
    format!("{}{}{}", char::from(goal), char::from(b'a' + theme as u8), game.digits())
}

/// The goal of the puzzles that are won in so many moves, if there can be any.
pub(crate) fn win_in(moves: u32) -> Option<Goal> {
    (1..=LONGEST_PUZZLE).contains(&moves).then_some(Goal::Win(moves))
}

pub(super) const fn group(goal: Goal) -> usize {
    if let Goal::Win(moves) = goal { moves as usize - 1 } else { GROUPS - 1 }
}

impl PuzzleList {
    /// With spaces between the words of [`pack_puzzle`].
    pub(super) fn from_packed(packed: &str) -> Self {
        let (mut list, mut counts) = (Vec::new(), [0; GROUPS]);
        for word in packed.split(' ') {
            let [letter, theme, ..] = *word.as_bytes() else { continue };
            let goal = if letter > b'`' { Goal::Win } else { Goal::Defend }(u32::from(letter % 32));
            let theme = Theme::at(usize::from(theme - b'a')).unwrap_or(Theme::Foresight);
            counts[group(goal)] += 1;
            let number = counts[group(goal)];
            list.push(Puzzle { moves: word[2..].to_owned(), goal, theme, number });
        }
        Self { list, group_sizes: counts }
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub(super) const fn group_size(&self, goal: Goal) -> u32 {
        self.group_sizes[group(goal)]
    }

    /// Also gives how many of each group are solved only with a hint.
    pub(super) fn counts(&self, player: &Player) -> (Counts, [u32; GROUPS]) {
        let (mut counts, mut hinted) = (Counts::default(), [0; GROUPS]);
        for puzzle in &self.list {
            let state = player.puzzle(&puzzle.moves);
            let (solved, total) = &mut counts[group(puzzle.goal)];
            (*solved, *total) = (*solved + u32::from(state.is_some()), *total + 1);
            hinted[group(puzzle.goal)] += u32::from(state == Some(Solved::WithHelp));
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
        let wanted = ahead.filter(|puzzle| only.is_none_or(|only| only == group(puzzle.goal)));
        wanted.min_by_key(|puzzle| {
            if puzzle.moves == moves { Some(Solved::Unaided) } else { player.puzzle(&puzzle.moves) }
        })
    }

    /// `day` counts from 1 January 1970. The wins are cut into seven parts, the easiest for Saturday, and each
    /// week takes the next of each part.
    pub(super) fn daily(&self, day: u32) -> Option<&Puzzle> {
        let wins = || self.list.iter().filter(|puzzle| matches!(puzzle.goal, Goal::Win(_)));
        let (count, day) = (wins().count() as u32, day + WEEKDAY_OF_DAY_0);
        let [first, end] = [day % 7, day % 7 + 1].map(|weekday| weekday * count / 7);
        wins().nth((first + day / 7 % (end - first).max(1)) as usize)
    }
}
