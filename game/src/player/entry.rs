//! One fact about a player, and its line of text. `docs/formats.md` describes the value of each section.

use super::words::sorted;

/// The name of the entry in a section that has only one.
pub(crate) const ONLY: &str = "-";
/// The value of an entry whose name says everything.
pub(crate) const YES: &str = "yes";

macro_rules! sections {
    ($($(#[$meaning:meta])* $section:ident = $name:literal,)+) => {
        /// What an entry is about.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Section { $($(#[$meaning])* $section,)+ }

        impl Section {
            pub(crate) const ALL: &[Self] = &[$(Self::$section,)+];
            const NAMES: &[&str] = &[$($name,)+];
        }
    };
}

sections! {
    /// A finished game. Together they are the log from which the tally and the ladder are derived.
    Game = "game",
    /// The player's own game, which also holds their choice of mode, opponent and colour.
    Own = "own",
    /// An unfinished game that came from another device or tab while the player had one going here.
    Waiting = "waiting",
    /// A link, a practice, a puzzle, a drill, a stage of training or a past game, as it was left.
    Side = "side",
    Friend = "friend",
    /// A line that was tried on the study board.
    Variation = "variation",
    /// Which activity a course last had on the board.
    Open = "open",
    /// A fastest win.
    Record = "record",
    Puzzle = "puzzle",
    Daily = "daily",
    Drill = "drill",
    Stage = "stage",
    Exercise = "exercise",
    /// A page without exercises that was read to its end.
    Page = "page",
    /// The page of a course that was last read.
    Bookmark = "bookmark",
    /// Says that an edition of a course was used at an address.
    Edition = "edition",
    /// A switch, or the player's name or language.
    Setting = "setting",
    /// A number that this player's files carry, by which a file finds its player again.
    Identity = "identity",
    /// A game for two that was won or lost against another of the device's players.
    Duel = "duel",
    /// The totals of earlier releases, which kept no complete log.
    EarlierTally = "earlier-tally",
    EarlierLadder = "earlier-ladder",
    /// Something that was discarded and can still be restored.
    Offer = "offer",
    /// How much of this browser's earlier data has been read.
    Migration = "migration",
    /// One of the device's players. Only the roster has these.
    Member = "member",
}

impl Section {
    /// Offers, the migration's note and the roster are about one browser, so they stay out of files.
    pub(crate) const fn is_exported(self) -> bool {
        !matches!(self, Self::Offer | Self::Migration | Self::Member)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) section: Section,
    /// One word, unique in its section.
    pub(crate) name: String,
    /// Higher than every stamp that its writer had seen. 0 until the entry belongs to a player.
    pub(crate) stamp: u64,
    /// Empty once the entry is removed. It stays like that, so that an older copy cannot bring it back.
    pub(crate) value: String,
}

impl Entry {
    pub(crate) fn new(section: Section, name: &str, value: &str) -> Self {
        Self { section, name: name.to_owned(), stamp: 0, value: value.to_owned() }
    }

    pub(crate) const fn is_removed(&self) -> bool {
        self.value.is_empty()
    }

    /// `SECTION NAME VALUE`
    pub(crate) fn line(&self) -> String {
        [Section::NAMES[self.section as usize], " ", &self.name, " ", &self.value].concat()
    }

    /// The value is not checked here: see [`Entry::is_sound`].
    pub(crate) fn from_line(line: &str) -> Option<Self> {
        let (section, rest) = line.split_once(' ')?;
        let (name, value) = rest.split_once(' ')?;
        let index = Section::NAMES.iter().position(|&known| known == section)?;
        Some(Self::new(Section::ALL[index], name, value))
    }

    /// Those with one stamp keep their order.
    pub(crate) fn oldest_first<'a>(entries: impl Iterator<Item = &'a Self>) -> Vec<&'a Self> {
        let all: Vec<_> = entries.collect();
        let order = sorted(all.iter().enumerate().map(|(at, entry)| (entry.stamp, at)).collect());
        order.into_iter().map(|(_, at)| all[at]).collect()
    }
}
