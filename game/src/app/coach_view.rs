//! The hint and the review as the page shows them, and their marks on the board.

use super::board_view::Board;
use super::round::Round;
use super::wording;
use crate::coach::{Hint, Review};
use crate::solver::Verdict;
use crate::text::{Catalog, Key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HintView {
    pub(crate) text: String,
    /// The values of the `data-best` and `data-reason` hooks, once the hint is finished.
    pub(crate) answer: Option<(u8, &'static str)>,
}

impl HintView {
    pub(super) fn new(hint: &Hint, board: &mut Board, catalog: &Catalog) -> Self {
        let Some(advice) = hint.advice else {
            return Self { text: catalog.get(Key::HintPending).to_owned(), answer: None };
        };
        let position = board.game.position();
        (board.best, board.reason) = (position.landing(advice.column), advice.cells);
        let text = wording::advice(advice, position.turn(), catalog);
        Self { text, answer: Some((advice.column.number(), advice.reason.name())) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReviewView {
    pub(crate) moves: Vec<MoveView>,
    /// The move on the board, from 1.
    pub(crate) ply: usize,
    /// Who played where, what came of it, and the better move.
    pub(crate) sentences: [String; 3],
    /// How far the work has got, until it is done.
    pub(crate) progress: Option<String>,
    /// The name of the link to the tip for this move.
    pub(crate) tip: Option<&'static str>,
    pub(crate) has_other_mistakes: bool,
}

/// One bar of the plot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveView {
    /// Empty until the move is judged.
    pub(crate) text: String,
    /// The values of the `data-before` and `data-after` hooks, and who is winning then: a colour or `draw`.
    pub(crate) verdicts: Option<[&'static str; 3]>,
    pub(crate) is_mistake: bool,
}

impl ReviewView {
    pub(super) fn new(
        round: &Round,
        review: &Review,
        shown: usize,
        board: &mut Board,
        catalog: &Catalog,
    ) -> Self {
        board.game = round.game.first(shown + 1);
        let mistake = review.mistake(shown);
        if let Some(mistake) = mistake {
            let better = round.game.first(shown).position().landing(mistake.better.column);
            (board.best, board.reason) = (better, mistake.cells);
        }
        let (judged, count) = (review.judged(), review.0.len());
        Self {
            moves: (0..count).map(|index| MoveView::new(round, review, index, catalog)).collect(),
            ply: shown + 1,
            sentences: wording::review_parts(round, review, shown, catalog),
            progress: (judged < count)
                .then(|| catalog.fill(Key::ReviewProgress, &[&judged.to_string(), &count.to_string()])),
            tip: mistake.map(|mistake| mistake.tip.anchor()),
            has_other_mistakes: (0..count).any(|index| index != shown && review.mistake(index).is_some()),
        }
    }
}

impl MoveView {
    fn new(round: &Round, review: &Review, index: usize, catalog: &Catalog) -> Self {
        let player = round.game.first(index).position().turn();
        let leader = |verdict| match verdict {
            Verdict::Win => player.name(),
            Verdict::Draw => verdict.name(),
            Verdict::Loss => player.other().name(),
        };
        Self {
            text: review.0[index]
                .map(|_| wording::reviewed_move(round, review, index, catalog))
                .unwrap_or_default(),
            verdicts: review.0[index]
                .map(|judged| [judged.before.name(), judged.after.name(), leader(judged.after)]),
            is_mistake: review.mistake(index).is_some(),
        }
    }
}
