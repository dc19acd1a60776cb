//! What every feature may use: the time, the words, the solver, and the list of effects.

use std::cell::RefCell;
use std::rc::Rc;

use fastrand::Rng;

use super::board::Names;
use super::effect::{Arrival, Cue, CueKind, Effect, TimerId};
use super::jobs::{Job, Jobs, Priority, Progress, Work};
use crate::ai::Computer;
use crate::text::{Catalog, Key};

/// What the device's clock says. It can be wrong, and can go back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Time {
    /// The local date, in days since 1 January 1970.
    pub(crate) day: u32,
    /// Seconds since 1970 began in Greenwich.
    pub(crate) second: u32,
}

pub(crate) struct Context {
    /// When the current event happened.
    pub(crate) time: Time,
    pub(crate) catalog: Catalog,
    pub(crate) names: Names,
    pub(crate) computer: Computer,
    /// It is apart from the computer's stream, so that drawing an id changes no move.
    ids: Rng,
    pub(super) jobs: Jobs,
    effects: Vec<Effect>,
    last_timer: TimerId,
}

impl Context {
    pub(crate) fn new(catalog: Catalog, seed: u64) -> Self {
        let (time, names, jobs, effects) = Default::default();
        let (computer, ids) = (Computer::new(seed), Rng::with_seed(!seed));
        Self { time, catalog, names, computer, ids, jobs, effects, last_timer: 0 }
    }

    /// A random number that is not 0.
    pub(crate) fn random_id(&mut self) -> u32 {
        self.ids.u32(1..)
    }

    pub(crate) fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// A screen is entered before all else that the event asks for, which may give the focus to a part of it.
    pub(crate) fn enter(&mut self, id: &str, arrival: Arrival) {
        self.effects.retain(|effect| !matches!(effect, Effect::Enter(..)));
        self.effects.insert(0, Effect::Enter(id.to_owned(), arrival));
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Follows what this event has said already, and replaces what earlier events said.
    pub(crate) fn say_words(&mut self, words: String) {
        let has_spoken = self.effects.iter().any(|effect| matches!(effect, Effect::Say(_)));
        self.ask(if has_spoken { Effect::SayNext(words) } else { Effect::Say(words) });
    }

    pub(crate) fn say(&mut self, sentences: &[Key]) {
        self.say_words(self.catalog.join(sentences));
    }

    /// Asks for a sound and a vibration. The app drops those that are switched off.
    pub(crate) fn cue(&mut self, kind: CueKind, row: Option<u8>) {
        self.effects.extend([Effect::Sound(Cue { kind, row }), Effect::Vibrate(Cue { kind, row })]);
    }

    /// Sets a timer, and gives the id that its `Event::Waited` will have.
    pub(crate) fn wait(&mut self, milliseconds: u16) -> TimerId {
        self.last_timer = self.last_timer.wrapping_add(1);
        self.ask(Effect::Wait { id: self.last_timer, milliseconds });
        self.last_timer
    }

    pub(crate) fn start<W: Work + 'static>(&mut self, priority: Priority, work: W) -> Job<W> {
        let job = Rc::new(RefCell::new(work));
        self.jobs.add(priority, job.clone());
        self.ask(Effect::Think);
        job
    }

    pub(crate) fn think(&mut self, nodes: u32) -> Progress {
        self.jobs.step(nodes)
    }
}
