//! Hears what the coach says, and keeps a list of what was false.

use std::collections::BTreeMap;

use super::claims::Scene;
use super::referee::Referee;
use super::said::Said;
use crate::rules::Game;

#[derive(Default)]
pub(super) struct Judge {
    pub(super) referee: Referee,
    /// By a message's key, or by the name of what else was checked.
    pub(super) counts: BTreeMap<String, Count>,
}

#[derive(Default)]
pub(super) struct Count {
    pub(super) all: u32,
    pub(super) failed: u32,
    /// The first that failed, or else the first.
    example: String,
}

impl Judge {
    /// Judges each sentence of `text`, and gives their keys.
    pub(super) fn hear(&mut self, text: &str, scene: &Scene) -> Vec<String> {
        Said::all(text).into_iter().map(|said| self.hear_one(said, scene)).collect()
    }

    pub(super) fn hear_one(&mut self, said: Said, scene: &Scene) -> String {
        let holds = scene.bears_out(&said, &mut self.referee);
        let example =
            || format!("{} then {:?} in {}", scene.game, scene.played.map(|it| it.number()), scene.whole);
        // A sentence is judged with the messages inside it.
        for inner in said.values.values().filter(|inner| !inner.values.is_empty()) {
            self.count(&inner.key, true, example);
        }
        self.count(&said.key, holds, example);
        said.key
    }

    /// Notes whether something that is not one sentence holds in `game`.
    pub(super) fn check(&mut self, what: &str, holds: bool, game: &Game) {
        self.count(what, holds, || game.to_string());
    }

    fn count(&mut self, name: &str, holds: bool, example: impl Fn() -> String) {
        let count = self.counts.entry(name.to_owned()).or_default();
        if count.all == 0 || (!holds && count.failed == 0) {
            count.example = example();
        }
        count.all += 1;
        count.failed += u32::from(!holds);
    }

    pub(super) fn print(&self) {
        for (name, Count { all, failed, example }) in &self.counts {
            println!("{name:<50} {failed:>5} of {all:>6} fail   {example}");
        }
    }
}
