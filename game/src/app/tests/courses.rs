//! Several sites on one host, which share a storage.

use super::*;

fn visit(memory: &Rc<Memory>, identity: &str, folder: &str) -> Tab {
    let site = Site {
        puzzles: PACKED_PUZZLES.clone(),
        course: Course::new(identity, folder),
        editions: "ar",
        player: 0,
    };
    memory.time.set([TODAY, 0]);
    Tab::load_site(site, memory, false, vec![HistoryEntry::default()], 0)
}

fn study(tab: &mut Tab) {
    tab.finish_as(1, "red", RED_WINS);
    tab.follow("#rules");
    tab.send(Event::Navigate(Navigate::Next("#strategy".to_owned())));
    tab.answer(2, 4);
    tab.answer(3, 5);
    tab.act("daily-puzzle");
    tab.solve();
    tab.act("puzzle 3");
    tab.act("hint");
    tab.finish_thinking();
    tab.press(&tab.view().play.hint.unwrap().answer.unwrap().0.to_string());
    tab.let_computer_reply();
}

/// Whether it has each of the things that `study` leaves in a course.
fn traces(tab: &Tab) -> [bool; 6] {
    let view = tab.view();
    let (puzzles, is_open) = (view.puzzles, view.play.activity == "puzzle");
    let guide = [view.finished == ["rules", "strategy"], view.learn.last_read.is_some()];
    [guide[0], guide[1], puzzles.daily.1, puzzles.streak == 1, puzzles.half_done.is_some(), is_open]
}

#[test]
fn pages_the_daily_and_what_is_open_belong_to_a_course_and_games_to_the_player() {
    for (first, second, folder) in
        [("id:a", "id:b", "/b/"), ("content:1", "content:2", "/b/"), ("id:a", "id:b", "/a/")]
    {
        let memory = Rc::default();
        study(&mut visit(&memory, first, "/a/"));
        let other = visit(&memory, second, folder);
        assert_eq!((traces(&other), other.view().finished.len()), ([false; 6], 0));
        assert_eq!((other.scores().as_str(), other.view().progress.ladder.next.number()), ("1,0,0,4", 2));
        assert_eq!(traces(&visit(&memory, first, "/a/")), [true; 6]);
    }
}

#[test]
fn a_course_keeps_them_when_it_is_edited_moved_or_given_an_id() {
    for (first, second, folder) in [
        ("id:a", "id:a", "/b/"),
        ("content:1", "content:1", "/b/"),
        ("content:1", "content:2", "/a/"),
        ("content:1", "id:a", "/a/"),
    ] {
        let memory = Rc::default();
        study(&mut visit(&memory, first, "/a/"));
        assert_eq!(traces(&visit(&memory, second, folder)), [true; 6], "{second} {folder}");
    }
}
