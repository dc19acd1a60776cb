//! What the study board's panel shows, and what its controls send.

use super::tree::Row;
use crate::app::board::{Step, review_words};
use crate::coach;
use crate::player::activity::Activity;
use crate::rules::{Column, Game, Side};
use crate::solver::Verdict;
use crate::text::Catalog;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Open,
    Step(Step),
    /// A move of a variation, or a try while a better move is sought.
    Column(Column),
    /// Leave a variation for the move at which it began.
    MainLine,
    /// Go to a move in a row of the move list.
    ToMove {
        row: usize,
        ply: usize,
    },
    NextMistake,
    ToLesson,
    ToDecidingMove,
    /// Play out what follows from the move on the board.
    Show,
    /// Let the player look for a better move than the mistake on the board.
    Ask,
    Reveal,
    /// Leave the question, or else the review.
    Escape,
    /// Play on from the move under review.
    Retry,
    /// Show or hide the buttons behind the main one.
    More,
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReviewView {
    /// For the line above the board.
    pub(crate) heading: String,
    pub(crate) moves: Vec<MoveView>,
    /// The game's move under review, from 1, or the one after which the variation on the board began.
    pub(crate) ply: u32,
    /// The moves up to the one under review.
    pub(crate) shown: Game,
    /// The move list.
    pub(crate) rows: Vec<Row>,
    /// What was played, and what came of it.
    pub(crate) sentences: [String; 2],
    /// The values of the `data-lesson` and `data-line` hooks.
    pub(crate) lesson: Option<(u32, String)>,
    /// The move that decided the game, from 1.
    pub(crate) deciding: Option<u32>,
    /// The value of the `data-question` hook.
    pub(crate) question: Option<&'static str>,
    /// How far the work has got, until it is done.
    pub(crate) progress: Option<String>,
    pub(crate) summary: Option<String>,
    /// The name of the link to the tip for this move. Only a mistake has one.
    pub(crate) tip: Option<&'static str>,
    pub(crate) can_show: bool,
    pub(crate) can_retry: bool,
    pub(crate) has_other_mistakes: bool,
    /// The one thing to do at this step.
    pub(crate) lead: Event,
    pub(crate) shows_more: bool,
}

/// One bar of the plot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveView {
    /// Empty until the move is judged.
    pub(crate) text: String,
    /// The values of the `data-before` and `data-after` hooks, and who is winning then: a colour or `draw`.
    pub(crate) verdicts: Option<[&'static str; 3]>,
    /// What stands above the bar: `lesson`, `deciding`, or `mistake` for any other.
    pub(crate) mark: Option<&'static str>,
}

impl MoveView {
    pub(super) fn new(activity: &Activity, review: &coach::Review, index: usize, catalog: &Catalog) -> Self {
        let player = Side::ALL[index % 2];
        let leader = |verdict| match verdict {
            Verdict::Win => player.name(),
            Verdict::Draw => verdict.name(),
            Verdict::Loss => player.other().name(),
        };
        let judged = review.moves[index];
        Self {
            text: judged
                .map(|_| review_words::whole_move(activity, review, index, catalog))
                .unwrap_or_default(),
            verdicts: judged.map(|judged| [judged.before.name(), judged.after.name(), leader(judged.after)]),
            mark: match review.lesson_at(index) {
                Some(_) => Some("lesson"),
                None if review.deciding_move() == Some(index) => Some("deciding"),
                None => review.mistake(index).map(|_| "mistake"),
            },
        }
    }
}
