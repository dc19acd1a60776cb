//! One page's file, read: its title, its Markdown, its proven boards and its images.

use std::mem::take;
use std::path::Path;

use super::fence::Fence;
use super::image::{self, Image};
use super::markdown::{Direction, FrontMatter, Kind, Node, plain_text, read_blocks, set_directions, visit};
use super::names;
use super::proofs::Proofs;
use crate::input::{Problems, Source, find_file, is_data_url, limits};

#[derive(Debug, Default)]
pub(crate) struct Document {
    /// Plain text.
    pub(crate) title: String,
    /// The title's own `{#name}`, and its offset.
    pub(crate) title_name: Option<(String, usize)>,
    /// Plain text.
    pub(crate) description: String,
    /// Nothing else of a draft is read.
    pub(super) is_draft: bool,
    /// All that follows the title.
    pub(crate) blocks: Vec<Node>,
    pub(crate) boards: Vec<Fence>,
}

/// Reads the pages of one language.
pub(super) struct DocumentReader<'a> {
    content: &'a Path,
    direction: Direction,
    proofs: &'a mut Proofs,
    boards: usize,
    image_bytes: usize,
}

impl<'a> DocumentReader<'a> {
    pub(super) fn new(content: &'a Path, direction: Direction, proofs: &'a mut Proofs) -> Self {
        Self { content, direction, proofs, boards: 0, image_bytes: 0 }
    }

    /// `needs_title` is `false` for a section's index, which can go by its folder's name.
    pub(super) fn read(&mut self, source: &Source, needs_title: bool, problems: &mut Problems) -> Document {
        let (matter, end) = FrontMatter::read(source, problems);
        let (is_faulty, matter) = (matter.is_none(), matter.unwrap_or_default());
        let one_line = |text: &Option<String>| {
            Vec::from_iter(text.iter().flat_map(|it| it.split_ascii_whitespace())).join(" ")
        };
        let (title, description) = (one_line(&matter.title), one_line(&matter.description));
        let mut page = Document { title, description, is_draft: matter.is_draft(), ..Document::default() };
        if page.is_draft {
            return page;
        }
        let Some(blocks) = read_blocks(source, end, problems) else { return page };
        page.blocks = blocks;
        page.take_title(source, problems);
        if page.title.is_empty() && needs_title && !is_faulty {
            let cause = "a page must begin with its title: `#`, a plain space, then the words";
            source.report(page.blocks.first().map_or(0, |first| first.offset), cause, problems);
        }
        let may_prove = self.count_boards(&mut page.blocks, source, problems);
        visit(&mut page.blocks, &mut |node| match &node.kind {
            Kind::BoardText(text) if may_prove => {
                page.boards.push(self.board(text, node.offset, source, problems));
                node.kind = Kind::Board(page.boards.len() - 1);
            }
            Kind::ImageLink { .. } => self.image(node, source, problems),
            _ => {}
        });
        set_directions(&mut page.blocks, self.direction);
        page
    }

    /// Gives `false` if the page passes the limit.
    fn count_boards(&mut self, blocks: &mut [Node], source: &Source, problems: &mut Problems) -> bool {
        visit(blocks, &mut |node| {
            if let Kind::BoardText(_) = node.kind {
                self.boards += 1;
                if self.boards == limits::BOARDS + 1 {
                    let cause = format!("more than {} boards in one language", limits::BOARDS);
                    source.report_limit(node.offset, cause, problems);
                }
            }
        });
        self.boards <= limits::BOARDS
    }

    fn board(&mut self, text: &str, offset: usize, source: &Source, problems: &mut Problems) -> Fence {
        // Editors put direction marks at the start of a line, where TOML takes none.
        let keys: String =
            text.split_inclusive('\n').map(|line| line.trim_start_matches(game::is_invisible)).collect();
        let mut fence = Fence::read(source, source.line(offset), &keys, self.proofs, problems);
        fence.phrases_mut().for_each(|phrase| phrase.set_direction(self.direction));
        fence
    }

    fn image(&mut self, node: &mut Node, source: &Source, problems: &mut Problems) {
        let Kind::ImageLink { link, title } = &node.kind else { return };
        let alt = plain_text(&take(&mut node.children));
        if let Some(cause) = find_file(self.content, &source.path, link).err().filter(|_| !is_data_url(link))
        {
            source.warn(node.offset, image::fault(link, cause), problems);
            return node.kind = Kind::Text(alt);
        }
        if alt.trim().is_empty() {
            let cause = "has no text alternative, so a screen reader passes it over";
            source.warn(node.offset, image::fault(link, cause), problems);
        }
        if self.image_bytes > limits::ALL_IMAGE_BYTES {
            return;
        }
        match image::inline(self.content, &source.path, link) {
            Ok((address, size)) => {
                self.image_bytes += address.len();
                node.kind = Kind::Image(Box::new(Image { address, size, alt, title: title.clone() }));
            }
            Err(cause) => source.report(node.offset, image::fault(link, &cause), problems),
        }
        if self.image_bytes > limits::ALL_IMAGE_BYTES {
            let cause = format!("more than {} bytes of images in one language", limits::ALL_IMAGE_BYTES);
            source.report_limit(node.offset, cause, problems);
        }
    }
}

impl Document {
    /// A first heading is the title, unless the front matter has another.
    fn take_title(&mut self, source: &Source, problems: &mut Problems) {
        let Some(Node { kind: Kind::Heading { name, .. }, children, offset, .. }) = self.blocks.first_mut()
        else {
            return;
        };
        let heading = plain_text(children);
        if !self.title.is_empty() && names::of_heading(&self.title) != names::of_heading(&heading) {
            return;
        }
        visit(children, &mut |node| {
            if let Kind::FootnoteMark { .. } = node.kind {
                source.report(
                    node.offset,
                    "a title can have no footnote; put its mark in the text",
                    problems,
                );
            }
        });
        (self.title, self.title_name) = (heading, name.take().map(|name| (name, *offset)));
        self.blocks.remove(0);
    }
}
