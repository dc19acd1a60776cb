//! The settings, the activities and the offers to restore in stored formats 1 to 6.

use super::scores::{Earlier, named, of_any_course};
use crate::ai::Opponent;
use crate::player::activity::{Activity, Kind, Mode, Settings};
use crate::player::words::{hex, number, numbers, words};
use crate::player::{
    Daily, Discard, EarlierTally, Entry, ONLY, Section, Solved, Switch, offer_entry, record_entry,
};

/// The lines of the key `four-in-a-row`.
pub(super) struct Profile<'a> {
    pub(super) lines: Vec<(&'a str, &'a str)>,
    /// The ids of its games are this, combined with the numbers that it gave them.
    pub(super) id_base: u64,
}

impl<'a> Profile<'a> {
    pub(super) fn value(&self, name: &str) -> Option<&'a str> {
        self.lines.iter().find(|line| line.0 == name).map(|line| line.1)
    }

    /// The numbers of the last games that ended, the latest first.
    pub(super) fn ended(&self) -> Vec<u32> {
        words(self.value("ended").unwrap_or_default()).into_iter().filter_map(number).collect()
    }

    pub(super) fn game_id(&self, number: u32) -> u64 {
        self.id_base ^ u64::from(number)
    }

    /// The line was `MOVES SHOWN MODE LEVEL COLOR NUMBER`, then nearly the same flags as now.
    pub(super) fn activity(&self, line: &str) -> Option<Activity> {
        let [moves, shown, mode, level, color, game, ref flags @ ..] = words(line)[..] else { return None };
        let opponent = opponent(level, flags.iter().find_map(|flag| flag.strip_prefix("opponent:")));
        let id = hex(if moves == "-" { 0 } else { self.game_id(number(game)?) });
        let day = if flags.contains(&"daily") { "day:0" } else { "" };
        let head = [moves, shown, mode, &opponent.number().to_string(), color].join(" ");
        Activity::from_line(&[&head, " id:", &id, " ", &flags.join(" "), " ", day].concat())
    }

    /// Formats 2 to 4 marked a link's game only by calling it counted, though it had never ended.
    fn activity_of_one_board(&self, name: &str) -> Option<Activity> {
        let activity = self.activity(self.value(name)?)?;
        let has_ended = self.ended().iter().any(|&number| self.game_id(number) == activity.game_id());
        let is_link = activity.as_match().is_some_and(|own| {
            own.settings.mode == Mode::TwoPlayers && own.is_counted && own.is_helped && !has_ended
        });
        let (start, moves) = (activity.game().clone(), activity.with_undone().clone());
        let shown = start.moves().len();
        Some(Activity::resumed(Kind::Link { start }, moves, shown).filter(|_| is_link).unwrap_or(activity))
    }

    /// Adds the settings and the activities to `earlier`. Gives the player's own game, and the game that a page of
    /// formats 2 to 4 offers to restore.
    pub(super) fn read_boards(&self, earlier: &mut Earlier) -> (Activity, Option<Activity>) {
        for switch in Switch::ALL.iter().map(|switch| switch.name()) {
            self.value(switch).and_then(|value| earlier.add(Entry::new(Section::Setting, switch, value)));
        }
        self.value("page").and_then(|page| earlier.add(of_any_course(Section::Bookmark, ONLY, page)));

        let settings = self.lines.iter().fold(Settings::default(), |it, (name, value)| it.with(name, value));
        let opponent = opponent(self.value("level").unwrap_or_default(), self.value("opponent"));
        let new_game = Activity::own_game(Settings { opponent, ..settings });
        let own = self.value("own").and_then(|line| self.activity(line)).filter(Activity::is_own);
        let mut own = own.unwrap_or_else(|| new_game.clone());
        let side = self.lines.iter().rev().filter(|(name, _)| name.starts_with("side."));
        let mut side: Vec<Activity> = side.filter_map(|(_, line)| self.activity(line)).collect();
        let mut is_side_open = self.value("latest") == Some("side");

        // Formats 2 to 4 had one board, `game`, and kept what it displaced in `discarded`. Formats 5 and 6
        // copied `own` to `game`, so where the two differ, one of those older pages has played since.
        let mut discarded = self.activity_of_one_board("discarded");
        if self.value("game") != self.value("own") {
            let on_board = self.activity_of_one_board("game").unwrap_or(new_game);
            is_side_open = !on_board.is_own();
            let displaced = discarded.take_if(|game| is_side_open && game.is_own());
            side.extend(is_side_open.then(|| on_board.clone()));
            if let Some(newer) = displaced.or(Some(on_board).filter(Activity::is_own)) {
                let is_displaced = own.is_half_done() && own.game_id() != newer.game_id();
                earlier.entries.extend(is_displaced.then(|| own.waiting_entry()));
                own = newer;
            }
        }
        side.iter().filter(|activity| !activity.is_own()).for_each(|activity| add_side(activity, earlier));
        let open = side.last().filter(|_| is_side_open).unwrap_or(&own);
        earlier.entries.push(of_any_course(Section::Open, ONLY, &open.id().path()));
        (own, discarded)
    }

    /// The offers that were still open. `tally` is the present one, and `tally_name` names its entry.
    pub(super) fn offers(
        &self,
        discarded: Option<Activity>,
        tally: [u32; 3],
        tally_name: &str,
    ) -> Vec<Entry> {
        let items = self.lines.iter().filter(|(name, _)| name.starts_with("trash."));
        let items = items.filter_map(|(name, item)| Some((name, named(item.strip_prefix("offered ")?)?)));
        let offer = |(name, (kind, data)): (&&str, (&str, &str))| {
            let (kind, opponents) = kind.strip_prefix("ladder-").map_or((kind, 4), |kind| (kind, 12));
            Some(match kind {
                "game" => game_offer(&self.activity(data)?),
                "tally" => {
                    let tally = EarlierTally { counts: numbers(&words(data))?, reset: [0; 3] };
                    (Discard::Tally, vec![tally.entry(&[tally_name, "/", name].concat())])
                }
                "records" => (Discard::Records, records(&words(data))),
                "journal" => (Discard::History, journal(data)?),
                "import" => (Discard::Import, before_import(data, opponents, tally, tally_name)?),
                _ => return None,
            })
        };
        let mut offers: Vec<_> = items.filter_map(offer).collect();
        offers.extend(discarded.map(|game| game_offer(&game)).filter(|offer| !offers.contains(offer)));
        (1..).zip(offers).map(|(order, (discard, held))| offer_entry(order, discard, &held)).collect()
    }
}

/// A page that knew only the four levels may have changed `level` since `number` was written.
fn opponent(level: &str, number_text: Option<&str>) -> Opponent {
    let level = Settings::default().with("level", level).opponent;
    let exact = number_text.and_then(number).and_then(Opponent::numbered);
    exact.filter(|exact| exact.nearest_level() == level.nearest_level()).unwrap_or(level)
}

fn stored_entry(activity: &Activity) -> Entry {
    let entry = activity.entry();
    if activity.id().is_of_a_course() {
        of_any_course(entry.section, &entry.name, &entry.value)
    } else {
        entry
    }
}

fn add_side(activity: &Activity, earlier: &mut Earlier) {
    earlier.entries.push(stored_entry(activity));
    let solved = activity.attempt().filter(|_| activity.is_solved());
    if let Some((attempt, day @ 1..)) = solved.and_then(|attempt| Some((attempt, attempt.day?))) {
        let solved = Solved::new(attempt.is_helped || earlier.is_hinted(&attempt.start));
        let daily = Daily { solved, ..Daily::of(attempt) };
        earlier.add(of_any_course(Section::Daily, &day.to_string(), &daily.value()));
    }
}

fn game_offer(game: &Activity) -> (Discard, Vec<Entry>) {
    (if game.friend().is_some() { Discard::FriendGame } else { Discard::Game }, vec![stored_entry(game)])
}

/// There is a figure for each opponent, or for each of the four levels. 0 stands for no record.
fn records(figures: &[&str]) -> Vec<Entry> {
    let opponents = Opponent::all().filter(|it| figures.len() == Opponent::COUNT || it.level().is_some());
    opponents.zip(figures).filter_map(|(opponent, discs)| record_entry(opponent, number(discs)?)).collect()
}

fn journal(line: &str) -> Option<Vec<Entry>> {
    let mut earlier = Earlier::default();
    earlier.read_journal(line.trim_end_matches(' '))?;
    Some(earlier.into_entries())
}

/// The entries that take an import back. Its data is the scores before and after it, what it solved, and then,
/// each after a `|`, the journal's entries before and after it.
fn before_import(data: &str, opponents: usize, tally: [u32; 3], tally_name: &str) -> Option<Vec<Entry>> {
    let mut parts = data.split('|');
    let figures = words(parts.next()?);
    let (before, rest) = figures.split_at_checked(3 + opponents)?;
    let (after, solved) = rest.split_at_checked(3 + opponents)?;
    let mut old = [records(&before[3..]), journal(parts.next().unwrap_or_default())?].concat();
    let mut added = Earlier::default();
    added.entries = [records(&after[3..]), journal(parts.next().unwrap_or_default())?].concat();
    added.read_solved(solved)?;

    let (before, after) = (numbers::<3>(&before[..3])?, numbers::<3>(&after[..3])?);
    let counts = [0, 1, 2].map(|at| tally[at].saturating_sub(after[at].saturating_sub(before[at])));
    old.push(EarlierTally { counts, reset: [0; 3] }.entry(tally_name));
    let removed = added.into_entries().into_iter().map(|entry| Entry { value: String::new(), ..entry });
    Some(removed.chain(old).collect())
}
