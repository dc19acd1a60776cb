//! Files that the player downloads, and the one that they choose.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, HtmlInputElement, Url};

use crate::app::event::Event;
use crate::app::progress::files;
use crate::storage::file::{MOST_BYTES, Rejection};
use crate::web::dom::{Promise, callback, document, find, set};
use crate::web::inbox;

#[wasm_bindgen]
extern "C" {
    /// From `copy.js`.
    #[wasm_bindgen(js_name = pristinePage)]
    fn pristine_page() -> JsValue;
}

thread_local! {
    static READ: js_sys::Function = callback(|text| import(text.as_string().ok_or(Rejection::Unopened)));
    /// Made once: the page never changes, and each address holds its file until the page is closed.
    static PAGE_ADDRESS: String = address(&pristine_page(), "text/html;charset=utf-8");
}

pub(crate) fn save_page(name: &str) {
    PAGE_ADDRESS.with(|address| download(name, address));
}

pub(crate) fn save_text(name: &str, text: &str) {
    download(name, &address(&text.into(), "text/plain;charset=utf-8"));
}

fn address(text: &JsValue, kind: &str) -> String {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(text), &options).unwrap_throw();
    Url::create_object_url_with_blob(&blob).unwrap_throw()
}

fn download(name: &str, address: &str) {
    let link = document().create_element("a").unwrap_throw();
    set(&link, "download", Some(name));
    set(&link, "href", Some(address));
    link.unchecked_ref::<HtmlElement>().click();
}

pub(crate) fn choose() {
    let chooser: HtmlInputElement = find("[name=scores]").unchecked_into();
    // Without this, choosing the same file again would send no event.
    chooser.set_value("");
    chooser.click();
}

pub(crate) fn read_chosen(chooser: &HtmlInputElement) {
    match chooser.files().and_then(|files| files.item(0)) {
        // The size is checked first, so that a huge file is not read.
        Some(file) if file.size() > MOST_BYTES as f64 => import(Err(Rejection::TooLarge)),
        Some(file) => READ.with(|read| file.text().unchecked_ref::<Promise>().then(read, read)),
        None => {}
    }
}

fn import(text: Result<String, Rejection>) {
    inbox::send(Event::Files(files::Event::Import(text)));
}
