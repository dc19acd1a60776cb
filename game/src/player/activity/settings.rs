//! Who plays a game: the mode, the opponent and the colour.

use crate::ai::{Level, Opponent};
use crate::player::words::from_hex;
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Computer,
    TwoPlayers,
}

impl Mode {
    const ALL: [Self; 2] = [Self::Computer, Self::TwoPlayers];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::TwoPlayers => "two-players",
        }
    }
}

/// The settings that describe a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) mode: Mode,
    pub(crate) opponent: Opponent,
    /// The person's colour against the computer.
    pub(crate) color: Side,
    /// For two players: the identity of the second, if that is one of the device's players, and else 0.
    pub(crate) partner: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self { mode: Mode::Computer, opponent: Opponent::of(Level::Medium), color: Side::Red, partner: 0 }
    }
}

impl Settings {
    /// The name and value of each setting's radio. The level is empty for an opponent that is none of the four.
    pub(crate) fn fields(self) -> [(&'static str, &'static str); 3] {
        [
            ("mode", self.mode.name()),
            ("level", self.opponent.level().map_or("", Level::name)),
            ("color", self.color.name()),
        ]
    }

    /// These settings with one changed. An unknown name or value changes nothing.
    pub(crate) fn with(self, name: &str, value: &str) -> Self {
        let changed = match name {
            "mode" => {
                Mode::ALL.into_iter().find(|mode| mode.name() == value).map(|mode| Self { mode, ..self })
            }
            "level" => Level::ALL
                .iter()
                .find(|level| level.name() == value)
                .map(|&level| Self { opponent: level.into(), ..self }),
            "color" => {
                Side::ALL.into_iter().find(|side| side.name() == value).map(|color| Self { color, ..self })
            }
            "partner" => from_hex(value).map(|partner| Self { partner, ..self }),
            _ => None,
        };
        changed.unwrap_or(self)
    }

    /// The computer's colour, if it plays.
    pub(crate) fn computer(self) -> Option<Side> {
        (self.mode == Mode::Computer).then_some(self.color.other())
    }
}
