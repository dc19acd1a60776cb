//! localStorage, where even asking for it can throw.

use crate::storage::{Refused, Storage};
use crate::web::dom::window;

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
        local_storage().ok()?.get_item(key).ok()?
    }

    fn write(&self, key: &str, text: &str) -> Result<(), Refused> {
        local_storage()?.set_item(key, text).map_err(|_| Refused)
    }

    fn remove(&self, key: &str) {
        let _ = local_storage().map(|storage| storage.remove_item(key));
    }
}
