//! The opponent above the board, the offer of a first one, and the one main thing to do at the end.

use super::*;
use crate::fixtures::Grid;
use crate::rules::{Game, Side};

fn mood(tab: &Tab) -> &'static str {
    tab.view().rival.face.unwrap().1.name()
}

#[test]
fn the_face_shows_only_what_a_plain_grid_does_and_never_warns_the_player() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..30 {
        let (mut tab, mut adviser) = (Tab::new(), Computer::new(seed));
        tab.act(&format!("opponent {}", seed % 7 + 1));
        loop {
            let game = game(&tab.moves());
            let has_threat = |game: &Game| {
                let grid = Grid::of(game);
                Column::ALL.into_iter().filter(move |&it| {
                    grid.with(it, Side::Red).is_some_and(|it| !it.winning_cells().is_empty())
                })
            };
            let before = game.first(game.moves().len().saturating_sub(1));
            let expected = match tab.view().play.state {
                "red" => "beaten",
                "yellow" => "pleased",
                "thinking" if has_threat(&game).next().is_some() => "surprised",
                "thinking" => "thinking",
                "playing" if has_threat(&before).any(|it| Some(&it) == game.moves().last()) => "pleased",
                _ => "calm",
            };
            assert_eq!(mood(&tab), expected, "{game}");
            assert_eq!(tab.view().rival.look.is_empty(), expected == "calm");
            assert_eq!(tab.view().play.is_celebrating, expected == "beaten");
            seen.insert(expected);
            match tab.view().play.state {
                "thinking" => tab.let_computer_reply(),
                "playing" => tab.send(drop_in(adviser.choose(Level::Easy, &game).unwrap())),
                _ => break,
            }
        }
    }
    assert_eq!(seen.len(), 5);
}

#[test]
fn the_first_visit_offers_the_chick_until_an_opponent_is_chosen_or_a_game_ends() {
    let mut tab = Tab::new();
    let rival = tab.view().rival;
    assert_eq!((rival.name.as_str(), rival.detail.as_str()), ("opponents.name-7", "settings.medium"));
    tab.press("4");
    assert!(tab.view().has_first_offer);
    tab.follow("#settings");
    tab.act("first-opponent");
    let view = tab.view();
    assert_eq!((view.rival.face.unwrap().0, view.has_first_offer), (Opponent::GENTLEST, false));
    assert!(!view.navigation.has_sheet);
    tab.finish_as(7, "red", YELLOW_WINS);
    assert_eq!(tab.view().status, "status.rival-won opponents.name-7");
    tab.act("new-game");
    assert!(!tab.view().has_first_offer);
}

#[test]
fn a_win_names_the_opponent_has_one_main_action_and_is_celebrated_once() {
    let mut tab = Tab::new();
    for status in ["ladder.first-win", "status.you-beat"] {
        tab.finish_as(1, "red", RED_WINS);
        let view = tab.view();
        assert_eq!(view.status, format!("{status} opponents.name-1"));
        assert!(
            view.play.is_celebrating && view.play.next_step.is_none() && view.outlook.unwrap().next.is_some()
        );
    }
    tab.reload();
    assert_eq!((tab.view().play.is_celebrating, mood(&tab)), (false, "beaten"));
}

#[test]
fn a_puzzle_has_its_goal_in_the_place_of_a_face_and_a_hint_begins_on_the_board() {
    let mut tab = Tab::new();
    for (action, goal) in
        [("puzzle 2", "puzzle.win-in hint.within-moves 2"), ("defence-puzzle", "rival.defence")]
    {
        tab.act(action);
        let rival = tab.view().rival;
        assert_eq!((rival.face, rival.name.as_str(), rival.detail.as_str()), (None, "rival.puzzle", goal));
    }
    for action in ["puzzle 1", "own-game"] {
        tab.act(action);
        tab.act("nudge");
        tab.finish_thinking();
        let view = tab.view();
        assert_eq!(view.play.hint.unwrap().step, Some("nudge"));
        assert!(
            view.columns.iter().flat_map(|it| it.cells).any(|cell| cell.mark == Some("reason")),
            "{action}"
        );
    }
}

#[test]
fn a_review_leads_from_the_punishment_to_a_try_and_on_to_playing_again() {
    let mut tab = Tab::new();
    tab.finish_as(7, "red", YELLOW_WINS);
    tab.act("review");
    tab.finish_thinking();
    let lead = |tab: &Tab| tab.view().review.unwrap().lead;
    for expected in [review::Event::Show, review::Event::Ask, review::Event::Reveal, review::Event::Retry] {
        assert_eq!((lead(&tab), tab.view().review.unwrap().shows_more), (expected, false));
        tab.send(expected.into());
        tab.finish_thinking();
        tab.act("line-close");
    }
    assert_eq!((tab.view().review, tab.view().play.state), (None, "playing"));
}

#[test]
fn starters_come_first_and_change_no_number_and_no_daily_puzzle() {
    let lines = include_str!("../../../../content/puzzles.txt").lines();
    let starters: Vec<Vec<&str>> =
        lines.filter_map(|it| Some(it.strip_prefix("starter ")?.split(' ').collect())).collect();
    assert!(starters[..12].iter().all(|words| words[0].len() <= 8 && words[1] == "1"));
    let pack = |words: &Vec<&str>| {
        pack_puzzle(&game(words[0]), Goal::Win(words[1].parse().unwrap()), Theme::Foresight, true)
    };
    let packed = format!("{} {}", starters.iter().map(pack).collect::<Vec<_>>().join(" "), *PACKED_PUZZLES);
    let (mut with, mut without) =
        (Tab::load_with(&packed, &Rc::default(), false, vec![HistoryEntry::default()], 0), Tab::new());
    for (day, action) in
        (TODAY..TODAY + 30).zip(["daily-puzzle", "puzzle 1", "daily-puzzle", "puzzle 2"].iter().cycle())
    {
        for tab in [&mut with, &mut without] {
            tab.set_day(day);
            tab.act(action);
        }
        assert_eq!(with.view().attempt, without.view().attempt);
    }
    with.act("any-puzzle");
    for (number, words) in (1..).zip(&starters) {
        assert_eq!(with.moves(), words[0]);
        assert_eq!(
            with.view().attempt.unwrap().text,
            format!("puzzle.starter-title {number} {}", starters.len())
        );
        with.act("next-puzzle");
    }
    assert_eq!(with.moves(), puzzles().next().unwrap().0);
}
