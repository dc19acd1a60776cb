//! A storage in memory, for tests and fuzzing. It can be made to fail.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::browser::{Refused, Storage};
use super::migrate::KEY;

#[derive(Default)]
pub(crate) struct Memory {
    pub(crate) items: RefCell<BTreeMap<String, String>>,
    pub(crate) unreadable: Cell<bool>,
    pub(crate) full: Cell<bool>,
    /// How many bytes the texts may have in all.
    pub(crate) quota: Cell<Option<usize>>,
    /// How many bytes have been read and written.
    pub(crate) traffic: Cell<usize>,
    /// The device's clock: the day, and the second.
    #[cfg(test)]
    pub(crate) time: Cell<[u32; 2]>,
    /// If it is not 0, each page that opens gets another seed.
    #[cfg(test)]
    pub(crate) seed: Cell<u64>,
}

impl Memory {
    /// With `text` under the main key of earlier releases.
    pub(crate) fn holding(text: &str) -> Rc<Self> {
        let items = RefCell::new(BTreeMap::from([(KEY.to_owned(), text.to_owned())]));
        Rc::new(Self { items, ..Self::default() })
    }

    #[cfg(test)]
    pub(crate) fn next_seed(&self) -> u64 {
        self.seed.replace(self.seed.get() + u64::from(self.seed.get() > 0)).max(1)
    }

    pub(crate) fn item(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.items.borrow().values().map(String::len).sum()
    }
}

impl Storage for Rc<Memory> {
    fn keys(&self) -> Result<Vec<String>, Refused> {
        if self.unreadable.get() { Err(Refused) } else { Ok(self.items.borrow().keys().cloned().collect()) }
    }

    fn read(&self, key: &str) -> Option<String> {
        let text = self.item(key).filter(|_| !self.unreadable.get())?;
        self.traffic.set(self.traffic.get() + text.len());
        Some(text)
    }

    fn write(&self, key: &str, text: &str) -> Result<(), Refused> {
        let others = self.bytes() - self.item(key).map_or(0, |old| old.len());
        if self.full.get() || self.quota.get().is_some_and(|quota| others + text.len() > quota) {
            return Err(Refused);
        }
        self.traffic.set(self.traffic.get() + text.len());
        self.items.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}
