//! The choices that hold for every game. Adding a switch to this list stores it and puts it in the settings.

use super::entry::Section;
use super::record::Player;
use crate::text::Key;

macro_rules! switches {
    ($($(#[$meaning:meta])* $switch:ident = ($name:literal, $label:ident, $default:literal),)+) => {
        /// A choice that is on or off.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Switch { $($(#[$meaning])* $switch,)+ }

        impl Switch {
            /// In the order of the settings.
            pub const ALL: &[Self] = &[$(Self::$switch,)+];

            /// The name in page hooks and stored data.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$switch => $name,)+ }
            }

            /// The words beside it.
            pub const fn label(self) -> Key {
                match self { $(Self::$switch => Key::$label,)+ }
            }

            const fn is_on_at_first(self) -> bool {
                match self { $(Self::$switch => $default,)+ }
            }
        }
    };
}

switches! {
    /// Two players swap colours after each game, and so take turns to start.
    Alternate = ("alternate", Alternate, false),
    /// Marks the cells that would complete a four.
    Threats = ("threats", Threats, false),
    /// Shows each column's outcome.
    Verdicts = ("verdicts", Verdicts, false),
    /// A tone for each move.
    Sound = ("sound", Sound, false),
    /// A pulse for each move.
    Vibration = ("vibration", Vibration, false),
    /// The single-key shortcuts.
    Shortcuts = ("shortcuts", Shortcuts, true),
}

impl Switch {
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|switch| switch.name() == name)
    }

    /// Whether a game that is played with it sets no record.
    pub(crate) const fn is_help(self) -> bool {
        matches!(self, Self::Threats | Self::Verdicts)
    }
}

/// A bit for each switch that is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Switches(u32);

impl Switches {
    pub(crate) const fn is_on(self, switch: Switch) -> bool {
        self.0 >> switch as u32 & 1 == 1
    }

    pub(crate) fn give_help(self) -> bool {
        Switch::ALL.iter().any(|&switch| switch.is_help() && self.is_on(switch))
    }
}

impl Player {
    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        self.get(Section::Setting, switch.name()).map_or(switch.is_on_at_first(), |value| value == "on")
    }

    pub(crate) fn switches(&self) -> Switches {
        Switches(Switch::ALL.iter().map(|&switch| u32::from(self.is_on(switch)) << switch as u32).sum())
    }

    pub(crate) fn toggle(&mut self, switch: Switch) {
        self.set(Section::Setting, switch.name(), if self.is_on(switch) { "off" } else { "on" });
    }
}
