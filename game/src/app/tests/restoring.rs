use super::*;

const SCORES: &str = "four-in-a-row 1\nmode two-players\nred 3\nyellow 2\ndraw 1\nfastest.medium 9\n";

#[test]
fn a_discarded_game_comes_back_with_its_settings_and_its_reply() {
    let memory = Rc::default();
    let mut tab = Tab::open(&memory);
    tab.press("3");
    tab.choose("level", "hard");
    tab.choose("color", "yellow");
    tab.let_computer_reply();
    tab.send(Event::NewGame);
    assert_eq!(tab.view().offer.as_deref(), Some("offer.game"));

    tab.send(Event::Restore);
    assert_eq!((tab.view().moves.as_str(), tab.view().state, tab.view().offer), ("3", "thinking", None));
    assert_eq!(tab.view().settings, Tab::new().view().settings);
    assert_eq!(Tab::open(&memory).view().settings, tab.view().settings);
    tab.let_computer_reply();
    assert_eq!(tab.view().moves.len(), 2);
}

#[test]
fn nothing_is_offered_when_nothing_is_lost() {
    let mut tab = Tab::two_players(&Rc::default());
    for event in [Event::NewGame, Event::ResetTally, Event::ClearRecords] {
        tab.send(event);
    }
    assert_eq!(tab.view().offer, None);
    tab.press(RED_WINS);
    tab.send(Event::NewGame);
    assert_eq!(tab.view().offer, None);
}

#[test]
fn an_offer_outlasts_a_refused_press_but_not_a_move() {
    let mut tab = Tab::open(&Memory::holding(SCORES));
    tab.press("444444");
    tab.send(Event::ResetTally);
    tab.press("4");
    assert!(tab.view().offer.is_some());
    tab.press("1");
    tab.send(Event::Restore);
    assert_eq!((tab.view().offer, tab.scores().as_str()), (None, "0,0,0,9"));
}

#[test]
fn several_slips_are_undone_latest_first() {
    let mut tab = Tab::open(&Memory::holding(SCORES));
    tab.press("44");
    for event in [Event::ResetTally, Event::ResetTally, Event::NewGame, Event::ClearRecords] {
        tab.send(event);
    }
    assert_eq!(tab.scores(), "0,0,0,");
    for (moves, scores) in [("", "0,0,0,9"), ("44", "0,0,0,9"), ("44", "3,2,1,9")] {
        tab.send(Event::Restore);
        assert_eq!((tab.view().moves.as_str(), tab.scores().as_str()), (moves, scores));
    }
    assert_eq!(tab.view().offer, None);
}

#[test]
fn a_restored_tally_keeps_what_was_counted_meanwhile() {
    let memory = Memory::holding(SCORES);
    let mut tab = Tab::open(&memory);
    for _ in 0..2 {
        tab.send(Event::ResetTally);
        let mut other = Tab::open(&memory);
        other.send(Event::NewGame);
        other.press(RED_WINS);
    }
    tab.send(Event::Restore);
    assert_eq!(tab.scores(), "5,2,1,9");
}
