//! The tally, the records, what is solved, and the journal, as earlier releases stored and exported them.

use crate::ai::Opponent;
use crate::coach::{Goal, Theme};
use crate::player::activity::Settings;
use crate::player::words::{join_numbers, number, numbers, sorted, words};
use crate::player::{
    ANY_COURSE, Drill, Entry, GameResult, PastGame, Section, Solved, UNKNOWN_DAILY, YES, record_entry,
};
use crate::rules::{Game, Outcome};

/// Days were kept in blocks of 32, and no device's clock reaches past this block.
const LAST_BLOCK: u32 = 1600;

/// What has been read so far. Each of its readers gives `None` for a damaged line, and passes over an unknown one.
#[derive(Default)]
pub(in crate::storage) struct Earlier {
    pub(super) entries: Vec<Entry>,
    tally: [Option<u32>; 3],
    /// The random number that this browser counted under, or 0. Files leave it out.
    pub(super) own_source: u32,
    /// The numbers in the journal that may be that of a file's browser, the likeliest first.
    pub(super) sources: Vec<u32>,
    solved: Vec<String>,
    hinted: Vec<String>,
    /// A bit for each day whose puzzle was solved.
    days: Vec<u32>,
}

pub(super) fn of_any_course(section: Section, name: &str, value: &str) -> Entry {
    Entry::new(section, &[ANY_COURSE, "/", name].concat(), value)
}

/// Splits a line into its name and its value.
pub(super) fn named(line: &str) -> Option<(&str, &str)> {
    let is_letter = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-');
    line.split_once(' ').filter(|(name, _)| !name.is_empty() && name.bytes().all(is_letter))
}

impl Earlier {
    pub(super) fn tally(&self) -> [u32; 3] {
        self.tally.map(|count| count.unwrap_or(0))
    }

    pub(super) fn is_hinted(&self, start: &Game) -> bool {
        self.hinted.contains(&start.notation())
    }

    pub(super) fn add(&mut self, entry: Entry) -> Option<()> {
        entry.is_sound().then(|| self.entries.push(entry))
    }

    pub(in crate::storage) fn read_score_line(&mut self, line: &str) -> Option<()> {
        let (name, value) = named(line)?;
        if let Some(index) = Outcome::ALL.iter().position(|outcome| outcome.name() == name) {
            return self.tally[index]
                .is_none()
                .then(|| number(value))?
                .map(|it| self.tally[index] = Some(it));
        }
        if let Some(against) = name.strip_prefix("fastest.") {
            let is_named = |it: &Opponent| it.level().is_some_and(|level| level.name() == against);
            let opponent = Opponent::all().find(is_named).or_else(|| Opponent::numbered(number(against)?))?;
            return self.add(record_entry(opponent, number(value)?)?);
        }
        match name {
            "solved" | "lessons" => self.read_solved(&words(value)),
            "journal" => self.read_journal(value),
            _ => Some(()),
        }
    }

    /// Each word is a puzzle, an exercise or a page. A damaged one does not cost the others.
    pub(super) fn read_solved(&mut self, words: &[&str]) -> Option<()> {
        let read = |word: &&str| match word.split_once(':') {
            Some(("board", position)) => self.add(of_any_course(Section::Exercise, position, YES)),
            Some(("page", page)) => self.add(of_any_course(Section::Page, page, YES)),
            Some(_) => Some(()),
            None => word.parse::<Game>().ok().map(|start| self.solved.push(start.notation())),
        };
        (words.iter().filter_map(read).count() == words.len()).then_some(())
    }

    /// For a journal on one line, with `;` after each entry.
    pub(super) fn read_journal(&mut self, line: &str) -> Option<()> {
        line.split_inclusive(';').try_for_each(|entry| self.read_journal_line(entry.strip_suffix(';')?))
    }

    pub(super) fn read_journal_line(&mut self, line: &str) -> Option<()> {
        let (kind, value) = named(line)?;
        let words = words(value);
        let id = |second: u32, random: u32| u64::from(second) << 32 | u64::from(random);
        match kind {
            "source" => self.own_source = number(value)?,
            "game" => {
                let [moves, mode, color, mistake, ref rest @ ..] = words[..] else { return None };
                let [second, random, day, opponent, helped] = numbers(rest)?;
                let settings = Settings::default().with("mode", mode).with("color", color);
                let result = GameResult {
                    opponent: settings.computer().and(Some(Opponent::numbered(opponent)?)),
                    color: settings.color,
                    outcome: moves.parse::<Game>().ok()?.outcome()?,
                    is_in_tally: false,
                    is_in_ladder: false,
                    is_listed: true,
                };
                let (mistake, moves) = ((mistake != "-").then(|| Theme::named(mistake)), moves.to_owned());
                let past =
                    PastGame { id: id(second, random), result, day, is_helped: helped == 1, mistake, moves };
                self.entries.push(past.entry());
                // A browser took its source from its first game.
                self.sources.push(random);
            }
            "drill" => {
                let [start, theme, goal, ref rest @ ..] = words[..] else { return None };
                let [moves, second, random, returns, day, learnt] = numbers(rest)?;
                let (start, theme) = (start.parse().ok()?, Theme::named(theme)?);
                let goal = Goal::find(&|name| (name == goal).then_some(moves))?;
                let (game_id, is_learnt) = (id(second, random), learnt == 1);
                self.add(Drill { game_id, start, goal, theme, is_learnt, returns, day }.entry())?;
            }
            "results" => {
                let [source, opponent, counts @ ..] = numbers::<5>(&words)?;
                let name = [opponent, source].map(|number| number.to_string()).join("/");
                self.add(Entry::new(Section::EarlierLadder, &name, &join_numbers(&counts)))?;
                self.sources.insert(0, source);
            }
            "days" => {
                let [block, bits] = numbers(&words).filter(|&[block, _]| block <= LAST_BLOCK)?;
                self.days.resize(self.days.len().max(block as usize + 1), 0);
                self.days[block as usize] |= bits;
            }
            "stage" => {
                let [discs, best @ ..] = numbers::<3>(&words)?;
                self.add(Entry::new(Section::Stage, &discs.to_string(), &join_numbers(&best)))?;
            }
            "hinted" => {
                let [start, is_outgrown @ ("0" | "1")] = words[..] else { return None };
                let start = start.parse::<Game>().ok()?;
                self.hinted.extend((is_outgrown == "0").then(|| start.notation()));
            }
            _ => {}
        }
        Some(())
    }

    /// Everything but the tally.
    pub(super) fn into_entries(mut self) -> Vec<Entry> {
        let hinted = sorted(self.hinted);
        for position in &self.solved {
            let solved = Solved::new(hinted.binary_search(position).is_ok());
            self.entries.push(Entry::new(Section::Puzzle, position, solved.word()));
        }
        for day in (0..self.days.len() * 32).filter(|day| self.days[day / 32] >> (day % 32) & 1 == 1) {
            self.entries.push(of_any_course(Section::Daily, &(day as u32).to_string(), UNKNOWN_DAILY));
        }
        self.entries
    }
}
