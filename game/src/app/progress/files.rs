//! Files that go out and come in: a copy of the game, and the player's whole record.

use crate::app::context::Context;
use crate::app::effect::{Effect, Part};
use crate::app::route::Screen;
use crate::player::{Entry, Player};
use crate::storage::file::{self, Rejection};
use crate::text::{Catalog, Key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    SaveCopy,
    Export,
    /// The player wants to choose a file of scores.
    Choose,
    /// With the chosen file's text.
    Import(Result<String, Rejection>),
}

pub(crate) enum Outcome {
    /// A note stands on this screen.
    Noted(Screen),
    FileRead(Vec<Entry>),
}

#[derive(Default)]
pub(crate) struct Files {
    note: Option<FileNote>,
}

/// What became of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FileNote {
    pub(crate) text: String,
    pub(crate) is_error: bool,
    /// The screen of the button that it answers.
    pub(crate) screen: Screen,
}

impl Files {
    pub(crate) fn update(&mut self, event: Event, player: &Player, context: &mut Context) -> Option<Outcome> {
        let named = |key, ending: &str| [context.catalog.get(key), ending].concat();
        let (effect, words, screen) = match event {
            Event::Choose => {
                context.ask(Effect::ChooseFile);
                return None;
            }
            Event::SaveCopy => {
                (Effect::SavePage { name: named(Key::CopyName, ".html") }, Key::CopySaved, Screen::Settings)
            }
            Event::Export => {
                let whose = player.name();
                let ending = [if whose.is_empty() { "" } else { " - " }, &whose, ".txt"].concat();
                let (name, text) = (named(Key::ScoresName, &ending), file::write(player));
                (Effect::SaveText { name, text }, Key::Exported, Screen::Progress)
            }
            Event::Import(text) => {
                return Some(text.and_then(|text| file::read(&text, player)).map_or_else(
                    |rejection| {
                        self.note(refusal(rejection, &context.catalog), true, Screen::Progress, context)
                    },
                    Outcome::FileRead,
                ));
            }
        };
        context.ask(effect);
        Some(self.note(context.catalog.get(words).to_owned(), false, screen, context))
    }

    pub(crate) fn note_import(&mut self, has_added: bool, context: &mut Context) {
        let words = context.catalog.get(if has_added { Key::Imported } else { Key::NothingNew });
        self.note(words.to_owned(), false, Screen::Progress, context);
    }

    /// `words` have been said already.
    pub(crate) fn note_new_player(&mut self, words: String, context: &mut Context) {
        context.ask(Effect::Reveal(Part::FileNote));
        self.note = Some(FileNote { text: words, is_error: false, screen: Screen::Progress });
    }

    fn note(&mut self, text: String, is_error: bool, screen: Screen, context: &mut Context) -> Outcome {
        context.say_words(text.clone());
        context.ask(Effect::Reveal(Part::FileNote));
        self.note = Some(FileNote { text, is_error, screen: screen.clone() });
        Outcome::Noted(screen)
    }

    pub(crate) fn forget_note(&mut self) {
        self.note = None;
    }

    pub(crate) fn view(&self) -> Option<FileNote> {
        self.note.clone()
    }
}

fn refusal(rejection: Rejection, catalog: &Catalog) -> String {
    let cause = match rejection {
        Rejection::TooLarge => catalog.get(Key::FileTooLarge),
        Rejection::Unopened => catalog.get(Key::FileUnopened),
        Rejection::NotScores => catalog.get(Key::NotScores),
        Rejection::FromNewerRelease => catalog.get(Key::FileFromNewerRelease),
        Rejection::CutOff => catalog.get(Key::FileCutOff),
        Rejection::BadLine(number) => &catalog.fill(Key::BadLine, &[&number.to_string()]),
    };
    catalog.fill(Key::NotImported, &[cause])
}
