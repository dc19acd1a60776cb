//! A link to the guide's lesson on a theme.

use super::learn;
use crate::coach::Theme;
use crate::web::dom::{find, find_if_there, find_in, flag, set, set_text, text};

/// Fills the link in the element `holder`, or hides that. The link takes its words from the guide, which may lack
/// that lesson, and even the page of general advice that then stands in for it.
pub(super) fn paint(holder: &'static str, lesson: Option<&str>) {
    if lesson.is_some() {
        learn::parse_guide();
    }
    let title = |place: &str| text(find_if_there(&["#", place, " > h2, #", place, ":not(article)"].concat()));
    let places = lesson.into_iter().flat_map(|lesson| [lesson, Theme::Foresight.lesson()]);
    let (place, title) =
        places.map(|place| (place, title(place))).find(|it| !it.1.is_empty()).unwrap_or_default();
    flag(&find(holder), "hidden", title.is_empty());
    let link = find_in(&find(holder), "a");
    set(&link, "href", Some(&["#", place].concat()));
    set_text(&link, &title);
}
