//! The tally, the ladder and the records, and what a move in the player's own game adds to them.

use super::activity::Activity;
use super::entry::{Entry, Section, YES};
use super::games::PastGame;
use super::record::Player;
use super::totals::GameResult;
use super::words::number;
use crate::ai::Opponent;
use crate::rules::{Outcome, Side};

/// What is special about the game that has just ended.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Earned {
    pub(crate) is_record: bool,
    /// The first win against this opponent, or the first without help. Against perfect only the second counts.
    pub(crate) is_first_win: bool,
}

/// `None` unless a win can take so many of a player's 21 discs.
pub(crate) fn record_entry(opponent: Opponent, discs: u32) -> Option<Entry> {
    let name = [opponent.number(), discs].map(|number| number.to_string()).join("/");
    (4..=21).contains(&discs).then(|| Entry::new(Section::Record, &name, YES))
}

pub(super) fn read_record(entry: &Entry) -> Option<(Opponent, u32)> {
    let (opponent, discs) = entry.name.split_once('/')?;
    Some((Opponent::numbered(number(opponent)?)?, number(discs)?))
}

fn shown(counts: [i64; 3]) -> [u32; 3] {
    counts.map(|count| count.try_into().unwrap_or(u32::MAX))
}

/// With how many discs the player has beaten the computer in their own game, if they have.
fn discs_of_win(activity: &Activity) -> Option<u32> {
    let (game, settings) = (activity.game(), activity.as_match()?.settings);
    (game.outcome() == Some(Outcome::Win(settings.computer()?.other())))
        .then(|| game.discs_of(settings.color))
}

impl Player {
    /// Red's wins, yellow's wins and the draws.
    pub(crate) fn tally(&self) -> [u32; 3] {
        shown(self.totals.tally)
    }

    /// The player's wins in games for two, and a guest's, whatever their colours were. The player was red first.
    pub(crate) fn seat_wins(&self) -> [u32; 2] {
        let [first, second, _] = shown(self.totals.seats);
        let [won, lost] = self.duels(None);
        [first.saturating_sub(won), second.saturating_sub(lost)]
    }

    /// Wins, losses and draws.
    pub(crate) fn results(&self, against: Opponent) -> [u32; 3] {
        shown(self.totals.ladder[against.index()])
    }

    /// The fewest discs that have beaten this opponent.
    pub(crate) fn record(&self, against: Opponent) -> Option<u32> {
        let records = self.list(Section::Record).filter_map(read_record);
        records.filter(|&(opponent, _)| opponent == against).map(|(_, discs)| discs).min()
    }

    /// Whether `activity` is a win against the computer that is faster than the record, with or without help.
    pub(crate) fn beats_record(&self, activity: &Activity) -> bool {
        let is_faster = |discs| self.record(activity.settings().opponent).is_none_or(|record| discs < record);
        discs_of_win(activity).is_some_and(is_faster)
    }

    /// Whether `activity` is the player's own game, and its end has been counted, here or elsewhere.
    pub(crate) fn has_counted(&self, activity: &Activity) -> bool {
        activity.as_match().is_some_and(|own| own.is_counted) || self.has_ended_elsewhere(activity)
    }

    /// What the move that was just made in `activity` will earn when it is noted.
    pub(crate) fn earned_by(&self, activity: &Activity) -> Earned {
        if discs_of_win(activity).is_none() || self.has_counted(activity) {
            return Earned::default();
        }
        let opponent = activity.settings().opponent;
        let is_record = !activity.is_helped() && self.beats_record(activity);
        let is_new = self.results(opponent)[0] == 0 && opponent != Opponent::PERFECT;
        Earned { is_record, is_first_win: self.record(opponent).is_none() && (is_record || is_new) }
    }

    /// Keeps `activity` after a move. A game of the player's own gets `new_id` at its first move, and goes into
    /// the log at its first end.
    pub(crate) fn note_move(&mut self, activity: &Activity, new_id: u64, today: u32) {
        let (mut kept, is_counted) = (activity.clone(), self.has_counted(activity));
        if let Some(own) = kept.as_match_mut() {
            own.id = if own.id == 0 { new_id } else { own.id };
            own.is_counted = is_counted || activity.is_over();
        }
        if let Some((own, outcome)) = kept.as_match().zip(kept.game().outcome()).filter(|_| !is_counted) {
            let opponent = own.settings.computer().map(|_| own.settings.opponent);
            if let Some(discs) = discs_of_win(activity).filter(|_| self.earned_by(activity).is_record) {
                record_entry(own.settings.opponent, discs).into_iter().for_each(|record| self.put(record));
            }
            let color = opponent.map_or(Side::ALL[usize::from(own.is_swapped)], |_| own.settings.color);
            if let (Outcome::Win(winner), None, 1..) = (outcome, opponent, own.settings.partner) {
                self.note_duel(own.id, own.settings.partner, winner != color);
            }
            let result = GameResult {
                opponent,
                color,
                outcome,
                is_in_tally: true,
                is_in_ladder: true,
                is_listed: true,
            };
            let (id, is_helped, moves) = (own.id, own.is_helped, kept.game().digits());
            self.put(PastGame { id, result, day: today, is_helped, mistake: None, moves }.entry());
        }
        self.note_attempt(&kept, today);
    }
}
