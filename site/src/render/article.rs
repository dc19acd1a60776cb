//! The guide's pages and its contents, as `templates/learn.html` needs them.

use game::Catalog;

use super::blocks::BlockWriter;
use super::phrase::{attribute, write_text};
use crate::content::{Direction, Fence, Page, ids};
use crate::locale::Language;

pub(crate) struct Article<'a> {
    pub(super) page: &'a Page,
    pub(super) id: String,
    /// Of the title's own `{#name}`.
    pub(super) title_id: Option<String>,
    /// All that follows the title.
    pub(crate) html: String,
    /// Its id, then those of the headings, boards and footnotes in it.
    pub(crate) places: Vec<String>,
    direction: Direction,
}

impl Article<'_> {
    pub(super) fn quizzes(&self) -> impl Iterator<Item = &Fence> {
        self.page.body.boards.iter().filter(|board| board.is_quiz)
    }

    /// The `dir` attribute for an element that holds `text`, if it needs one.
    pub(super) fn dir(&self, text: &str) -> String {
        self.direction.differing_for(text).map(|own| attribute("dir", own.attribute())).unwrap_or_default()
    }

    /// `text` as HTML that keeps its own direction among other words.
    pub(super) fn isolated(&self, text: &str) -> String {
        let (dir, mut html) = (self.dir(text), String::new());
        write_text(&mut html, text);
        if dir.is_empty() { html } else { format!("<bdi{dir}>{html}</bdi>") }
    }
}

/// The pages of one language, with their boards numbered from 1 throughout.
pub(crate) fn render_all<'a>(pages: &'a [Page], language: &Language, text: &Catalog) -> Vec<Article<'a>> {
    let mut boards_before = 0;
    let article = |page: &'a Page| {
        let (id, mut html) = (ids::of(&page.name), String::new());
        let title_id = page.body.title_name.as_ref().map(|(name, _)| ids::of(name));
        let places = [id.clone()].into_iter().chain(title_id.clone()).collect();
        let mut writer = BlockWriter { page, text, boards_before, places };
        writer.write(&mut html, &page.body.blocks);
        boards_before += page.body.boards.len();
        Article {
            page,
            id,
            title_id,
            html,
            places: writer.places,
            direction: Direction::of_language(language),
        }
    };
    pages.iter().map(article).collect()
}

/// For the wasm, a line for each board of a language: its page's id, its own, and its script.
pub(super) fn figures(pages: &[Article]) -> String {
    let boards = pages.iter().flat_map(|it| it.page.body.boards.iter().map(|fence| (&it.id, fence)));
    let lines = boards.zip(1..).map(|((page, fence), number)| {
        let played: Vec<u8> = fence.steps.iter().map(|step| step.column).collect();
        format!("{page} board:{number} {}\n", fence.diagram.script(&played, &fence.grades))
    });
    lines.collect()
}
