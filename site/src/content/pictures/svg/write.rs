//! Writes what is drawn of an SVG, as an address.

use std::collections::HashSet;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use resvg::usvg::roxmltree::{Attribute, NS_XML_URI, Node, NodeId};

use super::drawn::{self, Drawn};
use super::names::{self, XLINK};
use super::parse;
use super::styles::{self, Embed};

/// An SVG stays text in its address, which gzips far better than base64.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'"').add(b'<').add(b'>').add(b'&').add(b'\\');

/// A `data:` URL that is safe between double quotes.
pub(crate) fn address(text: &str, embed: Embed) -> Result<String, String> {
    let document = parse::document(text)?;
    let root = document.root_element();
    let mut rules = Vec::new();
    for sheet in root.descendants().filter(|node| node.has_tag_name("style")) {
        let css: String = sheet.children().filter(Node::is_text).filter_map(|part| part.text()).collect();
        rules.extend(styles::rules(&css, embed)?);
    }
    let drawn = drawn::find(root, &rules);
    let used = drawn.rules.iter().map(|&index| rules[index].as_str());
    let elements = root.descendants().filter(|node| drawn.elements.contains(&node.id()));
    let timings = elements.clone().flat_map(|it| [it.attribute("begin"), it.attribute("end")]).flatten();
    let mut writer = Writer {
        css: used.clone().collect(),
        mentions: used.filter(|rule| !rule.starts_with("@font-face")).chain(timings).collect(),
        needed: elements.flat_map(|element| element.ancestors()).map(|node| node.id()).collect(),
        drawn: &drawn,
        embed,
        xml: String::new(),
    };
    writer.element(root)?;
    Ok(format!("data:image/svg+xml,{}", utf8_percent_encode(&writer.xml, ESCAPED)))
}

struct Writer<'a> {
    drawn: &'a Drawn,
    /// The drawn elements, and those around them.
    needed: HashSet<NodeId>,
    css: String,
    /// The rules and the animations' timings, which name classes, ids and attributes.
    mentions: String,
    embed: Embed<'a>,
    xml: String,
}

impl Writer<'_> {
    /// An element that only holds what others refer to becomes a bare `defs`.
    fn element(&mut self, element: Node) -> Result<(), String> {
        let is_drawn = self.drawn.elements.contains(&element.id());
        let name = if is_drawn { element.tag_name().name() } else { "defs" };
        self.xml += &format!("<{name}");
        let namespace = element.tag_name().namespace();
        if is_drawn && element.parent().and_then(|parent| parent.tag_name().namespace()) != namespace {
            self.xml += &format!(" xmlns='{}'", namespace.unwrap_or_default());
        }
        for attribute in element.attributes().filter(|_| is_drawn) {
            if let Some(value) = self.value(element, attribute)?.filter(|value| !value.is_empty()) {
                let prefix = if attribute.namespace() == Some(NS_XML_URI) { "xml:" } else { "" };
                self.xml += &format!(" {prefix}{}='{}'", attribute.name(), escape(&value));
            }
        }
        self.xml.push('>');
        let shows_text =
            element.ancestors().any(|it| it.has_tag_name("text") || it.has_tag_name("foreignObject"));
        for child in element.children() {
            if self.needed.contains(&child.id()) {
                self.element(child)?;
            } else if child.is_text() && is_drawn && shows_text {
                self.xml += &escape(child.text().unwrap_or_default());
            }
        }
        if element.parent_element().is_none() && !self.css.is_empty() {
            self.xml += &format!("<style>{}</style>", escape(&self.css));
        }
        self.xml += &format!("</{name}>");
        Ok(())
    }

    /// `None` if the attribute changes nothing that is seen.
    fn value(&self, element: Node, attribute: Attribute) -> Result<Option<String>, String> {
        // CSS may write a name with escapes.
        let is_mentioned = |name: &&str| self.mentions.contains(name) || self.mentions.contains('\\');
        let (name, value) = (attribute.name(), attribute.value());
        Ok(match (attribute.namespace(), name) {
            (Some(XLINK), "href")
                if element.attributes().any(|it| it.namespace().is_none() && it.name() == name) =>
            {
                None
            }
            (None | Some(XLINK), "href") | (None, "src") => match styles::address(value, self.embed)? {
                none if none.is_empty()
                    && !value.is_empty()
                    && ["image", "feImage", "img"].contains(&element.tag_name().name()) =>
                {
                    return Err(format!(
                        "links to `{value}`, which no browser loads for it; embed that in the SVG"
                    ));
                }
                address => Some(address),
            },
            (Some(NS_XML_URI), "space" | "lang") => Some(value.to_owned()),
            (Some(_), _) => None,
            (None, "style") => {
                let rules = styles::rules(&format!("a{{{value}}}"), self.embed)?;
                rules.first().and_then(|rule| rule.strip_prefix("a{")?.strip_suffix('}')).map(str::to_owned)
            }
            (None, "class") => {
                Some(value.split_whitespace().filter(is_mentioned).collect::<Vec<_>>().join(" "))
            }
            (None, "id") => {
                (self.drawn.targets.contains(&element.id()) || is_mentioned(&value)).then(|| value.to_owned())
            }
            (None, _) => {
                let is_used =
                    names::is_drawing_attribute(name) || self.mentions.contains(&format!("[{name}"));
                let mut urls = value.split("url(").skip(1);
                let is_local = urls.all(|url| url.trim_start_matches([' ', '"', '\'']).starts_with('#'));
                (is_used && is_local && !value.contains("data:")).then(|| value.to_owned())
            }
        })
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('\'', "&apos;")
}
