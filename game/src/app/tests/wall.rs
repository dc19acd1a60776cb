//! A lesson's figure on the big board.

use super::*;

/// Reading `page` on a wide window, with a game for two that is half done.
fn reading(page: &str) -> Tab {
    let mut tab = Tab::two_players(&Rc::default());
    tab.resize(true);
    tab.press("12");
    tab.follow(page);
    tab
}

fn on_board(tab: &Tab) -> (&'static str, String) {
    (tab.view().play.activity, tab.view().moves)
}

#[test]
fn a_clicker_shows_each_answer_and_goes_through_the_page_and_back_without_solving_anything() {
    let mut tab = reading("#strategy");
    let shown = ["655332", "6553324", "334", "3342", "4455"];
    for (step, expected) in
        [(Step::Forward, shown), (Step::Back, ["4455", "3342", "334", "6553324", "655332"])]
    {
        for moves in expected {
            assert_eq!(on_board(&tab), ("lesson", moves.to_owned()));
            assert_eq!(tab.app.steps_on_wall().contains(&Some(step)), moves != expected[4]);
            tab.send(learn::Event::Clicked(step).into());
        }
    }
    assert!(tab.view().finished.is_empty() && tab.exercise(2).0 == "open");
}

#[test]
fn a_column_answers_an_exercise_and_studies_a_diagram() {
    let mut tab = reading("#strategy");
    tab.press("4");
    assert_eq!((tab.exercise(2).0, tab.view().moves.as_str()), ("solved", "6553324"));
    tab.send(learn::Event::Reached("board:6".to_owned()).into());
    assert_eq!(tab.view().columns[1].cells[0].mark, Some("reason"));
    tab.press("3");
    assert_eq!(on_board(&tab), ("study", "44553".to_owned()));
}

#[test]
fn the_game_waits_untouched_and_is_never_discarded_unseen() {
    let ways_back: [fn(&mut Tab); 6] = [
        |tab| tab.act("own-game"),
        |tab| tab.bar("#game"),
        |tab| tab.act("new-game"),
        |tab| tab.act("opponent 3"),
        |tab| tab.choose("mode", "computer"),
        |tab| tab.resize(false),
    ];
    for (index, way_back) in ways_back.iter().enumerate() {
        let mut tab = reading("#strategy");
        tab.press("17");
        way_back(&mut tab);
        assert_eq!(on_board(&tab), ("game", "12".to_owned()), "way {index}");
    }
}

#[test]
fn a_practice_keeps_the_board_until_a_figure_is_used_again() {
    let mut tab = reading("#rules");
    tab.act("play-from 4455");
    tab.reload();
    assert_eq!(on_board(&tab), ("practice", "4455".to_owned()));
    tab.act("step-forward board:1");
    assert_eq!(on_board(&tab), ("lesson", "44553".to_owned()));
}
