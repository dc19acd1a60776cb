//! What the store needs of the browser's storage, which other tabs and other sites share.

/// The storage is switched off, or has no room.
#[derive(Debug)]
pub(crate) struct Refused;

pub(crate) trait Storage {
    fn keys(&self) -> Result<Vec<String>, Refused>;
    fn read(&self, key: &str) -> Option<String>;
    fn write(&self, key: &str, text: &str) -> Result<(), Refused>;
    fn remove(&self, key: &str);
}
