//! The page's address: the link that it was opened by, and the one that it can be shared by.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

use super::dom::{IGNORE, Promise, callback, window};
use super::with_page;
use crate::app::{Event, LINK_MARK};

// Either may be missing, and then the call throws.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn copy(text: &str) -> Result<Promise, JsValue>;
}

thread_local! {
    static COPIED: js_sys::Function = callback(|_| with_page(|page| page.dispatch(Event::Copied)));
}

/// The address up to its fragment, and the fragment with its `#`.
fn parts() -> (String, String) {
    let mut page = window().location().href().unwrap_throw();
    let fragment = page.split_off(page.find('#').unwrap_or(page.len()));
    (page, fragment)
}

/// Takes a link to a game out of the address, so that a reload resumes the game and does not rewind it.
pub(super) fn take_link() -> Option<Event> {
    take_fragment(LINK_MARK).map(Event::Linked)
}

/// Whether the player has asked for a new game after a crash.
pub(super) fn take_fresh_start() -> bool {
    take_fragment("#game:new").is_some()
}

fn take_fragment(start: &str) -> Option<String> {
    let (page, fragment) = parts();
    if !fragment.starts_with(start) {
        return None;
    }
    if window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&page)))
        .is_err()
    {
        window().location().set_hash("").unwrap_throw();
    }
    Some(fragment)
}

/// `None` for a saved file, whose address is of no use to a friend.
pub(super) fn public() -> Option<String> {
    let (page, _) = parts();
    // A query may say where this visitor came from.
    page.split('?').next().filter(|page| page.starts_with("http")).map(str::to_owned)
}

/// The page shows `text` too, so a refusal, or a sheet that is closed again, needs no answer.
pub(super) fn share(text: &str, is_link: bool) {
    let data = Object::new();
    Reflect::set(&data, &"url".into(), &text.into()).unwrap_throw();
    let sheet = is_link.then(|| open_share_sheet(&data).ok()).flatten();
    let outcome = sheet.map(|sheet| (sheet, &IGNORE)).or_else(|| Some((copy(text).ok()?, &COPIED)));
    if let Some((promise, on_success)) = outcome {
        on_success.with(|done| IGNORE.with(|ignore| promise.then(done, ignore)));
    }
}
