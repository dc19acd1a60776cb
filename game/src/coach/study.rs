//! Work whose findings can be read while it goes on.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use crate::solver::{Solver, Task};

/// The findings so far, shared by the work and its reader.
pub(super) struct Notes<T> {
    found: RefCell<T>,
    has_news: Cell<bool>,
}

impl<T> Notes<T> {
    pub(super) fn write(&self, change: impl FnOnce(&mut T)) {
        change(&mut self.found.borrow_mut());
        self.has_news.set(true);
    }
}

/// Dropping it cancels the work.
pub(crate) struct Study<T> {
    notes: Rc<Notes<T>>,
    task: Task<()>,
}

impl<T> Study<T> {
    pub(super) fn new<W>(solver: &Solver, blank: T, work: impl FnOnce(Solver, Rc<Notes<T>>) -> W) -> Self
    where
        W: Future<Output = ()> + 'static,
    {
        let notes = Rc::new(Notes { found: RefCell::new(blank), has_news: Cell::new(false) });
        Self { task: solver.task(|solver| work(solver, notes.clone())), notes }
    }

    /// Visits up to `budget` nodes, and says whether there is more to do.
    pub(crate) fn advance(&mut self, budget: u32) -> bool {
        self.task.advance(budget).is_none()
    }

    pub(crate) fn found(&self) -> Ref<'_, T> {
        self.notes.found.borrow()
    }

    /// Whether anything has been found since this was last asked.
    pub(crate) fn take_news(&self) -> bool {
        self.notes.has_news.take()
    }
}
