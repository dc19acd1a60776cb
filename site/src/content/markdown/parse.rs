//! Builds the tree from pulldown-cmark's events.

use std::ops::Range;

use pulldown_cmark::{Alignment, CodeBlockKind, Event, LinkType, Options, Parser, Tag};

use super::slips::{self, Slip};
use super::tidied::{LINE_OF_HTML, Tidied, without_filler};
use super::tree::{Kind, Node, visit};
use super::typing;
use crate::input::{Problems, Source, limits};

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_GFM);

/// The blocks of `source` from the offset `start`. `None` if they are nested too deeply.
pub(super) fn blocks(source: &Source, start: usize, problems: &mut Problems) -> Option<Vec<Node>> {
    build(source, &typing::tidy_blocks(&source.text, start), OPTIONS, problems)
}

/// All of `source` as the inside of one paragraph.
pub(super) fn inline(source: &Source, problems: &mut Problems) -> Vec<Node> {
    let blocks = build(source, &typing::tidy_inline(&source.text), Options::ENABLE_STRIKETHROUGH, problems);
    blocks.into_iter().flatten().flat_map(|paragraph| paragraph.children).collect()
}

fn build(source: &Source, tidied: &Tidied, options: Options, problems: &mut Problems) -> Option<Vec<Node>> {
    let mut builder = Builder {
        source,
        tidied,
        problems,
        done: Vec::new(),
        open: Vec::new(),
        columns: Vec::new(),
        is_code_indented: false,
    };
    for (event, range) in Parser::new_ext(&tidied.text, options).into_offset_iter() {
        builder.take(event, range.clone());
        // A paragraph and an item add no depth to the quotation or the list that they are in.
        let nested = builder.open.iter().filter(|node| !matches!(node.kind, Kind::Paragraph | Kind::Item));
        if builder.open.len() > limits::NESTING && nested.count() > limits::NESTING {
            let cause = format!("nested more than {} deep", limits::NESTING);
            source.report_limit(tidied.typed_offset(range.start), cause, problems);
            return None;
        }
    }
    Some(builder.done)
}

struct Builder<'a> {
    source: &'a Source,
    tidied: &'a Tidied<'a>,
    problems: &'a mut Problems,
    done: Vec<Node>,
    /// Outermost first.
    open: Vec<Node>,
    /// Of the last table.
    columns: Vec<Alignment>,
    /// Of the last code block.
    is_code_indented: bool,
}

impl Builder<'_> {
    fn take(&mut self, event: Event, range: Range<usize>) {
        let offset = self.tidied.typed_offset(range.start);
        let kind = match event {
            Event::Start(tag) => {
                let node = self.begin(tag, range, offset);
                return self.open.push(node);
            }
            Event::End(_) => return self.end(range),
            Event::Text(text) | Event::Html(text) => return self.add_text(&text, range, offset),
            Event::Code(code) => {
                self.report(slips::in_code_span(&self.tidied.text[range]), offset);
                Kind::Code(without_filler(&code))
            }
            Event::InlineHtml(html) if *html == *LINE_OF_HTML => return,
            Event::InlineHtml(html) => Kind::Html(without_filler(&html)),
            Event::FootnoteReference(label) => {
                Kind::FootnoteMark { label: without_filler(&label), number: 0, nth: 0 }
            }
            Event::SoftBreak => Kind::SoftBreak,
            Event::HardBreak => Kind::Break,
            Event::Rule => Kind::Rule,
            Event::TaskListMarker(is_done) => Kind::Task { is_done },
            Event::InlineMath(text) | Event::DisplayMath(text) => Kind::Text(text.into_string()),
        };
        self.siblings().push(Node::new(kind, offset));
    }

    fn siblings(&mut self) -> &mut Vec<Node> {
        self.open.last_mut().map_or(&mut self.done, |parent| &mut parent.children)
    }

    fn begin(&mut self, tag: Tag, range: Range<usize>, mut offset: usize) -> Node {
        let markup = &self.tidied.text[range.clone()];
        let find = |sign: &str, skip: usize| {
            markup.rfind(sign).map_or(offset, |found| self.tidied.typed_offset(range.start + found + skip))
        };
        let kind = match tag {
            Tag::Heading { level, .. } => Kind::Heading { level: level as usize, name: None },
            Tag::BlockQuote(kind) => kind.map_or(Kind::Quote, Kind::Callout),
            Tag::CodeBlock(kind) => {
                self.is_code_indented = kind.is_indented();
                match kind {
                    CodeBlockKind::Fenced(info) => self.code_block(&without_filler(&info), offset),
                    CodeBlockKind::Indented => self.code_block("", offset),
                }
            }
            Tag::HtmlBlock => Kind::Html(String::new()),
            Tag::List(first) => Kind::List(first),
            Tag::Item => Kind::Item,
            Tag::FootnoteDefinition(label) => Kind::Footnote { label: without_filler(&label), marks: 0 },
            Tag::Table(columns) => {
                self.columns = columns;
                Kind::Table
            }
            Tag::TableHead => Kind::Row { is_head: true },
            Tag::TableRow => Kind::Row { is_head: false },
            Tag::TableCell => {
                let column = self.siblings().len();
                Kind::Cell(self.columns.get(column).copied().unwrap_or(Alignment::None))
            }
            Tag::Emphasis => Kind::Emphasis,
            Tag::Strong => Kind::Strong,
            Tag::Strikethrough => Kind::Struck,
            Tag::Link { link_type, dest_url, title, .. } => {
                offset = find("](", 2);
                let scheme = if link_type == LinkType::Email { "mailto:" } else { "" };
                Kind::Link {
                    address: scheme.to_owned() + &without_filler(&dest_url),
                    title: without_filler(&title),
                }
            }
            Tag::Image { dest_url, title, .. } => {
                offset = find("](", 2);
                Kind::ImageLink { link: without_filler(&dest_url), title: without_filler(&title) }
            }
            _ => Kind::Paragraph,
        };
        Node::new(kind, offset)
    }

    fn code_block(&mut self, info: &str, offset: usize) -> Kind {
        let mut words = info.split_whitespace();
        let language = words.next().unwrap_or_default();
        if !language.eq_ignore_ascii_case("board") {
            return Kind::CodeBlock { language: language.to_owned(), text: String::new() };
        }
        if words.next().is_some() {
            let cause = "the words after ```board are left out; a board's keys go on the lines below";
            self.source.warn(offset, cause, self.problems);
        }
        Kind::BoardText(String::new())
    }

    fn add_text(&mut self, read: &str, range: Range<usize>, offset: usize) {
        let tidied = self.tidied;
        match self.open.last_mut().map(|parent| &mut parent.kind) {
            Some(Kind::CodeBlock { text, .. } | Kind::BoardText(text)) => {
                return text.push_str(tidied.as_typed(range, read));
            }
            Some(Kind::Html(html)) => return html.push_str(&without_filler(read)),
            _ => {}
        }
        let begins_line = self.open.last().is_some_and(|parent| {
            let last = parent.children.last().map(|last| &last.kind);
            matches!(parent.kind, Kind::Paragraph | Kind::Item)
                && matches!(last, None | Some(Kind::SoftBreak))
        });
        let (before, rest) = tidied.text.split_at(range.start);
        self.report(slips::in_text(before, rest, begins_line), offset);
        // An edit that is still in the text made no markup.
        let words = if tidied.has_additions(range.clone()) { tidied.as_typed(range, read) } else { read };
        match self.siblings().last_mut() {
            Some(Node { kind: Kind::Text(text), .. }) => text.push_str(words),
            _ if words.is_empty() => {}
            _ => self.siblings().push(Node::new(Kind::Text(words.to_owned()), offset)),
        }
    }

    fn end(&mut self, range: Range<usize>) {
        let Some(mut node) = self.open.pop() else { return };
        match &node.kind {
            Kind::CodeBlock { language, text } => self.check_code(language, text, range, node.offset),
            Kind::Html(html) => {
                node = Node::with(Kind::Paragraph, node.offset, self.inside_html(html, node.offset))
            }
            Kind::Heading { .. } => self.name_heading(&mut node, range),
            Kind::Item | Kind::Cell(_) => node.children = with_words_grouped(node.children),
            _ => {}
        }
        self.siblings().push(node);
    }

    /// Takes `{#name}` off its end. The parser's own option would drop any braces there, such as `{3, 6}`.
    fn name_heading(&mut self, heading: &mut Node, range: Range<usize>) {
        let (Kind::Heading { name, .. }, Some(Node { kind: Kind::Text(text), .. })) =
            (&mut heading.kind, heading.children.last_mut())
        else {
            return;
        };
        let Some((words, rest)) = text.rsplit_once('{') else { return };
        let offset = self.tidied.typed_offset(range.start + self.tidied.text[range].rfind('{').unwrap_or(0));
        let inside = rest.replace(game::is_invisible, "");
        let parts: Vec<&str> =
            inside.trim_end().strip_suffix('}').unwrap_or_default().split_whitespace().collect();
        *name = parts
            .iter()
            .rev()
            .find_map(|part| part.strip_prefix('#').filter(|it| !it.is_empty()))
            .map(str::to_owned);
        let has_class = parts
            .iter()
            .any(|part| part.strip_prefix('.').is_some_and(|it| it.starts_with(char::is_alphabetic)));
        if name.is_some() || has_class {
            if has_class || parts.len() > 1 {
                self.source.warn(offset, "all but one #name is left out of a heading's { }", self.problems);
            }
            heading.offset = offset;
            text.truncate(words.len());
        } else if inside.starts_with('#') {
            self.source.warn(
                offset,
                "a heading's {#name} must end its line; this one is shown as text",
                self.problems,
            );
        }
    }

    fn check_code(&mut self, language: &str, code: &str, range: Range<usize>, offset: usize) {
        let markup = self.tidied.text[range].trim_end();
        if self.is_code_indented {
            return self.report(slips::in_indented_code(code), offset);
        }
        self.report(slips::in_fenced_code(language, code), offset);
        if !markup.ends_with("```") && !markup.ends_with("~~~") {
            self.source.warn(
                offset,
                "this code has no closing ```, so all that follows is code",
                self.problems,
            );
        }
    }

    /// An HTML block is a line of tags, or a comment and whatever follows it on its last line.
    fn inside_html(&mut self, html: &str, offset: usize) -> Vec<Node> {
        let mut rest = html.trim_start();
        while let Some(comment) = rest.strip_prefix("<!").filter(|rest| rest.starts_with("--")) {
            let Some((_, after)) = comment.split_once("-->") else {
                self.source.report(offset, slips::OPEN_COMMENT, self.problems);
                return Vec::new();
            };
            rest = after.trim_start();
        }
        let line = self.source.line(offset) + html[..html.len() - rest.len()].matches('\n').count();
        let mut nodes = inline(&self.source.part(rest.trim_end(), line), self.problems);
        let start = self.source.offset(line);
        let end = self.source.offset(line + 1);
        let start = start + self.source.text[start..end].find(rest.trim_end()).unwrap_or(0);
        visit(&mut nodes, &mut |node| node.offset = (start + node.offset).min(self.source.text.len()));
        nodes
    }

    fn report(&mut self, slip: Option<Slip>, offset: usize) {
        match slip {
            Some(Slip::Error(cause)) => self.source.report(offset, cause, self.problems),
            Some(Slip::Warning(cause)) => self.source.warn(offset, cause, self.problems),
            None => {}
        }
    }
}

fn with_words_grouped(nodes: Vec<Node>) -> Vec<Node> {
    let mut blocks: Vec<Node> = Vec::new();
    for node in nodes {
        match blocks.last_mut() {
            _ if node.kind.is_block() => blocks.push(node),
            Some(Node { kind: Kind::Words, children, .. }) => children.push(node),
            _ => blocks.push(Node::with(Kind::Words, node.offset, vec![node])),
        }
    }
    blocks
}
