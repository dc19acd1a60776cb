//! Screens, addresses and the history.

use super::*;
use crate::app::effect::{Arrival, Part};

/// The address, the screen, and the guide's page if that is the screen.
fn place(tab: &Tab) -> String {
    let view = tab.view();
    let page = view.learn.page.filter(|_| view.navigation.screen == "learn").unwrap_or_default();
    format!("{} {} {page}", tab.history[tab.at].address, view.navigation.screen).trim().to_owned()
}

#[test]
fn every_move_is_an_entry_that_back_forward_and_a_reload_come_to() {
    let mut tab = Tab::new();
    let mut places = vec![place(&tab)];
    for address in ["#guide", "#centre", "#درس", "#/puzzles", "#/progress", "#settings", "#game"] {
        tab.follow(address);
        places.push(place(&tab));
    }
    let expected = "play|#guide learn|#centre learn strategy|#درس learn درس|#/puzzles puzzles|\
                    #/progress progress|#settings play|#game play";
    assert_eq!(places.join("|"), expected);
    for (steps, index) in (0..7).rev().map(|index| (-1, index)).chain((1..8).map(|index| (1, index))) {
        tab.travel(steps);
        assert_eq!(place(&tab), places[index]);
        tab.reload();
        assert_eq!(place(&tab), places[index]);
    }
}

#[test]
fn an_unknown_address_shows_the_play_screen() {
    for address in ["#nowhere", "#/nowhere", "#/puzzle/4453", "#/practice/1514171", "#%", "#/review"] {
        let mut tab = Tab::two_players(&Rc::default());
        tab.press("12");
        tab.bar("#/progress");
        tab.visit(address);
        for tab in [Tab::open_at(&tab.memory, address), tab] {
            assert_eq!((tab.view().navigation.screen, tab.moves().as_str()), ("play", "12"), "{address}");
        }
    }
}

#[test]
fn the_bar_leads_to_the_page_that_was_left_and_from_there_to_the_contents() {
    let mut tab = Tab::new();
    tab.bar("#guide");
    assert_eq!(place(&tab), "#guide learn");
    tab.follow("#block-early");
    tab.bar("#game");
    let mut tab = Tab::open(&tab.memory);
    tab.bar("#guide");
    assert_eq!(place(&tab), "#strategy learn strategy");
    assert_eq!(tab.others.last(), Some(&Effect::Enter("strategy".to_owned(), Arrival::Bar)));
    tab.bar("#guide");
    assert_eq!(
        (place(&tab).as_str(), tab.view().learn.last_read.as_deref()),
        ("#guide learn", Some("strategy"))
    );
}

#[test]
fn back_returns_from_a_diagram_to_its_page_and_then_to_the_review_as_it_was_left() {
    for is_wide in [false, true] {
        let mut tab = Tab::two_players(&Rc::default());
        tab.resize(is_wide);
        tab.press("3344526");
        tab.act("review");
        tab.finish_thinking();
        tab.act("review-forward");
        tab.finish_thinking();
        let review = tab.view().review;
        tab.follow("#block-early");
        tab.act("play-from 4455");
        tab.press("3");
        assert_eq!(tab.view().navigation.screen, if is_wide { "learn" } else { "play" });
        tab.travel(-1);
        tab.finish_thinking();
        assert_eq!((place(&tab).as_str(), &tab.view().review), ("#block-early learn strategy", &review));
        tab.travel(-1);
        assert_eq!((place(&tab).as_str(), &tab.view().review), ("#/review play", &review));
        tab.travel(-1);
        assert_eq!((tab.moves().as_str(), tab.view().review), ("3344526", None));
    }
}

#[test]
fn what_is_opened_and_closed_again_does_not_pile_up_in_the_history() {
    let mut tab = Tab::two_players(&Rc::default());
    tab.press(RED_WINS);
    for _ in 0..3 {
        tab.follow("#settings");
        tab.act("close-settings");
        tab.act("review");
        tab.act("review-close");
    }
    tab.bar("#/puzzles");
    for action in ["puzzle 1", "next-puzzle", "next-puzzle"] {
        tab.act(action);
    }
    tab.travel(-1);
    assert_eq!((place(&tab).as_str(), tab.at), ("#/puzzles puzzles", 1));
}

#[test]
fn shortcuts_act_only_while_the_board_is_in_view() {
    let mut tab = Tab::new();
    for (address, on_a_phone) in
        [("#rules", false), ("#/puzzles", false), ("#settings", true), ("#game", true)]
    {
        tab.follow(address);
        for (is_wide, takes) in [(true, true), (false, on_a_phone)] {
            tab.resize(is_wide);
            assert_eq!(tab.app.takes_shortcuts(), takes, "{address}");
        }
    }
}

#[test]
fn a_button_that_is_pressed_from_another_screen_shows_its_result() {
    let on_the_board = ["new-game", "undo", "redo", "hint", "share", "paste", "threats", "daily-puzzle"];
    let elsewhere =
        [("export-scores", "#/progress"), ("reset-tally", "#/progress"), ("save-copy", "#settings")];
    for (action, address) in on_the_board.map(|action| (action, "")).into_iter().chain(elsewhere) {
        let mut tab = Tab::open(&Memory::holding("four-in-a-row 4\nred 1\n"));
        tab.follow("#rules");
        tab.act(action);
        match address {
            "" => assert_eq!(tab.view().navigation.screen, "play", "{action}"),
            _ => assert_eq!(tab.view().address, address, "{action}"),
        }
    }
}

#[test]
fn a_field_that_opens_from_the_settings_keeps_the_focus() {
    for (action, field) in [("share", Part::SharedText), ("paste", Part::PasteField)] {
        let mut tab = Tab::new();
        tab.follow("#settings");
        tab.act(action);
        assert_eq!(tab.others.last(), Some(&Effect::Reveal(field)));
    }
}

#[test]
fn restored_scores_and_the_cause_of_damage_are_shown() {
    let mut tab = Tab::open(&Memory::holding("four-in-a-row 4\nred 1\n"));
    for (address, screen) in [("#rules", "play"), ("#/progress", "progress")] {
        tab.act("reset-tally");
        tab.follow(address);
        tab.act("restore");
        assert_eq!((tab.view().navigation.screen, tab.scores().as_str()), (screen, "1,0,0,"));
    }

    let mut tab = Tab::open_at(&Memory::holding("four-in-a-row 4\nred ?\n"), "#centre");
    assert!(place(&tab) == "#game play" && tab.view().alert.is_some());
    tab.travel(-1);
    assert_eq!(place(&tab), "#centre learn strategy");
}

#[test]
fn another_edition_opens_at_the_same_place() {
    let mut tab = Tab::two_players(&Rc::default());
    tab.press(RED_WINS);
    for action in ["review", "open-pasted", "puzzle 2", "export-scores"] {
        tab.act(action);
        let (here, there) = (tab.view(), Tab::open_at(&tab.memory, &tab.view().address).view());
        assert_eq!((there.navigation, there.moves, there.review), (here.navigation, here.moves, here.review));
    }
}
