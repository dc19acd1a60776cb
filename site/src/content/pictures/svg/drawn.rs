//! Finds the elements and the rules of an SVG that take part in drawing it.

use std::collections::{BTreeSet, HashMap, HashSet};

use percent_encoding::percent_decode_str;
use resvg::usvg::roxmltree::{Node, NodeId};
use simplecss::Selector;

use super::names::{self, XLINK};
use super::styles::{self, Styled};

#[derive(Default)]
pub(super) struct Drawn {
    pub(super) elements: HashSet<NodeId>,
    /// The elements that another refers to by its `id`.
    pub(super) targets: HashSet<NodeId>,
    /// The indices of the rules that may style one of the elements.
    pub(super) rules: BTreeSet<usize>,
}

/// What shows under `root`, and all that it refers to.
pub(super) fn find<'a>(root: Node<'a, 'a>, rules: &'a [String]) -> Drawn {
    let picture = Picture::new(root, rules);
    let mut drawn = Drawn { rules: picture.open_rules.iter().copied().collect(), ..Drawn::default() };
    let mut waiting = vec![root];
    while let Some(element) = waiting.pop() {
        if !drawn.elements.insert(element.id()) {
            continue;
        }
        let own_rules = if element == root { picture.open_rules.clone() } else { Vec::new() };
        let own_rules = [own_rules, picture.rules_of[&element.id()].clone()].concat();
        let attributes = element.attributes().filter(|it| matches!(it.namespace(), None | Some(XLINK)));
        let texts = attributes.map(|it| it.value()).chain(own_rules.iter().map(|&rule| rules[rule].as_str()));
        for target in texts.flat_map(|text| picture.targets(text)) {
            // A hidden path can still carry text or a motion, but a copy of it is hidden too.
            if !(element.has_tag_name("use") && picture.is_hidden_by(target, "display", &["none"])) {
                drawn.targets.insert(target.id());
                waiting.push(target);
            }
        }
        drawn.rules.extend(own_rules);
        waiting
            .extend(element.children().filter(|&it| names::is_drawn_in_place(it) && !picture.is_hidden(it)));
    }
    drawn
}

struct Picture<'a> {
    by_id: HashMap<&'a str, Node<'a, 'a>>,
    rules: &'a [String],
    /// The indices of each element's rules, the weakest first.
    rules_of: HashMap<NodeId, Vec<usize>>,
    /// The indices of the rules that may style any element.
    open_rules: Vec<usize>,
    /// Each element and property that an `animate` or a `set` changes.
    animated: HashSet<(NodeId, &'a str)>,
}

impl<'a> Picture<'a> {
    fn new(root: Node<'a, 'a>, rules: &'a [String]) -> Self {
        let (mut selectors, mut open_rules) = (Vec::<(Selector, usize)>::new(), Vec::new());
        for (index, rule) in rules.iter().enumerate() {
            match styles::selectors(rule) {
                Some(found) => selectors.extend(found.into_iter().map(|selector| (selector, index))),
                None => open_rules.push(index),
            }
        }
        selectors.sort_by_key(|(selector, _)| selector.specificity());
        let rules_of = |element: Node<'a, 'a>| {
            let matching = selectors.iter().filter(|(selector, _)| selector.matches(&Styled(element)));
            (element.id(), matching.map(|&(_, index)| index).collect())
        };
        let elements = root.descendants().filter(Node::is_element);
        let known =
            elements.clone().rev().filter(|&it| names::is_drawn_in_place(it) || names::is_definition(it));
        let by_id: HashMap<_, _> = known.filter_map(|it| Some((it.attribute("id")?, it))).collect();
        let animated = elements.clone().filter_map(|animation| {
            let link = animation.attributes().find(|attribute| attribute.name() == "href");
            let target = link.map_or(animation.parent(), |link| by_id.get(link.value().get(1..)?).copied());
            Some((target?.id(), animation.attribute("attributeName")?))
        });
        Self {
            animated: animated.collect(),
            by_id,
            rules,
            rules_of: elements.map(rules_of).collect(),
            open_rules,
        }
    }

    /// The elements that `#id` or `url(#id)` name in `text`.
    fn targets(&self, text: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
        let ids = text.split(['(', ')', ';', '"', '\'']).filter_map(|piece| piece.trim().strip_prefix('#'));
        ids.filter_map(|id| self.by_id.get(&*percent_decode_str(id).decode_utf8_lossy()).copied())
    }

    fn is_hidden(&self, element: Node<'a, 'a>) -> bool {
        let is_in_clip = element.parent().is_some_and(|parent| parent.has_tag_name("clipPath"));
        let shows_again = |inner: Node<'a, 'a>| {
            self.value(inner, "visibility") == Some("visible")
                || self.animated.contains(&(inner.id(), "visibility"))
        };
        self.is_hidden_by(element, "display", &["none"])
            || (self.is_hidden_by(element, "opacity", &["0", "0.0", "0%"]) && !is_in_clip)
            || (self.is_hidden_by(element, "visibility", &["hidden", "collapse"])
                && !element.descendants().any(shows_again))
    }

    /// Whether `property` has one of the `hiding` values, and nothing can give it another.
    fn is_hidden_by(&self, element: Node<'a, 'a>, property: &str, hiding: &[&str]) -> bool {
        self.value(element, property).is_some_and(|value| hiding.contains(&value))
            && !self.animated.contains(&(element.id(), property))
            && self.open_rules.iter().all(|&rule| styles::value(&self.rules[rule], property).is_none())
    }

    fn value(&self, element: Node<'a, 'a>, property: &str) -> Option<&'a str> {
        let rules = self.rules_of.get(&element.id())?.iter().rev().map(|&rule| self.rules[rule].as_str());
        let mut styles = element.attribute("style").into_iter().chain(rules);
        styles.find_map(|css| styles::value(css, property)).or(element.attribute(property).map(str::trim))
    }
}
