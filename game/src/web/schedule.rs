//! The date, timers, and the slices in which the computer thinks on the page's own thread.

use std::cell::Cell;

use js_sys::{Date, Function};
use wasm_bindgen::prelude::*;
use web_sys::{MessageChannel, Performance};

use super::dom::{callback, set_timeout, window};
use super::{Page, with_page};
use crate::app::{Event, TimerId};

const SLICE_MS: f64 = 5.0;
/// Small enough that even a slow phone overruns a slice by little.
const NODES_BETWEEN_CLOCK_READS: u32 = 500;
/// Messages alone starve Firefox's painting, and timeouts alone leave the thread idle half the time.
const SLICES_BETWEEN_RESTS: u32 = 3;
const REST_MS: i32 = 2;

/// The local date, in days since 1 January 1970.
pub(super) fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / (24.0 * 60.0)) as u32
}

pub(super) struct Scheduler {
    clock: Performance,
    channel: MessageChannel,
    on_waited: Function,
    on_rested: Function,
    /// Whether a slice is on its way. It serves whichever search the app has by then.
    running: Cell<bool>,
    slices: Cell<u32>,
}

impl Scheduler {
    pub(super) fn new() -> Self {
        let channel = MessageChannel::new().unwrap_throw();
        channel.port1().set_onmessage(Some(&callback(|_| with_page(|page| page.scheduler.slice(page)))));
        Self {
            clock: window().performance().unwrap_throw(),
            channel,
            on_waited: callback(|id| {
                with_page(|page| page.dispatch(Event::Waited(id.as_f64().unwrap_throw() as TimerId)));
            }),
            on_rested: callback(|_| with_page(|page| page.scheduler.post_slice())),
            running: Cell::new(false),
            slices: Cell::new(0),
        }
    }

    pub(super) fn wait(&self, id: TimerId, milliseconds: u16) {
        set_timeout(&self.on_waited, milliseconds.into(), &id.into());
    }

    pub(super) fn think(&self) {
        if !self.running.replace(true) {
            self.post_slice();
        }
    }

    fn post_slice(&self) {
        self.channel.port2().post_message(&JsValue::NULL).unwrap_throw();
    }

    fn slice(&self, page: &Page) {
        let deadline = self.clock.now() + SLICE_MS;
        while self.clock.now() < deadline {
            if !page.app.borrow_mut().think(NODES_BETWEEN_CLOCK_READS) {
                self.running.set(false);
                return page.dispatch(Event::Thought);
            }
            // Painting takes the rest of the slice, and a little at a time keeps each frame cheap.
            if page.app.borrow().take_news() {
                page.dispatch(Event::Thought);
                break;
            }
        }
        self.slices.set((self.slices.get() + 1) % SLICES_BETWEEN_RESTS);
        match self.slices.get() {
            0 => set_timeout(&self.on_rested, REST_MS, &JsValue::NULL),
            _ => self.post_slice(),
        }
    }
}
