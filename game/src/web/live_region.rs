//! The one place from which a screen reader is told what happens.

use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;

use super::dom::{document, find};

pub(super) struct LiveRegion(Element);

impl LiveRegion {
    pub(super) fn new() -> Self {
        let region = find("#spoken");
        region.set_text_content(None);
        Self(region)
    }

    pub(super) fn replace(&self, mut words: String) {
        words.push(' ');
        // Some screen readers skip words that they have just read, unless the text differs.
        if self.0.first_child().and_then(|line| line.text_content()).as_ref() == Some(&words) {
            words.push('\u{a0}');
        }
        self.0.set_text_content(None);
        self.add_line(&words);
    }

    /// Only what is added gets read, so nothing is said twice.
    pub(super) fn append(&self, words: &str) {
        self.add_line(&format!("{words} "));
    }

    fn add_line(&self, words: &str) {
        let line = document().create_element("p").unwrap_throw();
        line.set_text_content(Some(words));
        self.0.append_child(&line).unwrap_throw();
    }
}
