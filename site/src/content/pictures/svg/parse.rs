//! Reads an SVG's XML.

use resvg::usvg::roxmltree::{Document, ParsingOptions};

use super::names::SVG;
use crate::input::limits;

/// The document, if a browser would draw it: at the first fault in the XML it draws nothing.
pub(super) fn document(text: &str) -> Result<Document<'_>, String> {
    if depth(text) > limits::NESTING {
        return Err(format!("is nested more than {} deep", limits::NESTING));
    }
    let options = ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = Document::parse_with_options(text, options)
        .map_err(|error| format!("is not well-formed XML, so no browser draws it: {error}"))?;
    if !document.root_element().has_tag_name((SVG, "svg")) {
        return Err(format!("needs xmlns=\"{SVG}\", or no browser draws it"));
    }
    Ok(document)
}

/// How deep its elements go. The parser would run out of stack.
fn depth(text: &str) -> usize {
    let depths = text.split('<').skip(1).scan(0_usize, |depth, tag| {
        let is_empty = tag.split('>').next().is_some_and(|inside| inside.ends_with('/'));
        match tag.bytes().next() {
            Some(b'/') => *depth = depth.saturating_sub(1),
            Some(b'!' | b'?') => {}
            _ => *depth += usize::from(!is_empty),
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}
