//! Starting or playing one activity never changes another.

use super::*;

/// A puzzle of several moves, a diagram and a link.
const OPENERS: [&str; 3] = ["puzzle 3", "play-from 443", "open-pasted"];

/// Makes a move that keeps a puzzle going, and waits for any reply.
fn play_well(tab: &mut Tab) {
    tab.act("hint");
    tab.finish_thinking();
    tab.press(&tab.view().play.hint.unwrap().answer.unwrap().0.to_string());
    tab.let_computer_reply();
}

#[test]
fn each_waits_while_the_others_are_played_also_after_a_reload() {
    let mut tab = Tab::two_players(&Rc::default());
    tab.press("44536");
    let mut left = vec![(tab.view().address, tab.moves(), tab.view().settings)];
    for opener in OPENERS.into_iter().chain(["play-from 12", "puzzle 4"]) {
        tab.act(opener);
        play_well(&mut tab);
        left.push((tab.view().address, tab.moves(), tab.view().settings));
        tab.reload();
    }
    for (address, moves, settings) in left.into_iter().rev() {
        assert_eq!((tab.view().address, tab.moves(), tab.view().settings), (address, moves, settings));
        tab.travel(-1);
    }
    assert_eq!((tab.moves().as_str(), tab.scores().as_str(), tab.offer()), ("44536", "0,0,0,", None));
}

#[test]
fn the_bar_restore_and_the_way_back_all_return_to_the_player_s_game() {
    for opener in OPENERS {
        for way in [Event::Navigate(Navigate::Bar("#game".to_owned())), button("restore"), button("own-game")]
        {
            let mut tab = Tab::two_players(&Rc::default());
            tab.press("44536");
            tab.act(opener);
            play_well(&mut tab);
            tab.send(way);
            assert_eq!((tab.moves().as_str(), tab.view().play.activity), ("44536", "game"));
        }
    }
}

#[test]
fn a_half_done_puzzle_is_resumed_and_a_diagram_begins_again_with_its_moves_to_redo() {
    let mut tab = Tab::new();
    tab.act("puzzle 3");
    play_well(&mut tab);
    let puzzle = tab.moves();
    tab.act("play-from 443");
    play_well(&mut tab);
    let practice = tab.moves();
    for action in ["puzzle 3", "next-puzzle", "resume-puzzle"] {
        tab.act(action);
        assert_eq!(tab.moves() == puzzle, action != "next-puzzle");
    }
    tab.act("play-from 443");
    assert_eq!(tab.moves(), "443");
    tab.act("redo");
    assert_eq!(tab.moves(), practice);
}

#[test]
fn borrowed_settings_are_never_kept() {
    for opener in OPENERS {
        let mut tab = Tab::new();
        tab.choose("level", "easy");
        let own = tab.view().settings;
        tab.act(opener);
        tab.choose("mode", "two-players");
        tab.choose("mode", "computer");
        assert_eq!(tab.view().settings, own);
        tab.act(opener);
        tab.act("new-game");
        assert_eq!(Tab::open(&tab.memory).view().settings, own);
    }
}

#[test]
fn a_move_on_the_side_leaves_the_offer_standing() {
    let mut tab = Tab::two_players(&Rc::default());
    tab.press("445");
    tab.act("new-game");
    tab.act("open-pasted");
    tab.press("1");
    tab.act("restore");
    assert_eq!(tab.moves(), "445");
}

#[test]
fn however_many_there_are_none_is_dropped() {
    let mut tab = Tab::two_players(&Rc::default());
    let starts =
        (0..150).map(|number| format!("{}{}{}", 1 + number / 49, 1 + number / 7 % 7, 1 + number % 7));
    for start in starts.clone() {
        tab.send(pasted(&start));
        tab.press("4");
        tab.act("invite");
        tab.press("4");
    }
    tab.reload();
    assert_eq!(tab.view().friends.len(), 150);
    for start in starts {
        tab.follow(&format!("#/link/{start}"));
        assert_eq!(tab.moves(), format!("{start}4"));
    }
}

#[test]
fn an_unfinished_game_is_shown_and_not_discarded_by_a_choice_that_is_made_elsewhere() {
    for opener in OPENERS.into_iter().chain(["invite", "training"]) {
        for choice in
            [button("new-game"), chosen("mode", "computer"), chosen("color", "yellow"), button("opponent 3")]
        {
            let mut tab = Tab::two_players(&Rc::default());
            tab.press("445");
            tab.act(opener);
            tab.send(choice.clone());
            assert_eq!((tab.moves().as_str(), tab.view().play.activity, tab.offer()), ("445", "game", None));
            assert_eq!(tab.view().alert.as_deref(), Some("screens.unfinished-game"));
            tab.send(choice);
            assert_eq!((tab.moves().as_str(), tab.offer().as_deref()), ("", Some("offer.game")));
        }
    }
}
