//! One guide page's Markdown to HTML.

use pulldown_cmark::{Alignment, Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use crate::source::Source;
use crate::{Problems, ids};

/// Marks that editors put before right-to-left text. In front of `#` they would undo a heading.
const DIRECTION_MARKS: [char; 3] = ['\u{200e}', '\u{200f}', '\u{61c}'];

#[derive(Debug, Default)]
pub(crate) struct Rendered {
    /// The first heading, as plain text.
    pub(crate) title: String,
    /// All that follows it.
    pub(crate) html: String,
    /// The names that headings give themselves with `{#name}`, and their offsets in the source.
    pub(crate) anchors: Vec<(String, usize)>,
    /// The names that links lead to, and their offsets in the source.
    pub(crate) links: Vec<(String, usize)>,
}

pub(crate) fn render(source: &Source, problems: &mut Problems) -> Rendered {
    let text = source
        .text
        .trim_start_matches(|first: char| first.is_whitespace() || DIRECTION_MARKS.contains(&first));
    let skipped = source.text.len() - text.len();
    let parser = Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_HEADING_ATTRIBUTES);
    let mut events =
        parser.into_offset_iter().map(|(event, range)| (event, skipped + range.start)).peekable();

    let mut page = Rendered::default();
    if let Some((Event::Start(Tag::Heading { .. }), _)) = events.peek() {
        let heading =
            events.by_ref().take_while(|(event, _)| !matches!(event, Event::End(TagEnd::Heading(_))));
        for (event, _) in heading {
            if let Event::Text(words) | Event::Code(words) | Event::InlineHtml(words) = event {
                page.title += &words;
            }
        }
    }
    if page.title.is_empty() {
        source.report(
            skipped,
            "a page must begin with its title: `#`, a plain space, then the words",
            problems,
        );
    }

    let mut body = Vec::new();
    for (event, offset) in events {
        match &event {
            Event::Start(Tag::Heading { id: Some(id), .. }) => page.anchors.push((id.to_string(), offset)),
            Event::Start(Tag::Link { dest_url, link_type, .. }) => match dest_url.strip_prefix('#') {
                Some(name) => page.links.push((name.to_owned(), offset)),
                None if *link_type == pulldown_cmark::LinkType::Email || is_external(dest_url) => {}
                None => {
                    let cause =
                        format!("the link `{dest_url}` must begin with #, https://, http:// or mailto:");
                    source.report(offset, cause, problems);
                }
            },
            Event::Start(Tag::Image { dest_url, .. }) => {
                source.report(offset, format!("pages cannot hold images such as `{dest_url}`"), problems);
            }
            _ => {}
        }
        match fit_into_page(event) {
            // A table too wide for a phone scrolls in its own box.
            start @ Event::Start(Tag::Table(_)) => {
                body.extend([Event::Html("<div class=\"table\">".into()), start])
            }
            end @ Event::End(TagEnd::Table) => body.extend([end, Event::Html("</div>".into())]),
            other => body.push(other),
        }
    }
    html::push_html(&mut page.html, body.into_iter());
    page
}

fn is_external(address: &str) -> bool {
    ["https://", "http://", "mailto:"].iter().any(|scheme| address.starts_with(scheme))
}

fn fit_into_page(event: Event) -> Event {
    // The site's name is the h1, and the page's title an h2.
    let below_title = |level| HeadingLevel::try_from((level as usize + 1).max(3)).unwrap_or(HeadingLevel::H6);
    match event {
        Event::Start(Tag::Heading { level, id, .. }) => Event::Start(Tag::Heading {
            level: below_title(level),
            id: id.map(|name| ids::of(&name).into()),
            classes: Vec::new(),
            attrs: Vec::new(),
        }),
        Event::End(TagEnd::Heading(level)) => Event::End(TagEnd::Heading(below_title(level))),
        Event::Start(Tag::Link { link_type, dest_url, title, id }) if dest_url.starts_with('#') => {
            let dest_url = format!("#{}", ids::of(&dest_url[1..])).into();
            Event::Start(Tag::Link { link_type, dest_url, title, id })
        }
        // Raw HTML is shown as the text that it is.
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
        Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
        // Alignment would be a style attribute, which the page's security policy forbids.
        Event::Start(Tag::Table(columns)) => Event::Start(Tag::Table(vec![Alignment::None; columns.len()])),
        other => other,
    }
}
