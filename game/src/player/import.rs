//! What an entry from outside adds to the player's: from a file, an offer to restore, or an earlier release.
//!
//! Stamps only order the changes of one browser. An outside entry is therefore compared by what it says, and
//! what it adds is stamped here and merged like any other change. It never takes anything away.

use super::activity::Activity;
use super::drills::Drill;
use super::entry::{Entry, ONLY, Section};
use super::games::PastGame;
use super::puzzles::UNKNOWN_DAILY;
use super::record::Player;
use super::totals::{EarlierTally, GameResult};
use super::words::{join_numbers, number, words};

impl Player {
    /// The entry to put so that the player has what `new` holds, or `None` if they have it already.
    pub(crate) fn addition(&self, new: Entry) -> Option<Entry> {
        if matches!(new.section, Section::Own | Section::Waiting) {
            return self.own_game_addition(new);
        }
        let Some(old) = self.entry(new.section, &new.name).filter(|old| !old.is_removed()) else {
            return Some(new);
        };
        let value = match new.section {
            // Two devices have gone on from one beginning in different ways, and both are kept.
            Section::Variation
                if !new.value.starts_with(&old.value) && !old.value.starts_with(&new.value) =>
            {
                return self.addition(Some(new.renamed_variation()).filter(|it| it.name != new.name)?);
            }
            Section::Game => both_games(PastGame::read(old)?, PastGame::read(&new)?).entry().value,
            Section::EarlierTally => {
                let (one, other) = (EarlierTally::read(&old.value)?, EarlierTally::read(&new.value)?);
                let counts = [0, 1, 2].map(|index| one.counts[index].max(other.counts[index]));
                let reset = [0, 1, 2].map(|index| one.reset[index].min(other.reset[index]));
                EarlierTally { counts, reset }.entry(&new.name).value
            }
            Section::EarlierLadder | Section::Stage => {
                let pairs = words(&old.value).into_iter().zip(words(&new.value));
                join_numbers(
                    &pairs.filter_map(|(one, other)| number(one).max(number(other))).collect::<Vec<_>>(),
                )
            }
            _ => is_further(old, &new)?.then(|| new.value.clone())?,
        };
        (value != old.value).then_some(Entry { value, ..new })
    }

    /// An unfinished game takes the board if that is free, and otherwise waits.
    fn own_game_addition(&self, new: Entry) -> Option<Entry> {
        let (own, game) = (self.own_game(), Activity::from_line(&new.value)?);
        let is_own = new.section == Section::Own;
        if !game.is_half_done() || self.has_ended_elsewhere(&game) {
            let brings_settings = self.get(Section::Own, ONLY).is_none() || game.settings() != own.settings();
            let brings_end = game.continues(&own) && !own.continues(&game);
            return (is_own && (brings_end || (brings_settings && !own.is_begun()))).then_some(new);
        }
        let waiting = game.waiting_entry();
        let earlier = self.get(Section::Waiting, &waiting.name).and_then(Activity::from_line);
        match earlier {
            _ if own.continues(&game) => None,
            Some(earlier) => (game.continues(&earlier) && !earlier.continues(&game)).then_some(waiting),
            None if game.continues(&own) || (is_own && !own.is_half_done()) => Some(game.entry()),
            None => Some(waiting),
        }
    }
}

fn both_games(old: PastGame, new: PastGame) -> PastGame {
    let is_in_tally = old.result.is_in_tally || new.result.is_in_tally;
    let (mistake, mut both) = (old.mistake.or(new.mistake), old);
    if !both.result.is_listed && new.result.is_listed {
        both = new;
    }
    PastGame { result: GameResult { is_in_tally, ..both.result }, mistake, ..both }
}

/// Whether `new` has come further than `old`. Where that means nothing, as for a setting, the old one stays.
fn is_further(old: &Entry, new: &Entry) -> Option<bool> {
    Some(match new.section {
        Section::Puzzle | Section::Variation => new.value > old.value,
        Section::Daily => old.value == UNKNOWN_DAILY,
        Section::Drill => {
            let progress =
                |entry: &Entry| Drill::read(&entry.value).map(|it| (it.game_id, it.is_learnt, it.returns));
            progress(new) > progress(old)
        }
        Section::Side | Section::Friend => {
            let (old, new) = (Activity::from_line(&old.value)?, Activity::from_line(&new.value)?);
            match old.friend().zip(new.friend()) {
                // An unsent move gives way to the one that was sent.
                Some((one, other)) if other.settled > one.settled => {
                    new.game().moves().starts_with(&old.game().moves()[..one.settled])
                }
                _ => new.continues(&old) && !old.continues(&new),
            }
        }
        _ => false,
    })
}
