//! Which screen is shown, the bar, and the page's title.

use crate::app::navigation::NavigationView;
use crate::web::dom::{document, find, find_all, flag, set, text_of};

/// The guide's page must be painted first: the title is read from it.
pub(super) fn paint(navigation: &NavigationView) {
    let body = find("body");
    set(&find("html"), "data-app", Some(""));
    set(&body, "data-screen", Some(navigation.screen));
    set(&body, "data-panel", Some(navigation.panel));
    flag(&find("#game"), "inert", navigation.has_sheet);
    for link in find_all("[data-go]") {
        let is_current = link.get_attribute("data-go").as_deref() == Some(navigation.current);
        set(&link, "aria-current", is_current.then_some("page"));
    }

    let heading = match (navigation.screen, navigation.panel) {
        (_, "settings") => text_of("#settings h2"),
        ("play", _) => String::new(),
        ("learn", _) => text_of("#guide [data-open] h2"),
        ("puzzles", _) => text_of("section.puzzles h2"),
        _ => text_of("section.progress h2"),
    };
    document().set_title(
        &[heading.as_str(), if heading.is_empty() { "" } else { " \u{b7} " }, &text_of("h1")].concat(),
    );
}

/// So that another edition opens at the same place.
pub(super) fn point_language_links(address: &str) {
    for link in find_all(".language") {
        let href = link.get_attribute("href").unwrap_or_default();
        set(&link, "href", Some(&[href.split('#').next().unwrap_or_default(), address].concat()));
    }
}
