//! The state that a test starts from. No test reads or writes the storage as this release lays it out.

use serde_json::json;

use crate::Browser;

impl Browser {
    /// Opens `address` as the first visit after an earlier release has stored `text` under the key `four-in-a-row`.
    /// A page of the same origin must be open.
    #[track_caller]
    pub fn open_with_stored(&self, address: &str, text: &str) {
        self.replace_storage(&[("four-in-a-row", text)]);
        self.open(address);
    }

    /// Leaves only these keys and values in the storage of the open page, which can then write no more.
    pub fn replace_storage(&self, items: &[(&str, &str)]) {
        self.eval(&format!(
            "void (localStorage.clear(), {}.forEach(item => localStorage.setItem(...item)),
                Storage.prototype.setItem = Storage.prototype.removeItem = () => {{}})",
            json!(items)
        ));
    }
}
