//! The share sheet and the clipboard, through `share.js`.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::app::event::Event;
use crate::app::friends;
use crate::web::dom::callback;
use crate::web::inbox;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = shareOrCopy)]
    fn share_or_copy(text: &str, is_link: bool, on_sent: &Function, on_copied: &Function);
}

thread_local! {
    static SENT: Function = callback(|_| inbox::send(Event::Friends(friends::Event::Sent)));
    static COPIED: Function = callback(|_| inbox::send(Event::Friends(friends::Event::Copied)));
}

pub(crate) fn offer(text: &str, is_link: bool) {
    SENT.with(|sent| COPIED.with(|copied| share_or_copy(text, is_link, sent, copied)));
}
