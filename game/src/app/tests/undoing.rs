//! Undo, redo, and coming back to a game.

use super::*;

#[test]
fn two_players_undo_and_redo_one_move_and_a_new_move_ends_redo() {
    let mut tab = Tab::two_players(&Rc::default());
    tab.press("445");
    for (event, moves) in [(Event::Undo, "44"), (Event::Undo, "4"), (Event::Redo, "44")] {
        tab.send(event);
        assert_eq!(tab.moves(), moves);
    }
    tab.press("1");
    tab.send(Event::Redo);
    assert_eq!((tab.moves().as_str(), &tab.spoken[..]), ("441", &["coach.nothing-to-redo".to_owned()][..]));
}

#[test]
fn against_the_computer_undo_and_redo_go_by_whole_turns() {
    let mut tab = Tab::new();
    tab.choose("color", "yellow");
    tab.let_computer_reply();
    let opening = tab.moves();
    assert!(!tab.view().buttons.undo);
    tab.press("1");
    tab.let_computer_reply();
    let turn = tab.moves();
    tab.press("2");

    // In the middle of its thinking, and with its timer still to come.
    tab.send(Event::Undo);
    tab.let_computer_reply();
    assert_eq!(tab.moves(), turn);
    for (event, moves) in [(Event::Undo, &opening), (Event::Undo, &opening), (Event::Redo, &turn)] {
        tab.send(event);
        assert_eq!((&tab.moves(), tab.view().state), (moves, "playing"));
    }
    tab.send(Event::Redo);
    assert_eq!((tab.moves(), tab.view().state), (format!("{turn}2"), "thinking"));
}

#[test]
fn a_game_counts_at_its_first_end_only() {
    let memory = Rc::default();
    let mut tab = Tab::two_players(&memory);
    tab.press(RED_WINS);
    tab.send(Event::Undo);
    tab.send(Event::Redo);
    let mut tab = Tab::open(&memory);
    assert_eq!(tab.view().state, "red");
    tab.send(Event::Undo);
    let mut tab = Tab::open(&memory);
    tab.press("26232");
    assert_eq!(tab.moves(), "15141726");
    assert_eq!((tab.view().state, tab.scores().as_str()), ("yellow", "1,0,0,"));
}

#[test]
fn a_game_that_two_tabs_resume_counts_once() {
    let memory = Rc::default();
    let mut first = Tab::two_players(&memory);
    first.press("151417");
    let mut second = Tab::open(&memory);
    first.press("1");
    second.press("1");
    assert_eq!((second.view().state, second.scores().as_str()), ("red", "1,0,0,"));
}

#[test]
fn a_reload_resumes_the_game_its_redo_and_the_computer_s_turn() {
    let memory = Rc::default();
    let mut tab = Tab::open(&memory);
    tab.choose("level", "hard");
    tab.press("3");
    let mut tab = Tab::open(&memory);
    assert_eq!((tab.moves().as_str(), tab.view().state), ("3", "thinking"));
    tab.let_computer_reply();
    let before = tab.view();
    tab.send(Event::Undo);
    let mut tab = Tab::open(&memory);
    tab.send(Event::Redo);
    assert_eq!(tab.view(), before);
}

#[test]
fn the_offer_to_restore_a_game_outlasts_a_reload() {
    let memory = Rc::default();
    let mut tab = Tab::two_players(&memory);
    tab.press("445");
    tab.send(Event::NewGame);
    let mut tab = Tab::open(&memory);
    assert_eq!(tab.moves(), "");
    tab.send(Event::Restore);
    assert_eq!((tab.moves().as_str(), Tab::open(&memory).view().offer), ("445", None));
}

#[test]
fn a_game_with_any_help_counts_but_sets_no_record() {
    let helps: [&[Event]; 5] = [
        &[],
        &[Event::Undo, Event::Redo],
        &[Event::Hint],
        &[Event::ToggleThreats, Event::ToggleThreats],
        &[Event::ToggleVerdicts, Event::ToggleVerdicts],
    ];
    for help in helps {
        let memory = Rc::default();
        let mut tab = Tab::open(&memory);
        tab.choose("level", "easy");
        tab.press("4");
        tab.let_computer_reply();
        help.iter().for_each(|event| tab.send(event.clone()));
        let mut tab = Tab::open(&memory);
        tab.play_on_like(Level::Perfect, 1);
        assert!(tab.scores().starts_with("1,0,0,"));
        assert_eq!(tab.scores() == "1,0,0,", !help.is_empty(), "{help:?}");
    }
}
