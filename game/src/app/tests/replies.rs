//! Which game the computer's reply belongs to.

use super::*;

#[test]
fn a_reply_that_was_on_its_way_never_lands_in_a_new_game() {
    for (change, discs) in [
        (button("new-game"), 0),
        (chosen("level", "easy"), 0),
        (chosen("mode", "two-players"), 0),
        (chosen("color", "yellow"), 1),
    ] {
        let mut tab = Tab::new();
        tab.choose("level", "hard");
        tab.press("1");
        tab.send(change.clone());
        tab.finish_thinking();
        for id in tab.timers.clone() {
            tab.send(Event::Waited(id));
        }
        assert_eq!((tab.moves().len(), tab.view().play.state), (discs, "playing"), "{change:?}");
        assert_ne!(tab.moves(), "1", "hard does not open at the edge");
    }
}

#[test]
fn perfect_opens_in_the_centre_and_wins() {
    let mut tab = Tab::new();
    tab.choose("level", "perfect");
    tab.choose("color", "yellow");
    tab.play_on_like(Level::Medium, 1);
    assert!(tab.moves().starts_with('4'));
    assert_eq!(
        (tab.view().play.state, tab.view().status.as_str()),
        ("red", "status.rival-won opponents.name-12")
    );
}
