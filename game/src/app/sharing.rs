//! Games that leave as a link or as digits, and games that arrive so.

use super::Effect;
use super::link::{self, LINK_MARK, Unreadable};
use super::round::Round;
use super::settings::{Mode, Settings};
use super::store::Storage;
use super::update::App;
use crate::rules::{Game, NotationError, Refusal};
use crate::text::{Catalog, Key};

/// What the page shows about games and files coming and going.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Exchange {
    /// The link or the digits to pass on, and what to do with them.
    pub(crate) outgoing: Option<(String, String)>,
    pub(crate) is_pasting: bool,
    pub(crate) paste_error: Option<String>,
    pub(crate) link_error: Option<String>,
    /// What became of a file, and whether that is an error.
    pub(crate) file_note: Option<(String, bool)>,
}

impl Exchange {
    pub(super) fn forget_position(&mut self) {
        (self.outgoing, self.link_error) = (None, None);
    }
}

impl<S: Storage> App<S> {
    /// `page` is this page's address, if it is one that a friend can open.
    pub(super) fn share(&mut self, page: Option<String>) {
        let (game, is_link) = (&self.round.game, page.is_some());
        let (text, advice) = match page {
            Some(page) => (format!("{page}{LINK_MARK}{game}"), Key::SendLink),
            None => (game.to_string(), Key::SendDigits),
        };
        self.exchange = Exchange {
            outgoing: Some((text.clone(), self.catalog.get(advice).to_owned())),
            ..Exchange::default()
        };
        self.say(&[advice]);
        self.effects.push(Effect::Share { text, is_link });
    }

    /// The clipboard has taken what was shared.
    pub(super) fn note_copy(&mut self) {
        if let Some((text, advice)) = &mut self.exchange.outgoing {
            let done = if text.contains(LINK_MARK) { Key::LinkCopied } else { Key::DigitsCopied };
            self.catalog.get(done).clone_into(advice);
            self.say(&[done]);
        }
    }

    pub(super) fn toggle_pasting(&mut self) {
        self.exchange = Exchange { is_pasting: !self.exchange.is_pasting, ..Exchange::default() };
        if self.exchange.is_pasting {
            self.effects.push(Effect::FocusPasteField);
        }
    }

    pub(super) fn open_link(&mut self, link: &str) {
        match link::read(link) {
            Ok(game) => self.open(game),
            Err(error) => {
                let cause = cause(error, &self.catalog);
                let words = self.catalog.fill(Key::BadLink, &[&cause]);
                self.exchange.link_error = Some(words.clone());
                self.effects.push(Effect::Say(words));
            }
        }
        self.effects.push(Effect::ShowGame);
    }

    pub(super) fn open_pasted(&mut self, text: &str) {
        match link::read(text) {
            Ok(game) => {
                self.open(game);
                self.effects.push(Effect::ShowGame);
            }
            Err(error) => {
                let words = cause(error, &self.catalog);
                self.exchange.paste_error = Some(words.clone());
                self.effects.push(Effect::Say(words));
            }
        }
    }

    /// A game that came from elsewhere is for two players, and does not count.
    fn open(&mut self, game: Game) {
        let round = Round::new(Settings { mode: Mode::TwoPlayers, ..self.own_settings });
        self.begin(
            Round { whole: game.clone(), game, counted: true, helped: true, ..round },
            Key::GameOpened,
        );
    }
}

fn cause(error: Unreadable, catalog: &Catalog) -> String {
    let NotationError { ply, found, refusal } = match error {
        Unreadable::TooLong => return catalog.get(Key::TooLong).to_owned(),
        Unreadable::NoMoves => return catalog.get(Key::NoMoves).to_owned(),
        Unreadable::Moves(error) => error,
    };
    let ply = ply.to_string();
    match refusal {
        // Isolated, so that a bracket is not mirrored and a letter does not reorder the sentence.
        None => catalog.fill(Key::NotAColumn, &[&ply, &format!("\u{2066}{found}\u{2069}")]),
        Some(Refusal::ColumnFull) => catalog.fill(Key::OverfullColumn, &[&ply]),
        Some(Refusal::GameOver) => catalog.fill(Key::MoveAfterEnd, &[&ply]),
    }
}
