//! Remembers a part of the view until what it was made from changes, so that a move costs nothing for it.

use std::cell::RefCell;

pub(crate) struct Memo<T>(RefCell<Option<([u32; 3], T)>>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<T: Clone> Memo<T> {
    /// `inputs` must differ whenever `make` would give something else.
    pub(crate) fn get(&self, inputs: [u32; 3], make: impl FnOnce() -> T) -> T {
        let mut kept = self.0.borrow_mut();
        kept.take_if(|(earlier, _)| *earlier != inputs);
        kept.get_or_insert_with(|| (inputs, make())).1.clone()
    }
}
