//! Keeps the stored data in step with a storage that is shared, and may be blocked, full or damaged.

use super::stored::Stored;

/// Files and other sites can share one storage with us, so every key starts with this.
pub(crate) const KEY: &str = "four-in-a-row";
pub(crate) const DAMAGED_KEY: &str = "four-in-a-row:damaged";

/// The storage refused.
#[derive(Debug)]
pub(crate) struct Blocked;

/// Text kept between visits.
pub(crate) trait Storage {
    fn read(&self, key: &str) -> Result<Option<String>, Blocked>;
    fn write(&self, key: &str, text: &str) -> Result<(), Blocked>;
}

pub(super) struct Store<S> {
    storage: S,
    /// What the storage held when last read or written.
    seen: Option<String>,
    /// Whether some of `seen` could not be read.
    damaged: bool,
    /// `seen`, and any changes that could not be written.
    data: Stored,
    unsaved: bool,
}

impl<S: Storage> Store<S> {
    pub(super) fn open(storage: S) -> Self {
        let mut store = Self { storage, seen: None, damaged: false, data: Stored::default(), unsaved: false };
        store.unsaved = store.refresh().is_err();
        store
    }

    pub(super) fn data(&self) -> &Stored {
        &self.data
    }

    /// Whether changes are only in memory.
    pub(super) fn is_unsaved(&self) -> bool {
        self.unsaved
    }

    /// Takes in what another tab has written, and keeps the results that this one could not write.
    pub(super) fn refresh(&mut self) -> Result<(), Blocked> {
        let text = self.storage.read(KEY)?;
        if text != self.seen {
            let parse = |text: Option<&str>| text.map_or_else(|| (Stored::default(), true), Stored::parse);
            let (mut data, whole) = parse(text.as_deref());
            if self.unsaved {
                data.follow(&parse(self.seen.as_deref()).0, &self.data);
            }
            (self.data, self.damaged, self.seen) = (data, !whole, text);
        }
        Ok(())
    }

    /// Reads, changes and writes. The change holds in memory whatever the storage does.
    pub(super) fn edit<T>(&mut self, change: impl FnOnce(&mut Stored) -> T) -> T {
        let read = self.refresh();
        let result = change(&mut self.data);
        // What could not be read is never written over.
        self.unsaved = read.and_then(|()| self.write()).is_err();
        result
    }

    fn write(&mut self) -> Result<(), Blocked> {
        let text = self.data.text();
        if let (true, Some(original)) = (self.damaged, &self.seen)
            && self.set_aside(original).is_err()
        {
            // There may be room for it once, but not twice.
            self.storage.write(KEY, &text)?;
            if self.set_aside(original).is_err() {
                return self.storage.write(KEY, original).and(Err(Blocked));
            }
        }
        self.storage.write(KEY, &text)?;
        (self.seen, self.damaged) = (Some(text), false);
        Ok(())
    }

    /// Under the first key that holds nothing else, so that earlier damage is kept too.
    fn set_aside(&self, original: &str) -> Result<(), Blocked> {
        let mut key = DAMAGED_KEY.to_owned();
        for number in 2_u32.. {
            if self.storage.read(&key)?.is_none_or(|held| held == original) {
                break;
            }
            key = format!("{DAMAGED_KEY}-{number}");
        }
        self.storage.write(&key, original)
    }
}
