//! What is worth a sound or a vibration. Both are off until the player asks for them.

use super::Effect;
use super::store::Storage;
use super::stored::Switch;
use super::update::App;
use crate::rules::Outcome;

/// Something to hear or feel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cue {
    pub(crate) kind: CueKind,
    /// The row that a disc is falling to, or `None` if the cue is due at once.
    pub(crate) row: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CueKind {
    Move,
    Refusal,
    /// A person has won.
    Win,
    /// A draw, or the computer's win.
    End,
}

impl<S: Storage> App<S> {
    pub(super) fn cue(&mut self, kind: CueKind, row: Option<u8>) {
        for switch in [Switch::Sound, Switch::Vibration] {
            self.give(switch, Cue { kind, row });
        }
    }

    /// For the move that has just been made.
    pub(super) fn cue_move(&mut self) {
        let kind = match self.round.game.outcome() {
            None => CueKind::Move,
            Some(Outcome::Win(side)) if self.round.settings.computer() != Some(side) => CueKind::Win,
            Some(_) => CueKind::End,
        };
        self.cue(kind, self.round.game.last_cell().map(|cell| cell.row));
    }

    /// Turning one on gives a sample of it.
    pub(super) fn toggle_cues(&mut self, switch: Switch) {
        self.toggle(switch);
        self.give(switch, Cue { kind: CueKind::Move, row: None });
    }

    fn give(&mut self, switch: Switch, cue: Cue) {
        if self.store.data().is_on(switch) {
            self.effects.push(if switch == Switch::Sound {
                Effect::Sound(cue)
            } else {
                Effect::Vibrate(cue)
            });
        }
    }
}
