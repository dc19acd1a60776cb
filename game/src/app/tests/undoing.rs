//! Undo, redo, and coming back to a game.

use super::*;

#[test]
fn two_players_undo_and_redo_one_move_and_a_new_move_ends_redo() {
    let mut tab = Tab::two_players(&Rc::default());
    tab.press("445");
    for (event, moves) in [(button("undo"), "44"), (button("undo"), "4"), (button("redo"), "44")] {
        tab.send(event);
        assert_eq!(tab.moves(), moves);
    }
    tab.press("1");
    tab.act("redo");
    assert_eq!((tab.moves().as_str(), &tab.spoken[..]), ("441", &["coach.nothing-to-redo".to_owned()][..]));
}

#[test]
fn against_the_computer_undo_and_redo_go_by_whole_turns() {
    let mut tab = Tab::new();
    tab.choose("color", "yellow");
    tab.let_computer_reply();
    let opening = tab.moves();
    assert!(!tab.view().play.can_undo);
    tab.press("1");
    tab.let_computer_reply();
    let turn = tab.moves();
    tab.press("2");

    // In the middle of its thinking, and with its timer still to come.
    tab.act("undo");
    tab.let_computer_reply();
    assert_eq!(tab.moves(), turn);
    for (event, moves) in [(button("undo"), &opening), (button("undo"), &opening), (button("redo"), &turn)] {
        tab.send(event);
        assert_eq!((&tab.moves(), tab.view().play.state), (moves, "playing"));
    }
    tab.act("redo");
    assert_eq!((tab.moves(), tab.view().play.state), (format!("{turn}2"), "thinking"));
}

#[test]
fn a_game_counts_at_its_first_end_only() {
    let memory = Rc::default();
    let mut tab = Tab::two_players(&memory);
    tab.press(RED_WINS);
    tab.act("undo");
    tab.act("redo");
    let mut tab = Tab::open(&memory);
    assert_eq!(tab.view().play.state, "red");
    tab.act("undo");
    let mut tab = Tab::open(&memory);
    tab.press("26232");
    assert_eq!(tab.moves(), "15141726");
    assert_eq!((tab.view().play.state, tab.scores().as_str()), ("yellow", "1,0,0,"));
}

#[test]
fn a_game_that_two_tabs_resume_counts_once() {
    let memory = Rc::default();
    let mut first = Tab::two_players(&memory);
    first.press("151417");
    let mut second = Tab::open(&memory);
    first.press("1");
    second.press("1");
    assert_eq!(second.moves(), RED_WINS);
    assert_eq!((second.view().play.state, second.scores().as_str()), ("red", "1,0,0,"));
}

#[test]
fn a_reload_resumes_the_game_its_redo_and_the_computer_s_turn() {
    let memory = Rc::default();
    let mut tab = Tab::open(&memory);
    tab.choose("level", "hard");
    tab.press("3");
    let mut tab = Tab::open(&memory);
    assert_eq!((tab.moves().as_str(), tab.view().play.state), ("3", "thinking"));
    tab.let_computer_reply();
    let before = tab.view();
    tab.act("undo");
    let mut tab = Tab::open(&memory);
    tab.act("redo");
    assert_eq!(tab.view(), before);
}

#[test]
fn the_offer_to_restore_a_game_outlasts_a_reload() {
    let memory = Rc::default();
    let mut tab = Tab::two_players(&memory);
    tab.press("445");
    tab.act("new-game");
    let mut tab = Tab::open(&memory);
    assert_eq!(tab.moves(), "");
    tab.act("restore");
    assert_eq!((tab.moves().as_str(), Tab::open(&memory).view().offer), ("445", None));
}

#[test]
fn a_game_with_any_help_counts_but_sets_no_record() {
    let helps: [&[&str]; 5] =
        [&[], &["undo", "redo"], &["hint"], &["threats", "threats"], &["verdicts", "verdicts"]];
    for help in helps {
        let memory = Rc::default();
        let mut tab = Tab::open(&memory);
        tab.choose("level", "easy");
        tab.press("4");
        tab.let_computer_reply();
        help.iter().for_each(|action| tab.act(action));
        let mut tab = Tab::open(&memory);
        tab.play_on_like(Level::Perfect, 1);
        assert!(tab.scores().starts_with("1,0,0,"));
        assert_eq!(tab.scores() == "1,0,0,", !help.is_empty(), "{help:?}");
    }
}

#[test]
fn playing_on_from_a_game_that_was_counted_is_called_practice_beforehand() {
    for way_back in [&["undo"][..], &["review", "review-retry"]] {
        let mut tab = Tab::two_players(&Rc::default());
        tab.press(&RED_WINS[..6]);
        tab.act("undo");
        tab.act("redo");
        assert!(!tab.view().play.is_practice);
        tab.press("1");
        way_back.iter().for_each(|action| tab.act(action));
        assert!(tab.spoken.contains(&"screens.now-practice".to_owned()), "{:?}", tab.spoken);
        tab.reload();
        assert!(tab.view().play.is_practice);
        tab.act("new-game");
        assert!(!tab.view().play.is_practice);
    }
}
