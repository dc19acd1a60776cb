//! Opens the guide's contents or one of its pages, and ticks those that are finished.

use wasm_bindgen::prelude::*;

use crate::app::learn::LearnView;
use crate::web::dom::{append, find, find_all, flag, set};

#[wasm_bindgen]
extern "C" {
    /// From `guide.js`. Until it has been called, the guide may have no elements but its contents.
    #[wasm_bindgen(js_name = parseGuide)]
    pub(super) fn parse_guide();
}

pub(super) fn paint(learn: &LearnView) {
    if learn.page.is_some() {
        parse_guide();
    }
    let open = learn.page.as_deref().unwrap_or("guide:contents");
    for part in find_all("#guide > *") {
        flag(&part, "data-open", part.get_attribute("id").as_deref() == Some(open));
    }
    for answers in find_all("[data-answers-of]") {
        flag(&answers, "data-open", answers.get_attribute("data-answers-of").as_deref() == Some(open));
    }
    flag(&find("body"), "data-reading", learn.page.is_some());
    for link in find_all(".contents a") {
        let page = link.get_attribute("href").unwrap_or_default();
        flag(&link, "data-last-read", page.strip_prefix('#') == learn.last_read.as_deref());
    }
}

pub(super) fn paint_ticks(finished: &[String], name: &str) {
    for link in find_all(".contents a") {
        let address = link.get_attribute("href").unwrap_or_default();
        let is_finished = finished.iter().any(|page| address.strip_prefix('#') == Some(page));
        flag(&link, "data-finished", is_finished);
        if is_finished && link.query_selector(".tick").unwrap_throw().is_none() {
            let tick = append(&link, "i");
            for (attribute, value) in [("class", "tick"), ("role", "img"), ("aria-label", name)] {
                set(&tick, attribute, Some(value));
            }
        }
    }
}
