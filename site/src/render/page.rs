//! One language's `index.html`: the values that `templates/page.html` and its parts can use.

use askama::Template;
use game::{Action, Catalog, Goal, Key, LONGEST_PUZZLE, Switch, View};

use super::article::{self, Article};
use super::inline::Inline;
use super::ladder::{self, Rung};
use super::{figure, phrase};
use crate::content::{Content, Edition};
use crate::locale::{Language, Translation};

#[derive(Template)]
#[template(path = "page.html")]
struct PageTemplate<'a> {
    inline: &'a Inline,
    course: &'a str,
    language: &'a Language,
    languages: Vec<&'a Language>,
    /// Where the site is published.
    address: Option<&'a str>,
    /// Light and dark.
    backgrounds: [String; 2],
    text: &'a Catalog,
    pages: Vec<Article<'a>>,
    view: View,
    /// The labels of the view's scores, in their order.
    score_labels: [&'a str; 4],
    seat_labels: [String; 2],
    ladder: Vec<Rung<'a>>,
    /// These four are packed for the wasm.
    strings: String,
    puzzles: String,
    guide_index: String,
    figures: String,
    puzzle_count: usize,
    /// The name of each length of puzzle and then of the defences, and how many there are of it.
    groups: Vec<(String, usize)>,
}

/// The page without its last lines, which hold the build's hash.
pub(super) fn render(content: &Content, edition: &Edition, inline: &Inline) -> String {
    let Translation { language, catalog: text } = &edition.translation;
    let puzzles = &content.puzzles;
    let wins = |moves| {
        (text.fill(Key::PuzzleLength, &[&text.moves(moves)]), puzzles.count(|goal| goal == Goal::Win(moves)))
    };
    let defences = (text[Key::Defences].to_owned(), puzzles.count(|goal| matches!(goal, Goal::Defend(_))));
    let pages = article::render_all(&edition.pages, language, text);
    let page = PageTemplate {
        inline,
        course: &content.course,
        language,
        languages: content.editions.iter().map(|edition| &edition.translation.language).collect(),
        address: content.settings.address.as_deref(),
        backgrounds: content.settings.backgrounds(),
        text,
        guide_index: pages.iter().map(|page| page.places.join(" ")).collect::<Vec<_>>().join("\n"),
        figures: article::figures(&pages),
        pages,
        puzzle_count: puzzles.len(),
        view: View::first(text),
        score_labels: [Key::RedWins, Key::YellowWins, Key::Draws, Key::Fastest].map(|key| &text[key]),
        seat_labels: ["1", "2"].map(|number| text.fill(Key::Seat, &[number])),
        ladder: ladder::rungs(text),
        strings: text.packed(),
        puzzles: puzzles.packed(),
        groups: (1..=LONGEST_PUZZLE).map(wins).chain([defences]).collect(),
    };
    page.to_string()
}
