//! Brings earlier releases' data into the player, once. An old tab or saved copy may go on playing, so their keys
//! are read again whenever they change, and only what is new arrives.

use super::boards::Profile;
use super::scores::{Earlier, named};
use crate::player::activity::{Activity, decode_name, encode_name};
use crate::player::words::{checksum, hex, join_numbers, numbers, words};
use crate::player::{EarlierTally, Entry, FIRST_STAMP, ONLY, OWN_NAME, PastGame, Player, Section};

pub(crate) const KEY: &str = "four-in-a-row";
pub(crate) const JOURNAL_KEY: &str = "four-in-a-row:journal";
pub(crate) const FRIENDS_KEY: &str = "four-in-a-row:friends";
pub(crate) const EARLIER_KEYS: [&str; 4] = [KEY, JOURNAL_KEY, FRIENDS_KEY, "four-in-a-row:lessons"];

/// What the last migration saw. It is stored with the player.
#[derive(Clone, Copy, Default)]
struct Seen {
    /// Names this browser's earlier tally.
    source: u32,
    /// The time in the ids of the games that were going on.
    second: u32,
    /// Checksums of the whole text, and of the player's own game.
    text: u32,
    own_game: u32,
    /// The number of the last game that had ended.
    last_ended: u32,
    tally: [u32; 3],
    highest_tally: [u32; 3],
}

impl Seen {
    fn of(player: &Player) -> Option<Self> {
        let [source, second, text, own_game, last_ended, a, b, c, highest_tally @ ..] =
            numbers::<11>(&words(player.get(Section::Migration, ONLY)?))?;
        Some(Self { source, second, text, own_game, last_ended, tally: [a, b, c], highest_tally })
    }

    fn value(self) -> String {
        let marks = [self.source, self.second, self.text, self.own_game, self.last_ended];
        join_numbers(&[&marks[..], &self.tally, &self.highest_tally].concat())
    }

    /// How many games of each outcome have ended between this and `now`. The old page may have reset its tally
    /// meanwhile, or restored it, and neither is a game.
    fn games_until(self, now: Self) -> [u32; 3] {
        let was_reset = (0..3).any(|at| now.tally[at] < self.tally[at]);
        [0, 1, 2].map(|at| match now.tally[at] {
            count if now.last_ended == self.last_ended => count.saturating_sub(self.highest_tally[at]),
            count if was_reset => count,
            count => count - self.tally[at],
        })
    }
}

/// Takes the texts of [`EARLIER_KEYS`]. Gives whether they have changed, and some line of them is damaged.
pub(in crate::storage) fn stored(texts: &[Option<String>; 4], player: &mut Player) -> bool {
    let text_sum = texts.iter().flatten().fold(0, |sum, text| sum ^ checksum(text)) as u32;
    let before = Seen::of(player);
    if texts.iter().all(Option::is_none) || before.is_some_and(|seen| seen.text == text_sum) {
        return false;
    }
    let (mut earlier, mut is_whole) = (Earlier::default(), true);
    let mut each_line = |index: usize, read: &mut dyn FnMut(&'_ str) -> Option<()>| {
        let Some(text) = &texts[index] else { return };
        is_whole &= text.starts_with(KEY);
        for line in text.split_inclusive('\n') {
            // A line without its end may have been cut in the middle of a number.
            is_whole &= line.strip_suffix('\n').and_then(&mut *read).is_some();
        }
    };
    each_line(1, &mut |line| earlier.read_journal_line(line));
    let newest = earlier.entries.iter().filter_map(PastGame::read).map(|past| past.id >> 32).max();
    let source = if earlier.own_source == 0 { text_sum } else { earlier.own_source };
    let second = (newest.unwrap_or(0) as u32).saturating_add(1);
    let seen = before.unwrap_or(Seen { source, second, ..Seen::default() });

    let lines = texts[0].as_deref().unwrap_or_default().split_inclusive('\n');
    let lines = lines.filter_map(|line| named(line.strip_suffix('\n')?)).collect();
    let profile = Profile { lines, id_base: u64::from(seen.second) << 32 | u64::from(seen.source) };
    each_line(0, &mut |line| match named(line)? {
        (KEY, version) => numbers::<1>(&[version]).map(drop),
        (name, value) if ["own", "game", "discarded"].contains(&name) || name.starts_with("side.") => {
            profile.activity(value).map(drop)
        }
        _ => earlier.read_score_line(line),
    });
    each_line(2, &mut |line| match named(line)? {
        ("name", "") => Some(()),
        ("name", name) => {
            earlier.add(Entry::new(Section::Setting, OWN_NAME, &encode_name(&decode_name(name))))
        }
        ("game", game) => earlier.add(profile.activity(game).filter(|game| game.friend().is_some())?.entry()),
        _ => Some(()),
    });
    each_line(3, &mut |line| earlier.read_score_line(line));

    let (own, discarded) = profile.read_boards(&mut earlier);
    let (tally, tally_name) = (earlier.tally(), seen.source.to_string());
    let now = Seen {
        text: text_sum,
        own_game: checksum(&own.line()) as u32,
        last_ended: profile.ended().first().copied().unwrap_or(0),
        tally,
        highest_tally: [0, 1, 2].map(|at| tally[at].max(seen.highest_tally[at])),
        ..seen
    };
    let mut entries = earlier.into_entries();
    entries.extend((now.own_game != seen.own_game).then(|| own.entry()));
    if before.is_none() {
        entries.append(&mut profile.offers(discarded, tally, &tally_name));
    }
    for number in profile.ended() {
        count_once(profile.game_id(number), &own, &entries, player);
    }
    (1..).zip(entries).for_each(|(order, entry)| inherit(entry, order, player));
    add_to_tally(&tally_name, seen.games_until(now), before.is_none().then_some(tally), player);
    player.set(Section::Migration, ONLY, &now.value());
    !is_whole
}

/// Takes the old page's state of an entry, unless the player has changed the entry here. Then it can only add.
fn inherit(entry: Entry, order: u64, player: &mut Player) {
    match player.entry(entry.section, &entry.name) {
        None => player.put_stamped(Entry { stamp: order.min(FIRST_STAMP / 2), ..entry }),
        Some(old) if old.value == entry.value => {}
        // Of a day that is listed twice, the line that names its puzzle holds.
        Some(old) if old.stamp + 1 < FIRST_STAMP && entry.section != Section::Daily => {
            player.put_stamped(Entry { stamp: old.stamp + 1, ..entry });
        }
        Some(old) if old.is_removed() || entry.section == Section::Game => {}
        Some(_) => player.addition(entry).into_iter().for_each(|new| player.put(new)),
    }
}

/// `first` is the whole tally, at the first migration. This browser's own file may have brought it already.
fn add_to_tally(name: &str, games: [u32; 3], first: Option<[u32; 3]>, player: &mut Player) {
    let old = player.get(Section::EarlierTally, name).and_then(EarlierTally::read).unwrap_or_default();
    let count =
        |at: usize| first.map_or(old.counts[at].saturating_add(games[at]), |it| it[at].max(old.counts[at]));
    let new = EarlierTally { counts: [0, 1, 2].map(count), ..old };
    if new != old {
        player.put(new.entry(name));
    }
}

/// The game with this id has ended in an old page, whose totals count it. So its copy here must not count too.
fn count_once(id: u64, old_own: &Activity, old_entries: &[Entry], player: &mut Player) {
    player.set(Section::Waiting, &hex(id), "");
    let mut own = player.own_game();
    if let Some(same) = own.as_match_mut().filter(|own| own.id == id && !own.is_counted) {
        same.is_counted = true;
        player.put(if old_own.continues(&own) { old_own.entry() } else { own.entry() });
    }
    // Played to two different ends, it is two games.
    if let Some(here) = player.past_game(id) {
        let is_same = |entry: &Entry| PastGame::read(entry).is_some_and(|there| there.moves == here.moves);
        if old_own.with_undone().digits() == here.moves || old_entries.iter().any(is_same) {
            player.set(Section::Game, &hex(id), "");
        }
    }
}

/// The entries of a file of version 1. Its tally is three bare counts, so it is added only if it is another
/// browser's. A file without a journal cannot say whose it is, and is taken for this browser's.
pub(in crate::storage) fn file(earlier: Earlier, player: &Player) -> Vec<Entry> {
    let is_known = |source: &&u32| player.get(Section::EarlierTally, &source.to_string()).is_some();
    let source = earlier.sources.iter().find(is_known).or(earlier.sources.first()).copied();
    let name = source.or(Seen::of(player).map(|seen| seen.source)).unwrap_or(0).to_string();
    let tally = EarlierTally { counts: earlier.tally(), reset: [0; 3] };
    let mut entries = earlier.into_entries();
    entries.extend((tally.counts != [0; 3]).then(|| tally.entry(&name)));
    entries
}
