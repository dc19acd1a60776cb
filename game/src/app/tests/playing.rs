use super::*;

#[test]
fn a_first_visit_is_red_against_medium_and_quiet() {
    let tab = Tab::new();
    let view = tab.view();
    assert_eq!(
        (view.play.state, view.status.as_str(), view.side),
        ("playing", "status.your-turn", Some("red"))
    );
    assert_eq!(view.settings.radios, [("mode", "computer"), ("level", "medium"), ("color", "red")]);
    assert!(tab.spoken.is_empty() && tab.timers.is_empty());
}

#[test]
fn the_reply_waits_for_both_the_search_and_the_landing() {
    let mut tab = Tab::new();
    tab.press("4");
    tab.finish_thinking();
    assert_eq!((tab.view().play.state, tab.view().moves.len()), ("thinking", 1));
    tab.send(Event::Waited(tab.timers[0]));
    assert_eq!((tab.view().play.state, tab.view().moves.len()), ("playing", 2));

    tab.press("4");
    tab.send(Event::Waited(tab.timers[1]));
    assert_eq!(tab.view().play.state, "thinking");
    tab.finish_thinking();
    assert_eq!((tab.view().play.state, tab.view().moves.len()), ("playing", 4));
}

#[test]
fn a_press_on_the_computer_s_turn_is_not_kept() {
    let mut tab = Tab::new();
    tab.press("411");
    tab.let_computer_reply();
    assert_eq!(tab.view().moves.len(), 2);
}

#[test]
fn an_old_timer_does_not_hurry_a_new_reply() {
    let mut tab = Tab::new();
    tab.press("4");
    tab.act("new-game");
    tab.press("1");
    tab.finish_thinking();
    tab.send(Event::Waited(tab.timers[0]));
    assert_eq!(tab.view().moves, "1");
}

#[test]
fn the_computer_starts_when_the_player_is_yellow() {
    let memory = Rc::default();
    Tab::open(&memory).choose("color", "yellow");
    let mut tab = Tab::open(&memory);
    assert_eq!(tab.view().play.state, "thinking");
    tab.let_computer_reply();
    assert_eq!((tab.view().moves.len(), tab.view().side), (1, Some("yellow")));
}

#[test]
fn a_full_column_says_so_and_costs_no_turn() {
    let mut tab = Tab::two_players(&Rc::default());
    tab.press("4444444");
    assert_eq!((tab.view().moves.as_str(), tab.view().side), ("444444", Some("red")));
    assert_eq!(tab.view().status, "status.column-full 4");
    assert_eq!(tab.spoken, ["status.column-full 4"]);
    tab.press("1");
    assert_eq!(tab.view().status, "status.yellow-turn");
}

#[test]
fn each_ending_counts_once_and_takes_no_more_discs() {
    for (moves, state, scores) in
        [(RED_WINS, "red", "1,0,0,"), (YELLOW_WINS, "yellow", "0,1,0,"), (DRAW, "draw", "0,0,1,")]
    {
        let mut tab = Tab::two_players(&Rc::default());
        tab.press(moves);
        tab.press("3");
        assert_eq!(
            (tab.view().moves.as_str(), tab.view().play.state, tab.scores().as_str()),
            (moves, state, scores)
        );
        assert_eq!(tab.spoken, ["spoken.game-over"]);
    }
}

#[test]
fn both_moves_of_a_turn_stay_in_the_live_region() {
    let mut tab = Tab::new();
    tab.press("1");
    tab.let_computer_reply();
    let reply = format!("spoken.computer-played {} 1. status.your-turn", &tab.view().moves[1..]);
    assert_eq!(tab.spoken, ["spoken.you-played 1 1", &reply]);
}

#[test]
fn the_record_is_the_fewest_own_discs_of_a_win_at_that_level() {
    for color in ["red", "yellow"] {
        let mut tab = Tab::new();
        tab.choose("level", "easy");
        tab.choose("color", color);
        let (mut fewest, mut losses, mut slower_wins) = (usize::MAX, 0, 0);
        for seed in 0..30 {
            tab.play_like(Level::Easy, seed);
            let view = tab.view();
            let discs = view.moves.len().div_ceil(2);
            if view.play.state != color {
                losses += 1;
            } else if discs < fewest {
                let words = if fewest > 21 { "ladder.first-win" } else { "status.beat-in-record" };
                assert_eq!(view.status, format!("{words} opponents.name-4"));
                fewest = discs;
            } else {
                slower_wins += 1;
                assert_eq!(view.status, "status.you-beat opponents.name-4");
            }
            assert_eq!(view.scores[3].value.parse().unwrap_or(usize::MAX), fewest);
        }
        assert!(losses > 0 && slower_wins > 0);
        tab.choose("level", "hard");
        assert_eq!(tab.view().scores[3].value, "");
    }
}

#[test]
fn choosing_what_is_already_chosen_keeps_the_game() {
    let mut tab = Tab::two_players(&Rc::default());
    tab.press("44");
    tab.choose("mode", "two-players");
    tab.choose("level", "impossible");
    assert_eq!(tab.view().moves, "44");
}

#[test]
fn a_person_who_starts_and_plays_perfectly_beats_perfect_and_sets_its_record() {
    let mut tab = Tab::new();
    tab.choose("level", "perfect");
    tab.play_like(Level::Perfect, 1);
    let view = tab.view();
    assert_eq!((view.play.state, view.status.as_str()), ("red", "ladder.first-win opponents.name-12"));
    assert_eq!(tab.scores(), format!("1,0,0,{}", view.moves.len().div_ceil(2)));
    tab.choose("level", "hard");
    assert_eq!(tab.scores(), "1,0,0,");
}
