//! The CSS of an SVG: its rules without comments, and which elements each one styles.

use lightningcss::dependencies::{Dependency, DependencyOptions};
use lightningcss::rules::{CssRule, CssRuleList};
use lightningcss::stylesheet::{ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Features, Targets};
use resvg::usvg::roxmltree::Node;
use simplecss::{AttributeOperator, Element, PseudoClass, Selector};

use crate::input::{is_data_url, limits};
use crate::oldest_browsers;

/// Gives the `data:` URL to publish for that of a picture.
pub(super) type Embed<'a> = &'a dyn Fn(&str) -> Result<String, String>;

/// What is published of an address. A browser loads no other file for a picture, and its path may name its owner.
pub(super) fn address(link: &str, embed: Embed) -> Result<String, String> {
    match link.trim() {
        link if is_data_url(link) => embed(link),
        link if link.starts_with('#') => Ok(link.to_owned()),
        _ => Ok(String::new()),
    }
}

/// Each rule of `css`, minified. As in a browser, what is not valid is passed over.
pub(super) fn rules(css: &str, embed: Embed) -> Result<Vec<String>, String> {
    if limits::too_deep_in_css(css).is_some() {
        return Err(format!("has styles that are nested more than {} deep", limits::NESTING));
    }
    let sheet = StyleSheet::parse(css, ParserOptions { error_recovery: true, ..ParserOptions::default() });
    let rules = sheet.map_err(invalid)?.rules.0.into_iter();
    rules.filter(|rule| !matches!(rule, CssRule::Unknown(_))).map(|rule| print(rule, embed)).collect()
}

fn print(mut rule: CssRule, embed: Embed) -> Result<String, String> {
    if let CssRule::Style(rule) = &mut rule {
        rule.declarations.declarations.retain(|it| !it.property_id().name().starts_with("-inkscape"));
    }
    let is_font = matches!(rule, CssRule::FontFace(_));
    let options = PrinterOptions {
        minify: true,
        targets: Targets { exclude: Features::LightDark, ..oldest_browsers::list().into() },
        analyze_dependencies: Some(DependencyOptions { remove_imports: true }),
        ..PrinterOptions::default()
    };
    let sheet = StyleSheet::new(vec![String::new()], CssRuleList(vec![rule]), ParserOptions::default());
    let mut printed = sheet.to_css(options).map_err(invalid)?;
    for dependency in printed.dependencies.unwrap_or_default() {
        if let Dependency::Url(link) = dependency {
            let url = if is_font && is_data_url(&link.url) { link.url } else { address(&link.url, embed)? };
            printed.code = printed.code.replacen(&link.placeholder, &url.replace('"', "%22"), 1);
        }
    }
    Ok(printed.code)
}

fn invalid(error: impl std::fmt::Display) -> String {
    format!("has styles that are not valid CSS: {error}")
}

/// The last value that a rule or a `style` attribute gives to `property`.
pub(super) fn value<'a>(css: &'a str, property: &str) -> Option<&'a str> {
    let mut declarations = css.rsplit(['{', ';', '}']).filter_map(|declaration| declaration.split_once(':'));
    declarations.find(|(name, _)| name.trim() == property)?.1.split('!').next().map(str::trim)
}

/// `None` if only a browser can tell what the rule styles, as with `@media`, `@keyframes` or `:nth-child`.
pub(super) fn selectors(rule: &str) -> Option<Vec<Selector<'_>>> {
    let (selectors, _) = rule.split_once('{').filter(|(_, inside)| !inside.contains('{'))?;
    selectors.split(',').map(Selector::parse).collect()
}

pub(super) struct Styled<'a>(pub(super) Node<'a, 'a>);

impl Element for Styled<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    /// Nothing in a picture can be pointed at or focused.
    fn pseudo_class_matches(&self, class: PseudoClass<'_>) -> bool {
        matches!(class, PseudoClass::Lang(_))
            || (class == PseudoClass::FirstChild && self.0.prev_sibling_element().is_none())
    }
}
