//! What must hold of each parser, whatever its input. Each function panics if it does not.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::puzzles::Puzzles;
use super::store::{Blocked, DAMAGED_KEY, KEY, Storage};
use super::stored::Stored;
use super::update::App;
use super::{Event, Step, link, score_file};
use crate::rules::{Column, Game};
use crate::text::Catalog;

/// Two of the project's puzzles that are won in one move, and one that takes two.
const PUZZLES: &str = "4453474745 4444445536\n44443521134";

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Storage for &Memory {
    fn read(&self, key: &str) -> Result<Option<String>, Blocked> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn write(&self, key: &str, text: &str) -> Result<(), Blocked> {
        self.0.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }
}

impl Memory {
    fn holding(text: &str) -> Self {
        Self(RefCell::new(BTreeMap::from([(KEY.to_owned(), text.to_owned())])))
    }

    fn open(&self) -> App<&Self> {
        thread_local!(static CATALOG: Catalog = Catalog::collect(|message, _| message.name.to_owned()));
        App::start(CATALOG.with(Catalog::clone), Puzzles::from_packed(PUZZLES), self, 1).0
    }
}

/// A game reads back as it was written, and an error points at the move that it names.
pub fn moves(text: &str) {
    match text.parse::<Game>() {
        Ok(game) => {
            assert_eq!(game.to_string().parse().as_ref(), Ok(&game));
            assert!(game.moves().len() == text.chars().count() || text == "-");
        }
        Err(error) => {
            assert_eq!(text.chars().nth(error.ply - 1), Some(error.found));
            assert!(text.chars().take(error.ply - 1).collect::<String>().parse::<Game>().is_ok());
        }
    }
}

/// A link opens its game, which can be shared again; or it says why not, and changes nothing.
pub fn link(text: &str) {
    let memory = Memory::holding("four-in-a-row 4\ngame 123 3 two-players easy red 1\n");
    let mut app = memory.open();
    app.update(Event::Linked(text.to_owned()));
    match link::read(text) {
        Ok(game) => {
            assert_eq!(app.round.game, game);
            assert_eq!(link::read(&format!("https://example.org/{}{game}", link::LINK_MARK)), Ok(game));
        }
        Err(_) => assert!(app.round.game.digits() == "123" && app.exchange.link_error.is_some()),
    }
}

/// Whatever is stored, the game plays, writes sound data, and sets aside what it could not read.
pub fn stored(text: &str) {
    let (read, was_whole) = Stored::parse(text);
    assert_eq!(Stored::parse(&read.text()), (read, true));
    let memory = Memory::holding(text);
    let mut app = memory.open();
    for _ in 0..2 {
        for event in [
            Event::OpenReview,
            Event::Step(Step::To(1)),
            Event::Retry,
            Event::Undo,
            Event::Redo,
            Event::Redo,
            Event::Drop(Column::CENTRE),
            Event::Hint,
            Event::RetryPuzzle,
        ] {
            app.update(event);
            app.think(100);
            app.update(Event::Thought);
            app.update(Event::Waited(app.timer));
            let view = app.view();
            assert!(app.round.whole.digits().starts_with(&view.moves));
        }
        app.update(Event::Restore);
    }
    for event in
        [Event::NextPuzzle, Event::Choose { name: "mode".to_owned(), value: "two-players".to_owned() }]
    {
        app.update(event);
    }
    app.update(Event::NewGame);
    app.update(Event::Drop(Column::CENTRE));
    assert_eq!(memory.open().view().moves, "4");
    let items = memory.0.borrow();
    assert!(was_whole || items[DAMAGED_KEY] == text);
}

/// A file is refused and changes nothing; or it lowers no figure, counts once, and can be taken back.
pub fn import(text: &str) {
    let memory =
        Memory::holding("four-in-a-row 4\nred 5\nyellow 2\ndraw 0\nfastest.hard 11\nsolved 4453474745\n");
    let mut app = memory.open();
    let results = |app: &App<&Memory>| (app.store.data().scores(), app.store.data().solved().to_owned());
    let before = results(&app);
    app.update(Event::ImportScores(Ok(text.to_owned())));
    let after = results(&app);
    if score_file::read(text).is_err() {
        assert!(after == before && app.exchange.file_note.as_ref().is_some_and(|&(_, is_error)| is_error));
    }
    let mut best = after.0.records;
    best.merge(before.0.records);
    assert!(before.0.tally.less(after.0.tally).0 == [0; 3] && best == after.0.records);
    assert!(after.1.starts_with(&before.1));
    assert_eq!(
        score_file::read(&score_file::write(app.store.data())).map(|file| file.scores()),
        Ok(after.0.clone())
    );

    app.update(Event::ImportScores(Ok(text.to_owned())));
    assert_eq!(results(&app), after);
    app.update(Event::Restore);
    assert_eq!(results(&memory.open()), before);
}
