//! What a player carries to another device as a file: the game itself, and their scores.

use super::Effect;
use super::offers::Discarded;
use super::score_file::{self, Rejection};
use super::scores::{Records, Tally};
use super::sharing::Exchange;
use super::store::Storage;
use super::stored::Stored;
use super::update::App;
use crate::text::{Catalog, Key};

/// What an import changed, so that it can be taken back.
#[derive(Debug)]
pub(super) struct Import {
    added: Tally,
    old_records: Records,
    solved: Vec<String>,
}

impl Import {
    /// Keeps the better of each figure, so a file that is imported twice counts once.
    fn apply(file: &Stored, mut solved: Vec<String>, data: &mut Stored) -> Option<Self> {
        let (old, new) = (data.scores(), file.scores());
        let added = new.tally.less(old.tally);
        data.edit_scores(|scores| {
            scores.tally.add(added);
            scores.records.merge(new.records);
        });
        solved.retain(|moves| data.note_solved(moves));
        (data.scores() != old || !solved.is_empty()).then_some(Self {
            added,
            old_records: old.records,
            solved,
        })
    }

    pub(super) fn take_back(&self, data: &mut Stored) {
        data.edit_scores(|scores| {
            (scores.tally, scores.records) = (scores.tally.less(self.added), self.old_records);
        });
        self.solved.iter().for_each(|moves| data.forget_solved(moves));
    }
}

impl<S: Storage> App<S> {
    pub(super) fn save_copy(&mut self) {
        self.effects.push(Effect::SavePage { name: format!("{}.html", self.catalog.get(Key::CopyName)) });
        self.tell(self.catalog.get(Key::CopySaved).to_owned(), false);
    }

    pub(super) fn export_scores(&mut self) {
        // If the storage cannot be read, what is in memory is exported.
        drop(self.store.refresh());
        let name = format!("{}.txt", self.catalog.get(Key::ScoresName));
        self.effects.push(Effect::SaveText { name, text: score_file::write(self.store.data()) });
        self.tell(self.catalog.get(Key::Exported).to_owned(), false);
    }

    pub(super) fn import_scores(&mut self, text: Result<String, Rejection>) {
        let file = match text.and_then(|text| score_file::read(&text)) {
            Ok(file) => file,
            Err(rejection) => return self.tell(refusal(rejection, &self.catalog), true),
        };
        let solved = self.puzzles.among(file.solved());
        match self.store.edit(|data| Import::apply(&file, solved, data)) {
            Some(import) => {
                self.exchange = Exchange::default();
                self.offer(Discarded::Import(import));
            }
            None => self.tell(self.catalog.get(Key::NothingNew).to_owned(), false),
        }
    }

    fn tell(&mut self, words: String, is_error: bool) {
        self.exchange = Exchange { file_note: Some((words.clone(), is_error)), ..Exchange::default() };
        self.effects.extend([Effect::Say(words), Effect::ShowFileNote]);
    }
}

fn refusal(rejection: Rejection, catalog: &Catalog) -> String {
    let cause = match rejection {
        Rejection::TooLarge => catalog.get(Key::FileTooLarge),
        Rejection::Unopened => catalog.get(Key::FileUnopened),
        Rejection::NotScores => catalog.get(Key::NotScores),
        Rejection::CutOff => catalog.get(Key::FileCutOff),
        Rejection::BadLine(number) => &catalog.fill(Key::BadLine, &[&number.to_string()]),
    };
    catalog.fill(Key::NotImported, &[cause])
}
