//! What must hold of each parser, whatever its input. Each function panics if it does not.

use std::rc::Rc;

use super::board::Step;
use super::context::Time;
use super::effect::{Effect, HistoryEntry};
use super::event::{Event, Navigate};
use super::friends::{self, friend_link, link, sharing};
use super::progress::{self, files};
use super::route::LINK_MARK;
use super::study::review;
use super::update::{App, Setup};
use super::{offers, play, puzzles, settings};
use crate::player::activity::Activity;
use crate::player::{Course, Entry};
use crate::rules::{Column, Game};
use crate::storage::{FRIENDS_KEY, JOURNAL_KEY, KEY, Memory, Storage, file};
use crate::text::Catalog;

/// Two of the project's puzzles that are won in one move, and one that takes two.
const PUZZLES: &str = "aa4453474745 aa4444445536 bd44443521134";
const DROP: Event = Event::Play(play::Event::Drop(Column::CENTRE));
const RESTORE: Event = Event::Offers(offers::Event::Restore);

fn open(memory: &Rc<Memory>, address: &str) -> App {
    thread_local!(static CATALOG: Catalog = Catalog::collect(|message, _| message.name.to_owned()));
    let (catalog, storage) = (CATALOG.with(Catalog::clone), Rc::new(memory.clone()));
    let entry = HistoryEntry { address: address.to_owned(), board: String::new() };
    App::start(Setup {
        catalog,
        course: Course::default(),
        puzzles: PUZZLES,
        guide: "rules",
        figures: "",
        storage,
        player: &|| 0,
        editions: "",
        seed: 1,
        time: Time { day: 20_000, second: 1_728_000_000 },
        is_wide: false,
        entry,
    })
    .0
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

/// A link opens its game, which can be shared again, or says why not. Neither it nor the same text as an
/// address changes the player's own game.
pub fn link(text: &str) {
    let memory = Memory::holding("four-in-a-row 4\ngame 123 3 two-players easy red 1\n");
    let mut app = open(&memory, "");
    app.update(Event::Friends(friends::Event::Linked(text.to_owned())));
    let newest = sharing::newest(text);
    match link::read(newest) {
        _ if sharing::for_study(text, &app.state.context.catalog).is_some() => {
            app.think(u32::MAX);
            app.update(Event::Thought);
            assert!(
                app.view().review.is_some()
                    || app.view().alert.is_some()
                    || app.view().sharing != Default::default()
            );
        }
        Ok(game) if friend_link::read(newest, &game).is_err() => assert!(app.view().alert.is_some()),
        Ok(game) => {
            assert_eq!(*app.state.play.activity().game(), game);
            if let Some(friend) = app.state.play.activity().friend() {
                let again = friend_link::read(&friend_link::write(&game, friend, &friend.name), &game);
                let same = |it: &Activity| it.friend().map(|it| (it.id, it.color, it.wins, it.name.clone()));
                assert_eq!(again.map(|it| it.as_ref().and_then(same)), Ok(same(app.state.play.activity())));
            }
            assert_eq!(link::read(&format!("https://example.org/{LINK_MARK}{game}")), Ok(game));
        }
        Err(_) => assert!(app.view().moves == "123" && app.view().alert.is_some()),
    }
    if text != "#game:new" {
        app.update(Event::Navigate(Navigate::Follow(text.to_owned())));
    }
    assert_eq!(open(&memory, "#game").view().moves, "123");
}

/// Whatever an earlier release has stored, the game plays, and leaves that text as it is.
pub fn stored(text: &str) {
    let memory = Memory::holding(text);
    play_on(&memory);
    assert_eq!(memory.item(KEY).as_deref(), Some(text));
}

/// Whatever the old keys of the journal and of friends hold, and a segment too, the game plays.
pub fn journal(text: &str) {
    let memory = Memory::holding("four-in-a-row 4\ngame 414243 6 two-players easy red 1\n");
    for key in [JOURNAL_KEY, FRIENDS_KEY, "four-in-a-row:8:1:0"] {
        assert!(memory.write(key, text).is_ok());
    }
    play_on(&memory);
}

/// Uses every kind of activity, and checks that all that was written is sound and reads back.
fn play_on(memory: &Rc<Memory>) {
    let mut app = open(memory, "#/progress");
    let past = app.state.player.past_games().next().map_or(0, |past| past.id);
    let mut openers = vec![Event::Thought, RESTORE, progress::Event::OpenPastGame(past).into()];
    openers.extend([puzzles::Event::Drill, puzzles::Event::Resume].map(Event::from));
    openers.extend(app.view().friends.into_iter().take(2).map(|row| Navigate::Follow(row.address).into()));
    for opener in openers {
        let reviewing = [review::Event::Open, review::Event::Step(Step::To(1)), review::Event::Retry];
        let playing = [play::Event::Undo, play::Event::Redo, play::Event::Hint, play::Event::RetryPuzzle];
        let events = [opener].into_iter().chain(reviewing.map(Event::Review)).chain(playing.map(Event::Play));
        for event in events.chain([DROP]) {
            let effects = app.update(event);
            app.think(100);
            app.update(Event::Thought);
            for effect in effects {
                if let Effect::Wait { id, .. } = effect {
                    app.update(Event::Waited(id));
                }
            }
        }
        assert!(app.state.play.activity().with_undone().digits().starts_with(&app.view().moves));
    }
    let two_players = settings::Event::Choose { name: "mode".to_owned(), value: "two-players".to_owned() };
    for event in [Navigate::OwnGame.into(), two_players.into(), play::Event::NewGame.into(), DROP] {
        app.update(event);
    }
    let reopened = open(memory, "");
    assert_eq!((reopened.view().moves.as_str(), reopened.view().alert), ("4", None));
    assert!(reopened.state.player.entries().eq(app.state.player.entries()));
    assert_eq!(app.state.player.entries().find(|entry| !entry.is_sound()), None);
}

/// A file is refused and changes nothing; or it lowers no figure or becomes a new player, counts once, and can be taken back.
pub fn import(text: &str) {
    let memory =
        Memory::holding("four-in-a-row 4\nred 5\nyellow 2\ndraw 0\nfastest.hard 11\nsolved 4453474745\n");
    let mut app = open(&memory, "");
    let record = |app: &App| {
        let kept = app.state.player.entries().filter(|it| it.section.is_exported() && !it.is_removed());
        kept.map(Entry::line).collect::<Vec<_>>()
    };
    let (import, before) = (Event::Files(files::Event::Import(Ok(text.to_owned()))), record(&app));
    let is_refused = file::read(text, &app.state.player).is_err();
    app.update(import.clone());
    let (after, player) = (record(&app), &app.state.player);
    assert!(!is_refused || (after == before && app.view().file_note.is_some_and(|note| note.is_error)));
    let is_new_player = app.view().players.rows.len() > 1;
    assert!(
        is_new_player
            || (player.tally()[0] >= 5 && player.tally()[1] >= 2 && player.puzzle("4453474745").is_some())
    );
    let again = file::read(&file::write(player), player)
        .map(|entries| entries.iter().map(Entry::line).collect::<Vec<_>>());
    assert!(again.is_ok_and(|again| after.iter().all(|line| again.contains(line))));

    app.update(import);
    assert_eq!(record(&app), after);
    open(&memory, "").update(RESTORE);
    // A second player gives the first an identity.
    let mut restored = record(&open(&memory, ""));
    restored.retain(|line| !(is_new_player && line.starts_with("identity ")));
    assert_eq!(restored, before);
}
