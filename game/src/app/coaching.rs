//! Starts and stops the coach's work, and steps through a review.

use super::store::Storage;
use super::stored::Switch;
use super::update::App;
use super::{Effect, Step, wording};
use crate::coach::{Hint, Review, Study};
use crate::text::Key;

/// What the coach is doing about the position on the board.
pub(super) enum Coaching {
    Idle,
    /// If it was not `asked` for, only its verdicts are shown.
    Hint {
        study: Study<Hint>,
        asked: bool,
        told: bool,
    },
    /// `shown` is the index of the move on the board. Until it is `settled`, the review may choose that.
    Review {
        study: Study<Review>,
        shown: usize,
        settled: bool,
    },
}

impl Coaching {
    /// Visits up to `nodes`, and says whether there is more to do.
    pub(super) fn advance(&mut self, nodes: u32) -> bool {
        match self {
            Self::Idle => false,
            Self::Hint { study, .. } => study.advance(nodes),
            Self::Review { study, .. } => study.advance(nodes),
        }
    }

    pub(super) fn take_news(&self) -> bool {
        match self {
            Self::Idle => false,
            Self::Hint { study, .. } => study.take_news(),
            Self::Review { study, .. } => study.take_news(),
        }
    }
}

impl<S: Storage> App<S> {
    pub(super) fn ask_hint(&mut self) {
        if self.round.turn().is_none() {
            return self.say(&[Key::GameOver]);
        }
        if self.round.is_computer_s_turn() {
            return self.say(&[Key::Thinking]);
        }
        self.round.helped = true;
        self.exchange.link_error = None;
        self.start_hint();
        if let Coaching::Hint { asked, told, .. } = &mut self.coaching {
            (*asked, *told) = (true, false);
        }
        self.tell_findings();
    }

    fn start_hint(&mut self) {
        if matches!(self.coaching, Coaching::Idle) {
            let study = Hint::study(self.computer.solver(), self.round.game.position());
            self.coaching = Coaching::Hint { study, asked: false, told: false };
            self.effects.push(Effect::Think);
        }
    }

    /// Brings the coach into line with the switches, which another tab may have changed too.
    pub(super) fn follow_switches(&mut self) {
        let [threats, verdicts] =
            [Switch::Threats, Switch::Verdicts].map(|switch| self.store.data().is_on(switch));
        // Whoever switches them off before their first move has had no help.
        self.round.helped |= (threats || verdicts) && self.round.is_worth_restoring();
        if !verdicts && matches!(self.coaching, Coaching::Hint { asked: false, .. }) {
            self.coaching = Coaching::Idle;
        } else if verdicts && self.round.is_person_s_turn() {
            self.start_hint();
        }
    }

    /// Speaks a hint that is ready, and turns a finished review to the move that matters most.
    pub(super) fn tell_findings(&mut self) {
        let words = match &mut self.coaching {
            Coaching::Hint { study, asked: true, told: told @ false } => {
                let Some(advice) = study.found().advice else { return };
                *told = true;
                wording::advice(advice, self.round.game.position().turn(), &self.catalog)
            }
            Coaching::Review { study, shown, settled: settled @ false } => {
                let review = study.found();
                if review.judged() < review.0.len() {
                    return;
                }
                (*shown, *settled) = (review.deciding_move().unwrap_or(*shown), true);
                wording::reviewed_move(&self.round, &review, *shown, &self.catalog)
            }
            _ => return,
        };
        self.effects.push(Effect::Say(words));
    }

    pub(super) fn open_review(&mut self) {
        if self.is_reviewing() {
            self.effects.push(Effect::ShowReview);
        } else if self.round.turn().is_none() {
            let study = Review::study(self.computer.solver(), &self.round.game);
            self.coaching =
                Coaching::Review { study, shown: self.round.game.moves().len() - 1, settled: false };
            self.exchange.link_error = None;
            self.say(&[Key::ReviewBegun]);
            self.effects.extend([Effect::Think, Effect::ShowReview]);
        }
    }

    pub(super) fn close_review(&mut self) {
        if self.is_reviewing() {
            self.coaching = Coaching::Idle;
            self.effects.push(Effect::Say(self.round.status(&self.catalog)));
        }
    }

    pub(crate) const fn is_reviewing(&self) -> bool {
        matches!(self.coaching, Coaching::Review { .. })
    }

    pub(super) fn step(&mut self, step: Step) {
        let Coaching::Review { study, shown, settled } = &mut self.coaching else { return };
        let review = study.found();
        let count = review.0.len();
        *shown = match step {
            Step::Back => shown.saturating_sub(1),
            Step::Forward => *shown + 1,
            Step::To(ply) => ply.saturating_sub(1),
            Step::NextMistake => {
                let mut round_about = (1..=count).map(|ahead| (*shown + ahead) % count);
                round_about.find(|&index| review.mistake(index).is_some()).unwrap_or(*shown)
            }
        }
        .min(count - 1);
        *settled = true;
        self.effects.push(Effect::Say(wording::reviewed_move(&self.round, &review, *shown, &self.catalog)));
    }

    /// Takes back the move under review, so that its player can choose again.
    pub(super) fn retry(&mut self) {
        if let Coaching::Review { shown, .. } = self.coaching {
            self.go_to(self.round.retry_point(shown), Key::Retrying, Key::NothingToUndo);
        }
    }
}
