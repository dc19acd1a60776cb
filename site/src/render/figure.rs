//! A proven `board` block as HTML: the board, its claims in words, and its steps or its answer.

use askama::Template;
use game::{Action, Catalog, ColumnView, Key, turn_or_result};

use super::phrase;
use crate::content::{Fence, Mark};

#[derive(Template)]
#[template(path = "figure.html")]
struct Figure<'a> {
    number: usize,
    text: &'a Catalog,
    fence: &'a Fence,
    columns: [ColumnView; 7],
    claims: String,
    steps: Vec<StepWords<'a>>,
}

struct StepWords<'a> {
    side: &'static str,
    played: String,
    /// Its name in the styles, and its words.
    mark: Option<(&'static str, &'a str)>,
    /// Markup.
    comment: String,
    /// How the game has ended, if it has.
    end: Option<&'a str>,
}

/// `number` tells it from the language's other boards.
pub(super) fn render(fence: &Fence, number: usize, text: &Catalog) -> String {
    let (columns, claims, steps) = (fence.diagram.columns(text), claims(fence, text), steps(fence, text));
    Figure { number, text, fence, columns, claims, steps }.to_string()
}

fn steps<'a>(fence: &Fence, text: &'a Catalog) -> Vec<StepWords<'a>> {
    let games_before = [&fence.diagram.game].into_iter().chain(fence.steps.iter().map(|step| &step.game));
    let words = fence.steps.iter().zip(games_before).map(|(step, before)| {
        let side = before.side_to_move().unwrap_or_default();
        let name = &text[if side == "red" { Key::RedSide } else { Key::YellowSide }];
        StepWords {
            side,
            played: text.fill(Key::StepPlayed, &[name, &step.column.to_string()]),
            mark: step.mark.map(|mark| match mark {
                Mark::Best => ("good", &text[Key::BestStep]),
                Mark::Mistake => ("bad", &text[Key::MistakenStep]),
                Mark::Blunder => ("bad", &text[Key::Blunder]),
            }),
            comment: phrase::html(&step.comment),
            end: step.game.result().map(|_| turn_or_result(&step.game, text)),
        }
    });
    words.collect()
}

/// As in the answers that are printed after the lessons.
pub(super) fn claims(fence: &Fence, text: &Catalog) -> String {
    let outcome =
        fence.outcome.filter(|_| fence.diagram.game.result().is_none()).map(|outcome| match outcome {
            "red" => text[Key::RedWillWin].to_owned(),
            "yellow" => text[Key::YellowWillWin].to_owned(),
            _ => text[Key::WillBeDrawn].to_owned(),
        });
    let pace = fence.win_in.map(|moves| text.fill(Key::Quickest, &[&text.moves(moves)]));
    let columns: Vec<String> = fence.best.iter().map(u8::to_string).collect();
    let best = match &columns[..] {
        [] => None,
        [only] => Some(text.fill(Key::BestColumn, &[only])),
        several => Some(text.fill(Key::BestColumns, &[&several.join(&text[Key::ListSeparator])])),
    };
    [outcome, best, pace].into_iter().flatten().collect::<Vec<_>>().join(" ")
}
