//! The coach's work on the one position that the study board shows.

use crate::app::board::{Board, hint_words, review_words};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::jobs::{Job, Priority};
use crate::app::measuring::Measuring;
use crate::coach::{Comment, Study};
use crate::rules::Game;
use crate::text::Catalog;

pub(super) struct Insight {
    game: Game,
    comment: Job<Study<Comment>>,
    distances: Option<Measuring>,
    /// What has been said of the last move.
    spoken: String,
}

impl Insight {
    pub(super) fn begin(game: Game, spoken: String, context: &mut Context) -> Self {
        let comment = context.start(Priority::Coach, Comment::study(context.computer.solver(), &game));
        let distances = game.outcome().is_none().then(|| Measuring::begin(game.position(), context));
        Self { game, comment, distances, spoken }
    }

    pub(super) fn found(&self) -> Comment {
        *self.comment.borrow().found()
    }

    /// Why the last move is good, if there is something to see; or else what came of it, once that is known.
    pub(super) fn words(&self, catalog: &Catalog) -> Option<String> {
        let (comment, player) = (self.found(), self.game.position().turn().other());
        let reason = comment.reason.map(|reason| hint_words::advice(reason, player, catalog));
        reason.or_else(|| Some(review_words::result(&self.game, comment.judgement?, catalog)))
    }

    /// Adds `words` to what has been said, unless they are the same.
    pub(super) fn tell(&mut self, words: String, context: &mut Context) {
        if words != self.spoken {
            context.ask(Effect::SayNext(words.clone()));
            self.spoken = words;
        }
    }

    pub(super) fn mark_columns(&self, board: &mut Board) {
        board.verdicts = self.found().verdicts;
        board.distances = self.distances.as_ref().map(Measuring::found).unwrap_or_default();
    }
}
