//! Inline Markdown as HTML: the words of a paragraph, or an author's words in a board.

use askama::Template;
use pulldown_cmark_escape::{FmtWriter, escape_href, escape_html, escape_html_body_text};

use crate::content::{Image, Kind, Node, Phrase};

#[derive(Template)]
#[template(path = "image.html")]
struct ImageTag<'a> {
    image: &'a Image,
}

/// Inline markup, with no element around it.
pub(super) fn html(phrase: &Phrase) -> String {
    let mut html = String::new();
    write(&mut html, &phrase.nodes, &mut |_, _| {});
    html
}

/// `other` writes what only a page can hold.
pub(super) fn write(html: &mut String, nodes: &[Node], other: &mut dyn FnMut(&mut String, &Node)) {
    for node in nodes {
        let (name, attributes) = match &node.kind {
            Kind::Emphasis => ("em", String::new()),
            Kind::Strong => ("strong", String::new()),
            Kind::Struck => ("del", String::new()),
            Kind::Code(_) => ("code", String::new()),
            Kind::Link { address, title } if !address.is_empty() => ("a", link_attributes(address, title)),
            // Without `dir`, a `bdi` goes by its first letter.
            Kind::Isolate(Some(given)) if node.direction.is_none() => {
                ("bdi", attribute("dir", given.attribute()))
            }
            Kind::Isolate(_) => ("bdi", String::new()),
            leaf => {
                match leaf {
                    Kind::Text(text) => write_text(html, text),
                    Kind::Link { .. } => write(html, &node.children, other),
                    Kind::SoftBreak => html.push('\n'),
                    Kind::Break => html.push_str("<br>"),
                    Kind::Image(image) => html.push_str(&ImageTag { image }.to_string()),
                    _ => other(html, node),
                }
                continue;
            }
        };
        open_tag(html, name, &attributes, node);
        match &node.kind {
            Kind::Code(code) => write_text(html, code),
            _ => write(html, &node.children, other),
        }
        html.extend(["</", name, ">"]);
    }
}

/// With the node's direction, after the other `attributes`.
pub(super) fn open_tag(html: &mut String, name: &str, attributes: &str, node: &Node) {
    html.extend(["<", name, attributes]);
    if let Some(direction) = node.direction {
        html.extend([" dir=\"", direction.attribute(), "\""]);
    }
    html.push('>');
}

/// With a space before it.
pub(super) fn attribute(name: &str, value: &str) -> String {
    let mut html = format!(" {name}=\"");
    let _ = escape_html(FmtWriter(&mut html), value);
    html + "\""
}

pub(super) fn write_text(html: &mut String, text: &str) {
    let _ = escape_html_body_text(FmtWriter(html), text);
}

fn link_attributes(address: &str, title: &str) -> String {
    // A name stays as its id is written, which in Arabic is a third as long as when it is percent-encoded.
    let mut html = attribute("href", address);
    if !address.starts_with('#') {
        html = " href=\"".to_owned();
        let _ = escape_href(FmtWriter(&mut html), address);
        html.push('"');
    }
    if title.is_empty() { html } else { html + &attribute("title", title) }
}
