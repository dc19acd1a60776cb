//! The choice of opponent, and the switches. The player holds both, so this feature has no state.

use crate::ai::Opponent;
use crate::app::context::Context;
use crate::app::effect::{Cue, CueKind, Effect};
use crate::player::activity::{Activity, Settings};
use crate::player::{Player, Switch, Switches};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// A radio was checked.
    Choose {
        name: String,
        value: String,
    },
    Toggle(Switch),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SettingsView {
    /// The name and value of each checked radio. No level is checked for the ladder's other opponents.
    pub(crate) radios: [(&'static str, &'static str); 3],
    pub(crate) is_against_computer: bool,
    /// The player's own game for two is on the board, so the ladder gives way to the choice of a partner.
    pub(crate) is_for_two: bool,
    pub(crate) opponent: Opponent,
    pub(crate) switches: Switches,
}

pub(crate) enum Outcome {
    GameChosen(Settings),
    Toggled(Switch),
}

pub(crate) fn update(
    event: &Event,
    on_board: &Activity,
    player: &Player,
    context: &mut Context,
) -> Option<Outcome> {
    match *event {
        // The rest of the choice is the player's own, never what a puzzle or a link was played with.
        Event::Choose { ref name, ref value } => {
            let own = player.own_game().settings();
            let chosen = own.with(name, value);
            (chosen != own || !on_board.is_own()).then_some(Outcome::GameChosen(chosen))
        }
        Event::Toggle(switch) => {
            let sample = Cue { kind: CueKind::Move, row: None };
            match switch {
                Switch::Sound => context.ask(Effect::Sound(sample)),
                Switch::Vibration => context.ask(Effect::Vibrate(sample)),
                _ => {}
            }
            Some(Outcome::Toggled(switch))
        }
    }
}

/// The radios describe the game on the board. Those that do not apply to it show the player's `own`.
pub(crate) fn view(on_board: &Activity, own: Settings, player: &Player) -> SettingsView {
    let played = on_board.settings();
    let is_against_computer = played.computer().is_some();
    let shown = if is_against_computer { played } else { Settings { mode: played.mode, ..own } };
    SettingsView {
        radios: shown.fields(),
        is_against_computer,
        is_for_two: on_board.is_own() && !is_against_computer,
        opponent: shown.opponent,
        switches: player.switches(),
    }
}
