//! A proven `board` block as HTML: the board, its text alternative, and its claims in words.

use askama::Template;
use game::ColumnView;

use crate::edition::Words;
use crate::fence::Fence;
use crate::labels::{Labels, fill};

#[derive(Template)]
#[template(path = "figure.html")]
struct Figure<'a> {
    number: usize,
    labels: &'a Labels,
    fence: &'a Fence,
    columns: [ColumnView; 7],
    alternative: String,
    /// Whose turn it is, or how the game ended.
    standing: &'a str,
    claims: String,
}

/// `number` tells it from the language's other boards.
pub(crate) fn render(fence: &Fence, number: usize, words: &Words) -> String {
    let (labels, game) = (&words.labels, &fence.diagram.game);
    let columns = fence.diagram.columns(&words.catalog);
    let standing = match (game.side_to_move(), game.result()) {
        (Some("red"), _) => &labels.red_to_move,
        (Some(_), _) => &labels.yellow_to_move,
        (_, Some("red")) => &labels.red_has_won,
        (_, Some("yellow")) => &labels.yellow_has_won,
        _ => &labels.is_drawn,
    };
    let (alternative, claims) = (alternative(&columns, labels), claims(fence, words));
    Figure { number, labels, fence, columns, alternative, standing, claims }.to_string()
}

/// The columns that have something to tell, named as the game names them, and then the rings.
fn alternative(columns: &[ColumnView], labels: &Labels) -> String {
    let has_discs = columns.iter().any(|column| column.cells[0].disc.is_some());
    let mut sentences = vec![if has_discs { labels.position.clone() } else { labels.empty_board.clone() }];
    for column in columns {
        if column.verdict.is_some() || column.cells.iter().any(|cell| cell.disc.or(cell.threat).is_some()) {
            sentences.push(format!("{}.", column.label));
        }
    }
    for column in columns {
        for cell in column.cells.iter().filter(|cell| cell.winning || cell.mark.is_some()) {
            let (column, row) = (column.number.to_string(), cell.row.to_string());
            sentences.push(fill(&labels.ring, &[("column", &column), ("row", &row)]));
        }
    }
    sentences.join(" ")
}

fn claims(fence: &Fence, Words { labels, catalog, .. }: &Words) -> String {
    let outcome =
        fence.outcome.filter(|_| fence.diagram.game.result().is_none()).map(|outcome| match outcome {
            "red" => labels.red_will_win.clone(),
            "yellow" => labels.yellow_will_win.clone(),
            _ => labels.will_be_drawn.clone(),
        });
    let pace = fence.win_in.map(|moves| fill(&labels.quickest, &[("moves", &catalog.moves(moves))]));
    let columns: Vec<String> = fence.best.iter().map(u8::to_string).collect();
    let best = match &columns[..] {
        [] => None,
        [only] => Some(fill(&labels.best_column, &[("column", only)])),
        several => Some(fill(&labels.best_columns, &[("columns", &several.join(&labels.list_separator))])),
    };
    [outcome, best, pace].into_iter().flatten().collect::<Vec<_>>().join(" ")
}
