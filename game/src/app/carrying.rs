//! What a player carries to another device as a file: the game itself, and their scores.

use super::Effect;
use super::offers::Discarded;
use super::score_file::{self, Rejection};
use super::scores::Scores;
use super::sharing::Exchange;
use super::store::Storage;
use super::stored::Stored;
use super::update::App;
use crate::text::{Catalog, Key};

/// What an import changed, so that it can be taken back.
#[derive(Debug)]
pub(super) struct Import {
    before: Scores,
    after: Scores,
    solved: Vec<String>,
}

impl Import {
    /// Keeps the better of each figure, so a file that is imported twice counts once.
    fn apply(file: &Stored, mut solved: Vec<String>, data: &mut Stored) -> Option<Self> {
        let (before, new) = (data.scores(), file.scores());
        data.edit_scores(|scores| {
            scores.tally.add(new.tally.less(before.tally));
            scores.records.merge(new.records);
        });
        solved.retain(|moves| data.note_solved(moves));
        let after = data.scores();
        (after != before || !solved.is_empty()).then_some(Self { before, after, solved })
    }

    fn take_back(&self, data: &mut Stored) {
        data.edit_scores(|scores| scores.follow(&self.after, &self.before));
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
                self.note(self.catalog.get(Key::Imported).to_owned(), false);
                self.offer(Discarded::Import(import));
            }
            None => self.tell(self.catalog.get(Key::NothingNew).to_owned(), false),
        }
    }

    pub(super) fn take_import_back(&mut self, import: &Import) {
        self.store.edit(|data| import.take_back(data));
        self.note(self.catalog.get(Key::ImportUndone).to_owned(), false);
        self.say(&[Key::ImportUndone]);
    }

    fn note(&mut self, words: String, is_error: bool) {
        self.exchange = Exchange { file_note: Some((words, is_error)), ..Exchange::default() };
    }

    fn tell(&mut self, words: String, is_error: bool) {
        self.note(words.clone(), is_error);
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
