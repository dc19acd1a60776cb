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
    tab.act("new-game");
    assert_eq!(tab.offer().as_deref(), Some("offer.game"));

    tab.act("restore");
    assert_eq!((tab.view().moves.as_str(), tab.view().play.state, tab.view().offer), ("3", "thinking", None));
    assert_eq!(tab.view().settings.radios, Tab::new().view().settings.radios);
    assert_eq!(Tab::open(&memory).view().settings.radios, tab.view().settings.radios);
    tab.let_computer_reply();
    assert_eq!(tab.view().moves.len(), 2);
}

#[test]
fn nothing_is_offered_when_nothing_is_lost() {
    let mut tab = Tab::two_players(&Rc::default());
    for event in [button("new-game"), button("reset-tally"), button("clear-records")] {
        tab.send(event);
    }
    assert_eq!(tab.view().offer, None);
    tab.press(RED_WINS);
    tab.act("new-game");
    assert_eq!(tab.view().offer, None);
}

#[test]
fn an_offer_outlasts_a_refused_press_but_not_a_move() {
    let mut tab = Tab::open(&Memory::holding(SCORES));
    tab.press("444444");
    tab.act("reset-tally");
    tab.press("4");
    assert!(tab.view().offer.is_some());
    tab.press("1");
    tab.act("restore");
    assert_eq!((tab.view().offer, tab.scores().as_str()), (None, "0,0,0,"));
}

#[test]
fn several_slips_are_undone_latest_first() {
    let mut tab = Tab::open(&Memory::holding(SCORES));
    tab.press("44");
    for event in [button("reset-tally"), button("reset-tally"), button("new-game"), button("clear-records")] {
        tab.send(event);
    }
    assert_eq!(tab.scores(), "0,0,0,");
    for (moves, scores) in [("", "0,0,0,"), ("44", "0,0,0,"), ("44", "3,2,1,")] {
        tab.act("restore");
        assert_eq!((tab.view().moves.as_str(), tab.scores().as_str()), (moves, scores));
        assert_eq!(tab.player().record(Level::Medium.into()), Some(9));
    }
    assert_eq!(tab.view().offer, None);
}

#[test]
fn a_restored_tally_keeps_what_the_computer_has_won_meanwhile() {
    let mut tab =
        Tab::open(&Memory::holding("four-in-a-row 4\nred 3\ngame 171716 6 computer medium yellow 1\n"));
    tab.act("reset-tally");
    tab.let_computer_reply();
    assert_eq!(tab.scores(), "1,0,0,");
    tab.act("restore");
    assert_eq!(tab.scores(), "4,0,0,");
}

#[test]
fn every_offer_outlives_a_reload_and_can_be_dismissed() {
    let import = imported("four-in-a-row-scores 1\nred 9\nsolved 4453474745\nend\n");
    for slip in [button("new-game"), button("reset-tally"), button("clear-records"), import] {
        for is_dismissed in [false, true] {
            let mut tab = Tab::open(&Memory::holding(SCORES));
            tab.press("44");
            let state =
                |tab: &Tab| (tab.moves(), tab.scores(), tab.view().puzzles.counts, tab.view().progress);
            let before = state(&tab);
            tab.send(slip.clone());
            let (after, offer) = (state(&tab), tab.offer());
            tab.reload();
            assert!(offer.is_some() && tab.offer() == offer && after != before, "{slip:?}");
            if is_dismissed {
                tab.act("dismiss");
                tab.reload();
            }
            tab.act("restore");
            assert_eq!(
                (state(&tab), tab.offer()),
                (if is_dismissed { after } else { before }, None),
                "{slip:?}"
            );
        }
    }
}

#[test]
fn an_import_and_the_game_that_was_discarded_before_it_come_back_in_turn() {
    let mut first = Tab::two_players(&Rc::default());
    first.press("44");
    first.act("new-game");
    first.send(imported(&{
        let mut other = Tab::new();
        other.play_two("123");
        other.exported()
    }));
    assert_eq!(first.moves(), "123");
    for moves in ["", "44"] {
        first.act("restore");
        assert_eq!(first.moves(), moves);
    }
}
