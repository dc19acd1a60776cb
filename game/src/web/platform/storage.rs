//! localStorage, where even asking for it can throw, and what `storage.js` keeps for one tab.

use wasm_bindgen::prelude::*;

use crate::storage::{Refused, Storage};
use crate::web::dom::window;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = storedBytes)]
    fn stored_bytes(key: &str) -> Result<Option<Vec<u8>>, JsValue>;

    /// The number of whoever was playing in this tab, or 0.
    #[wasm_bindgen(js_name = tabPlayer)]
    pub(crate) fn tab_player() -> u32;
    #[wasm_bindgen(js_name = setTabPlayer)]
    pub(crate) fn set_tab_player(number: u32);
}

pub(crate) struct LocalStorage;

fn local_storage() -> Result<web_sys::Storage, Refused> {
    window().local_storage().ok().flatten().ok_or(Refused)
}

impl Storage for LocalStorage {
    fn keys(&self) -> Result<Vec<String>, Refused> {
        let storage = local_storage()?;
        let count = storage.length().map_err(|_| Refused)?;
        Ok((0..count).filter_map(|index| storage.key(index).ok()?).collect())
    }

    fn read(&self, key: &str) -> Option<String> {
        String::from_utf8(stored_bytes(key).ok()??).ok()
    }

    fn write(&self, key: &str, text: &str) -> Result<(), Refused> {
        local_storage()?.set_item(key, text).map_err(|_| Refused)
    }

    fn remove(&self, key: &str) {
        let _ = local_storage().map(|storage| storage.remove_item(key));
    }
}
