//! The list of messages that a language must supply.

use super::plural::FORMS;

/// A message that the game needs from a language's content.
#[derive(Debug)]
#[non_exhaustive]
pub struct Message {
    /// Its dotted key in `strings.toml`.
    pub name: &'static str,
    /// The names that it uses as `{name}`.
    pub placeholders: &'static [&'static str],
    /// The plural forms that it needs; none if it is a plain string.
    pub forms: &'static [&'static str],
}

macro_rules! messages {
    (
        plain { $($key:ident = $name:literal $(($($placeholder:ident),+))?,)+ }
        plural { $($plural_key:ident = $plural_name:literal,)+ }
    ) => {
        /// A message's place in the catalog.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Key { $($key,)+ $($plural_key,)+ }

        pub(super) const MESSAGES: &[Message] = &[
            $(Message { name: $name, placeholders: &[$($(stringify!($placeholder)),+)?], forms: &[] },)+
            $(Message { name: $plural_name, placeholders: &["count"], forms: &FORMS },)+
        ];
    };
}

messages! {
    plain {
        YourTurn = "status.your-turn",
        Thinking = "status.thinking",
        RedTurn = "status.red-turn",
        YellowTurn = "status.yellow-turn",
        YouWon = "status.you-won",
        YouSetRecord = "status.you-set-record",
        ComputerWon = "status.computer-won",
        RedWon = "status.red-won",
        YellowWon = "status.yellow-won",
        Draw = "status.draw",
        ColumnFull = "status.column-full" (column),

        Red = "column.red",
        Yellow = "column.yellow",
        DiscSeparator = "column.separator",
        EmptyColumn = "column.without-discs" (column, room),
        ColumnWithDiscs = "column.with-discs" (column, room, discs),

        YouPlayed = "spoken.you-played" (column, row),
        ComputerPlayed = "spoken.computer-played" (column, row),
        RedPlayed = "spoken.red-played" (column, row),
        YellowPlayed = "spoken.yellow-played" (column, row),
        NewGame = "spoken.new-game",
        GameOver = "spoken.game-over",
        CanRestore = "spoken.can-restore",
        GameRestored = "spoken.game-restored",
        TallyRestored = "spoken.tally-restored",
        RecordsRestored = "spoken.records-restored",
        TallyEmpty = "spoken.tally-empty",
        RecordsEmpty = "spoken.records-empty",

        GameDiscarded = "offer.game",
        TallyDiscarded = "offer.tally",
        RecordsDiscarded = "offer.records",

        NoRecord = "tally.no-record",
        Unsaved = "tally.unsaved",
    }
    plural {
        Room = "column.room",
        RecordDiscs = "tally.discs",
    }
}
