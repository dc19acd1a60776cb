//! The HTML that a page may use. Comments are hidden, wrappers are seen through, everyday tags become what Markdown
//! has for them, and the rest is text.

use std::collections::BTreeSet;
use std::mem::take;

use game::is_invisible;

use super::direction::Direction;
use super::tag::{self, Tag};
use super::tree::{Kind, Node, plain_text};
use crate::input::{Problems, Source, limits};

/// Leaving out any other, such as `hidden` or `style`, may change what the author meant.
const EXPECTED_ATTRIBUTES: &str =
    "dir align lang markdown open clear src alt title href width height start target rel id";

pub(super) struct HtmlReader<'a> {
    source: &'a Source,
    problems: &'a mut Problems,
    /// The tags that have been warned of: once in a page is enough.
    warned: BTreeSet<String>,
}

/// The elements that tags have opened among the children of one node.
#[derive(Default)]
struct Nest {
    done: Vec<Node>,
    /// Each with its tag's name.
    open: Vec<(String, Node)>,
}

impl Nest {
    fn innermost(&mut self) -> &mut Vec<Node> {
        self.open.last_mut().map_or(&mut self.done, |(_, node)| &mut node.children)
    }

    fn close(&mut self) {
        match self.open.pop().map(|(_, node)| node) {
            // A span with no direction adds nothing.
            Some(Node { kind: Kind::Words, children, .. }) => self.innermost().extend(children),
            Some(Node { kind: Kind::Code(_), children, offset, .. }) => {
                self.innermost().push(Node::new(Kind::Code(plain_text(&children)), offset));
            }
            node => self.innermost().extend(node),
        }
    }

    /// Closes the innermost element of that name, and any in it. Gives `false` if none is open.
    fn close_named(&mut self, name: &str) -> bool {
        let found = self.open.iter().rposition(|(open, _)| open == name);
        found.inspect(|&outer| (outer..self.open.len()).for_each(|_| self.close())).is_some()
    }

    fn is_in(&self, name: &str) -> bool {
        self.open.last().is_some_and(|(open, _)| open == name)
    }

    fn finish(mut self) -> Vec<Node> {
        while !self.open.is_empty() {
            self.close();
        }
        self.done
    }
}

impl<'a> HtmlReader<'a> {
    pub(super) fn new(source: &'a Source, problems: &'a mut Problems) -> Self {
        Self { source, problems, warned: BTreeSet::new() }
    }

    /// `depth` counts the nodes around `nodes`.
    pub(super) fn blocks(&mut self, nodes: Vec<Node>, depth: usize) -> Vec<Node> {
        let mut nest = Nest::default();
        for mut node in nodes {
            let (children, inside) = (take(&mut node.children), depth + nest.open.len() + 1);
            match node.kind {
                Kind::Paragraph | Kind::Words => self.split(&node, children, &mut nest, depth),
                _ if node.kind.holds_blocks() => {
                    nest.innermost().push(Node { children: self.blocks(children, inside), ..node })
                }
                _ => nest.innermost().push(Node { children: self.words(children, inside), ..node }),
            }
        }
        for (name, node) in &nest.open {
            self.source.warn(node.offset, format!("this `<{name}>` has no `</{name}>`"), self.problems);
        }
        nest.finish()
    }

    /// Cuts a paragraph at each tag of a block.
    fn split(&mut self, paragraph: &Node, children: Vec<Node>, nest: &mut Nest, depth: usize) {
        let mut run = Vec::new();
        for child in children {
            match &child.kind {
                Kind::Html(html) if tag::starts_with_block(html) => {
                    self.add_paragraph(paragraph, take(&mut run), nest, depth);
                    if !self.follow_block_tag(html, child.offset, nest, depth) {
                        run.push(child);
                    }
                }
                _ => run.push(child),
            }
        }
        self.add_paragraph(paragraph, run, nest, depth);
    }

    fn add_paragraph(&mut self, whole: &Node, run: Vec<Node>, nest: &mut Nest, depth: usize) {
        let words = self.words(run, depth + nest.open.len() + 1);
        let holds_words = |(_, node): &(String, Node)| {
            matches!(node.kind, Kind::Summary | Kind::Heading { .. } | Kind::Item)
        };
        let is_bare = nest.open.last().map_or(matches!(whole.kind, Kind::Words), holds_words);
        let follows_words = matches!(nest.innermost().last(), Some(Node { kind: Kind::Words, .. }));
        if !words.is_empty() {
            let kind = if is_bare && !follows_words { Kind::Words } else { Kind::Paragraph };
            nest.innermost().push(Node::with(kind, whole.offset, words));
        }
    }

    /// Gives `false` for a tag that is out of place.
    fn follow_block_tag(&mut self, html: &str, offset: usize, nest: &mut Nest, depth: usize) -> bool {
        let Some(tag) = Tag::parse(html) else { return false };
        let kind = match tag.name.as_str() {
            _ if tag.is_wrapper() => Kind::Words,
            name if tag.is_closing => return nest.close_named(name),
            "details" if !nest.is_in("summary") => Kind::Fold { is_open: tag.attribute("open").is_some() },
            "summary" if nest.is_in("details") && nest.innermost().is_empty() => Kind::Summary,
            "blockquote" => Kind::Quote,
            "ul" => Kind::List(None),
            "ol" => Kind::List(tag.attribute("start").and_then(|first| first.parse().ok()).or(Some(1))),
            "li" if (nest.is_in("li") && nest.close_named("li")) || nest.is_in("ul") || nest.is_in("ol") => {
                Kind::Item
            }
            "hr" => Kind::Rule,
            name => match name.strip_prefix('h').and_then(|level| level.parse().ok()) {
                Some(level) => Kind::Heading { level, name: tag.attribute("id") },
                None => return false,
            },
        };
        self.check_attributes(&tag, offset);
        match kind {
            Kind::Words => {}
            Kind::Rule => nest.innermost().push(Node::new(kind, offset)),
            _ => self.open(tag, Node::new(kind, offset), nest, depth),
        }
        true
    }

    fn open(&mut self, tag: Tag, node: Node, nest: &mut Nest, depth: usize) {
        if depth + nest.open.len() < limits::NESTING {
            nest.open.push((tag.name, node));
        } else {
            let cause = format!("nested more than {} deep", limits::NESTING);
            self.source.report_limit(node.offset, cause, self.problems);
        }
    }

    /// The inside of a paragraph, a heading or a caption, without blanks and breaks at its ends.
    pub(super) fn words(&mut self, nodes: Vec<Node>, depth: usize) -> Vec<Node> {
        let mut nodes = self.inline(nodes, depth);
        nodes.truncate(nodes.iter().rposition(|node| !is_blank(node)).map_or(0, |last| last + 1));
        nodes.drain(..nodes.iter().position(|node| !is_blank(node)).unwrap_or(0));
        if let Some(Node { kind: Kind::Text(text), .. }) = nodes.first_mut() {
            text.drain(..text.len() - text.trim_ascii_start().len());
        }
        if let Some(Node { kind: Kind::Text(text), .. }) = nodes.last_mut() {
            text.truncate(text.trim_ascii_end().len());
        }
        nodes
    }

    fn inline(&mut self, nodes: Vec<Node>, depth: usize) -> Vec<Node> {
        let mut nest = Nest { done: Vec::with_capacity(nodes.len()), open: Vec::new() };
        for mut node in nodes {
            if let Kind::Html(html) = &node.kind {
                self.follow_inline_tag(html, node.offset, &mut nest, depth);
            } else {
                node.children = self.inline(take(&mut node.children), depth + nest.open.len() + 1);
                nest.innermost().push(node);
            }
        }
        // A tag that is never closed, as in `a <b> c`, may not have been meant as one.
        while let Some((name, node)) = nest.open.pop_if(|(name, _)| !["span", "bdi"].contains(&name.as_str()))
        {
            self.show(&format!("<{name}>"), &name, node.offset, &mut nest);
            nest.innermost().extend(node.children);
        }
        nest.finish()
    }

    fn follow_inline_tag(&mut self, html: &str, offset: usize, nest: &mut Nest, depth: usize) {
        if html.starts_with("<!--") {
            return;
        }
        let Some(tag) = Tag::parse(html) else { return self.show(html, "", offset, nest) };
        let value = |name| tag.attribute(name).unwrap_or_default();
        let kind = match tag.name.as_str() {
            "br" => Kind::Break,
            "img" => Kind::ImageLink { link: value("src"), title: value("title") },
            "b" | "strong" => Kind::Strong,
            "i" | "em" | "cite" | "u" | "mark" => Kind::Emphasis,
            "s" | "del" | "strike" => Kind::Struck,
            "kbd" | "code" => Kind::Code(String::new()),
            "a" if !value("href").is_empty() => Kind::Link { address: value("href"), title: value("title") },
            "span" | "bdi" if tag.name == "bdi" || tag.attribute("dir").is_some() => {
                Kind::Isolate(Direction::from_attribute(&value("dir")))
            }
            "span" | "a" | "small" | "abbr" | "picture" => Kind::Words,
            _ if tag.is_wrapper() => Kind::SoftBreak,
            name => return self.show(html, name, offset, nest),
        };
        self.check_attributes(&tag, offset);
        match kind {
            Kind::Break | Kind::SoftBreak => nest.innermost().push(Node::new(kind, offset)),
            _ if tag.is_closing && nest.close_named(&tag.name) => {}
            Kind::Words if tag.is_closing => {}
            Kind::ImageLink { .. } if !tag.is_closing => {
                nest.innermost().push(Node::with(
                    kind,
                    offset,
                    vec![Node::new(Kind::Text(value("alt")), offset)],
                ));
            }
            _ if tag.is_closing => self.show(html, &tag.name, offset, nest),
            _ => self.open(tag, Node::new(kind, offset), nest, depth),
        }
    }

    fn show(&mut self, html: &str, name: &str, offset: usize, nest: &mut Nest) {
        nest.innermost().push(Node::new(Kind::Text(html.to_owned()), offset));
        if !self.warned.insert(name.to_owned()) {
            return;
        }
        let advice = match name {
            "details" | "summary" => {
                "a fold is <details>, <summary>, </summary> and </details>, in that order"
            }
            _ => "if that is meant, write \\< for its <",
        };
        let shown = if name.is_empty() { "this HTML".to_owned() } else { format!("`<{name}>`") };
        self.source.warn(offset, format!("{shown} is shown as text; {advice}"), self.problems);
    }

    fn check_attributes(&mut self, tag: &Tag, offset: usize) {
        for (name, _) in tag.attributes() {
            if !EXPECTED_ATTRIBUTES.split(' ').any(|it| it == name) && self.warned.insert(format!("{name}="))
            {
                let cause = format!("the attribute `{name}` of `<{}>` has no effect", tag.name);
                self.source.warn(offset, cause, self.problems);
            }
        }
    }
}

fn is_blank(node: &Node) -> bool {
    match &node.kind {
        Kind::Text(text) => text.chars().all(|letter| letter.is_ascii_whitespace() || is_invisible(letter)),
        kind => matches!(kind, Kind::SoftBreak | Kind::Break),
    }
}
