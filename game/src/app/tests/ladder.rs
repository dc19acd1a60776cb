//! The twelve opponents, what is offered after a game, and past games.

use super::*;

impl Tab {
    /// The words, the moment, and the number of the opponent on offer.
    fn outlook(&self) -> Option<(String, Option<&'static str>, Option<u32>)> {
        self.view().outlook.map(|it| (it.text, it.moment, it.next.map(|next| next.0.number())))
    }

    fn gentler(&self) -> Option<u32> {
        self.outlook()?.2
    }
}

#[test]
fn any_opponent_can_be_chosen_is_remembered_and_checks_only_its_own_level() {
    let mut tab = Tab::two_players(&Rc::default());
    for number in 1..=12 {
        tab.act(&format!("opponent {number}"));
        for moves in ["", "4"] {
            tab.press(moves);
            tab.reload();
            let (settings, level) = (tab.view().settings, Opponent::numbered(number).unwrap().level());
            assert_eq!((settings.opponent.number(), settings.is_against_computer), (number, true));
            assert_eq!(settings.radios[1].1, level.map_or("", Level::name));
        }
    }
    tab.act("opponent 8");
    tab.choose("level", "medium");
    tab.reload();
    assert_eq!(tab.view().settings.opponent.number(), 7);
}

#[test]
fn a_newcomer_who_loses_is_offered_the_first_and_each_win_leads_one_up() {
    let mut tab = Tab::new();
    tab.finish_as(7, "yellow", RED_WINS);
    assert_eq!(tab.outlook(), Some(("ladder.try-gentler".to_owned(), None, Some(1))));
    tab.finish_as(1, "yellow", RED_WINS);
    assert_eq!(tab.outlook(), None);
    tab.finish_as(1, "red", RED_WINS);
    assert_eq!(tab.outlook(), Some(("ladder.try-stronger".to_owned(), Some("first-win"), Some(2))));
    assert!(tab.spoken.last().unwrap().ends_with("ladder.play-against opponents.name-2"), "{:?}", tab.spoken);
    tab.finish_as(1, "red", RED_WINS);
    assert_eq!(tab.outlook(), Some(("ladder.try-stronger".to_owned(), None, Some(2))));

    for (number, offered) in [(9, Some(2)), (2, None), (2, Some(1))] {
        tab.finish_as(number, "yellow", RED_WINS);
        assert_eq!(tab.gentler(), offered, "{number}");
    }
    tab.finish_as(12, "red", RED_WINS);
    assert_eq!(tab.outlook(), Some(("ladder.perfect-beaten".to_owned(), Some("perfect"), None)));
    let ladder = Tab::open(&tab.memory).view().progress.ladder;
    assert_eq!(
        [0, 1, 6, 11].map(|index| ladder.rungs[index].counts),
        [[2, 1, 0], [0, 2, 0], [0, 1, 0], [1, 0, 0]]
    );
    assert_eq!(ladder.rungs[0].results, "ladder.results 2 0 1. ladder.fastest tally.discs 4");
    assert_eq!(tab.scores(), "8,0,0,4");
}

#[test]
fn earlier_results_are_not_invented_but_an_earlier_record_is_a_win() {
    let mut tab = Tab::open(&Memory::holding("four-in-a-row 4\nred 12\nyellow 7\nfastest.medium 9\n"));
    let ladder = tab.view().progress.ladder;
    assert!(
        ladder.rungs.iter().all(|rung| rung.counts == [0; 3]) && tab.view().progress.history.rows.is_empty()
    );
    assert_eq!((ladder.next.number(), ladder.rungs[6].results.as_str()), (8, "ladder.fastest tally.discs 9"));
    tab.finish_as(7, "red", RED_WINS);
    assert_eq!(tab.outlook().unwrap().1, None);
}

#[test]
fn a_past_game_is_kept_once_and_opens_its_review_beside_the_game_that_is_going_on() {
    let mut tab = Tab::two_players(&Rc::default());
    tab.press("151");
    tab.act("undo");
    tab.press("14171");
    tab.act("undo");
    tab.press("1");
    tab.finish_as(3, "yellow", "4161517");
    let lost = tab.moves();
    tab.act("new-game");
    tab.let_computer_reply();
    tab.press("7");
    let (own, rows) = (tab.moves(), tab.view().progress.history.rows);
    let listed: Vec<_> = rows.iter().map(|row| (row.result, row.moves.as_str(), row.is_helped)).collect();
    assert_eq!(listed, [("loss", lost.as_str(), false), ("red", RED_WINS, true)]);

    tab.bar("#/progress");
    tab.act(&format!("past-game {}", rows[0].id));
    for _ in ["opened", "reloaded"] {
        tab.finish_thinking();
        assert_eq!(
            (tab.view().review.unwrap().ply, tab.view().address),
            (4, format!("#/past/{lost}/review"))
        );
        tab.reload();
    }
    tab.act("review-retry");
    tab.play_on_like(Level::Easy, 1);
    assert_eq!((tab.view().progress.history.rows.len(), tab.scores().as_str()), (2, "2,0,0,"));
    tab.act("own-game");
    assert_eq!(tab.moves(), own);
}
