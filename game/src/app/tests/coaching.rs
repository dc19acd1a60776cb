//! Hints, the overlay and the review, as the page gets them.

use super::*;

fn verdicts(tab: &Tab) -> String {
    tab.view().columns.map(|column| column.verdict.map_or("-", |(name, _)| &name[..1])).concat()
}

/// The cells for which `value` gives something.
fn cells(tab: &Tab, value: fn(&crate::CellView) -> Option<&str>) -> String {
    let columns = tab.view().columns;
    let all = columns.iter().flat_map(|column| column.cells.iter().map(|cell| (column.number, cell)));
    all.filter_map(|(column, cell)| Some(format!("{column},{}:{} ", cell.row, value(cell)?))).collect()
}

#[test]
fn a_hint_marks_every_column_and_the_cells_of_its_reason_and_is_spoken_once() {
    let mut tab = Tab::two_players(&Rc::default());
    tab.press("4455");
    tab.act("hint");
    assert_eq!(tab.view().play.hint.unwrap().answer, None);
    tab.finish_thinking();
    assert_eq!(tab.view().play.hint.unwrap().answer, Some((3, "double-threat")));
    assert_eq!(tab.spoken, ["hint.double-threat 3 coach.yellow"]);
    assert_eq!(cells(&tab, |cell| cell.mark), "2,1:reason 3,1:best 6,1:reason ");
    assert!(
        !verdicts(&tab).contains('-')
            && tab.view().columns[2].label.contains("coach.with-verdict 3 coach.win")
    );
    assert_eq!(tab.app.update(Event::Thought), []);
}

#[test]
fn any_move_cancels_a_hint() {
    let mut tab = Tab::two_players(&Rc::default());
    tab.press("4444443332");
    tab.act("hint");
    assert_ne!(tab.app.think(100), Progress::Done);
    tab.press("1");
    assert_eq!(tab.app.think(100), Progress::Done);
    assert_eq!((tab.view().play.hint, verdicts(&tab).as_str()), (None, "-------"));
}

#[test]
fn verdicts_left_on_come_at_each_of_the_player_s_turns_without_the_answer() {
    let memory = Rc::default();
    Tab::open(&memory).act("verdicts");
    let mut tab = Tab::open(&memory);
    tab.finish_thinking();
    assert_eq!(
        (verdicts(&tab).as_str(), tab.view().play.hint, cells(&tab, |cell| cell.mark)),
        ("lldwdll", None, String::new())
    );
    tab.press("4");
    tab.act("hint");
    tab.finish_thinking();
    assert_eq!(verdicts(&tab), "-------");
    tab.let_computer_reply();
    tab.finish_thinking();
    assert!(!verdicts(&tab).contains('-'));
    tab.act("verdicts");
    assert_eq!(verdicts(&tab), "-------");
}

#[test]
fn the_overlay_marks_and_names_the_threats_of_both_colours() {
    let mut tab = Tab::two_players(&Rc::default());
    tab.press("152637");
    assert_eq!(cells(&tab, |cell| cell.threat), "");
    tab.act("threats");
    assert_eq!(cells(&tab, |cell| cell.threat), "4,1:both ");
    assert!(tab.view().columns[3].label.starts_with("coach.with-yellow-threat coach.with-red-threat"));
    tab.press("14");
    assert_eq!(cells(&tab, |cell| cell.threat), "", "the game is over");
}

fn reviewing(moves: &str) -> Tab {
    let mut tab = Tab::two_players(&Rc::default());
    tab.press(moves);
    tab.act("review");
    tab
}

/// Lets each timer run out until the line stands still, and gives the moves at each step.
fn watch(tab: &mut Tab) -> Vec<String> {
    let mut seen = vec![tab.moves()];
    while tab.view().playback.unwrap().toggle == "line.pause" {
        tab.let_computer_reply();
        seen.push(tab.moves());
    }
    seen
}

fn question(tab: &Tab) -> (String, Option<&'static str>) {
    (tab.moves(), tab.view().review.unwrap().question)
}

#[test]
fn a_review_opens_on_its_lesson_and_keeps_the_better_move_back() {
    let mut tab = reviewing("3344526");
    assert_eq!(tab.view().review.unwrap().progress.as_deref(), Some("review.progress 0 7"));
    tab.finish_thinking();
    let review = tab.view().review.unwrap();
    assert_eq!((tab.moves().as_str(), review.progress, review.tip), ("3344", None, Some("block-early")));
    assert_eq!((tab.view().status.as_str(), review.deciding), ("review.lesson-move 4 7", Some(4)));
    assert_eq!(review.lesson, Some((4, "526".to_owned())));
    assert_eq!(tab.spoken, [review.moves[3].text.clone()]);
    assert_eq!(review.sentences[1], "review.left-open-two coach.red 5");
    assert!(review.summary.unwrap().starts_with("review.summary coach.yellow"));
    assert!(!cells(&tab, |cell| cell.mark).contains("best"));
}

#[test]
fn the_punishment_is_played_out_or_stepped_and_leaves_the_game_as_it_was() {
    let mut tab = reviewing("3344526");
    tab.finish_thinking();
    let stored = tab.memory.item(KEY);
    tab.act("review-show");
    assert_eq!(watch(&mut tab), ["3344", "33445", "334452", "3344526"]);
    let said =
        ["start coach.red", "double-threat coach.red 5", "blocks-in-vain coach.yellow 2", "wins coach.red 6"];
    assert_eq!(tab.spoken, said.map(|words| format!("line.{words}")));

    tab.act("line-toggle");
    tab.act("review-forward");
    tab.let_computer_reply();
    assert_eq!(tab.moves(), "33445", "a step by hand pauses it");
    assert_eq!(cells(&tab, |cell| cell.threat), "2,1:red 6,1:red ");
    tab.travel(-1);
    assert_eq!(
        (tab.moves().as_str(), tab.view().playback, tab.view().review.unwrap().ply),
        ("3344", None, 4)
    );
    assert_eq!(tab.memory.item(KEY), stored);
}

#[test]
fn a_line_ends_with_whatever_takes_its_place() {
    for (deed, moves) in
        [("line-close", "3344"), ("review-close", "3344526"), ("undo", "334452"), ("new-game", "")]
    {
        let mut tab = reviewing("3344526");
        tab.finish_thinking();
        tab.act("review-show");
        tab.act(deed);
        tab.let_computer_reply();
        assert_eq!((tab.moves().as_str(), tab.view().playback), (moves, None), "{deed}");
    }
    let mut tab = reviewing("3344526");
    tab.finish_thinking();
    tab.act("review-show");
    tab.bar("#guide");
    assert_eq!(tab.view().playback, None);
    tab.travel(-1);
    tab.act("review-show");
    tab.reload();
    assert!(tab.view().playback.is_none() && tab.view().review.is_some());
}

#[test]
fn a_better_move_is_asked_for_and_a_wrong_one_is_answered_on_the_board() {
    let mut tab = reviewing("3344526");
    tab.finish_thinking();
    tab.act("review-try");
    assert_eq!(question(&tab), ("334".to_owned(), Some("open")));
    for (tried, state, words) in [
        ("7", "wrong", "review.tried-wrong 7. review.left-open-two coach.red 5"),
        ("2", "solved", "review.good-move. review.tried-avoids 2"),
        ("5", "solved", "review.good-move. review.tried-avoids 5"),
    ] {
        tab.press(tried);
        tab.finish_thinking();
        assert_eq!(
            (question(&tab), &tab.spoken[..]),
            ((format!("334{tried}"), Some(state)), &[words.to_owned()][..])
        );
    }
    tab.press("7");
    tab.finish_thinking();
    tab.act("review-show");
    assert_eq!(watch(&mut tab).last().unwrap(), "3347526");
    tab.act("review-better");
    tab.finish_thinking();
    assert_eq!(question(&tab), ("334".to_owned(), Some("revealed")));
    assert!(tab.spoken[0].starts_with("review.better hint.stops-open-two"), "{:?}", tab.spoken);
    assert!(cells(&tab, |cell| cell.mark).contains("best"));
    tab.send(Event::Review(review::Event::Escape));
    assert_eq!(
        (question(&tab), tab.activity().game().digits().as_str()),
        (("3344".to_owned(), None), "3344526")
    );
}

/// The state of the question and its words, for a `column` that is tried in place of move `ply`.
fn tried(moves: &str, ply: usize, column: char) -> (&'static str, String) {
    let mut tab = reviewing(moves);
    tab.send(step(Step::To(ply)));
    while tab.view().review.unwrap().moves[ply - 1].text.is_empty() {
        tab.app.think(10_000);
    }
    tab.act("review-try");
    tab.press(&column.to_string());
    while question(&tab).1 == Some("open") {
        tab.app.think(10_000);
    }
    let review = tab.view().review.unwrap();
    (review.question.unwrap(), review.sentences.join(" "))
}

#[test]
fn a_try_that_stops_the_threat_but_worsens_the_outcome_is_told_what_follows() {
    for (moves, ply, columns) in [
        ("43266554253166", 13, "157"),
        ("66324554456231733", 16, "1"),
        ("21632532445776234344155", 22, "124"),
    ] {
        for column in columns.chars() {
            let (state, words) = tried(moves, ply, column);
            let why = words.strip_prefix(&format!("review.tried-worsens {column} review."));
            assert!(state == "wrong" && why.is_some(), "{moves}: {state}, {words}");
        }
    }
}

#[test]
fn a_drill_is_not_solved_by_a_move_that_stops_the_threat_but_worsens_the_outcome() {
    let mut tab = Tab::new();
    tab.finish_as(7, "red", "43266554253166");
    tab.finish_thinking();
    tab.act("drill");
    assert_eq!(tab.moves(), "432665542531");
    for (column, state) in [("1", "slipped"), ("5", "slipped"), ("7", "slipped"), ("4", "solved")] {
        tab.act("retry-puzzle");
        tab.press(column);
        tab.finish_thinking();
        assert_eq!(tab.puzzle_state(), state, "{column}");
    }
}

#[test]
fn a_three_left_unblocked_is_a_mistake_in_a_lost_game_too_and_blocking_it_earns_no_praise() {
    let mut tab = reviewing("44443256266513");
    tab.finish_thinking();
    tab.send(step(Step::To(13)));
    assert_eq!(tab.view().review.unwrap().sentences[1], "review.no-block coach.yellow 3");
    let words = "review.tried-avoids 3 review.still-lost coach.yellow".to_owned();
    assert_eq!(tried("44443256266513", 13, '3'), ("solved", words));
}

#[test]
fn the_summary_counts_only_the_moves_that_had_something_to_keep() {
    for (moves, summary) in [
        ("147413751176", "review.summary coach.red 0 1"),
        ("44443256266513", "review.summary coach.red 2 3. review.win-held hint.within-moves 2"),
        ("4747474", "review.nothing-to-keep coach.yellow"),
    ] {
        let mut tab = reviewing(moves);
        tab.finish_thinking();
        assert_eq!(tab.view().review.unwrap().summary.unwrap(), summary, "{moves}");
    }
}

/// The words of each step, and how many cells it rings.
fn hint_steps(moves: &str) -> [(String, usize); 3] {
    let mut tab = Tab::two_players(&Rc::default());
    tab.press(moves);
    [(); 3].map(|()| {
        tab.act("nudge");
        tab.finish_thinking();
        (tab.view().play.hint.unwrap().text, cells(&tab, |cell| cell.mark).matches("reason").count())
    })
}

#[test]
fn a_hint_with_no_safe_move_says_so_at_every_step() {
    let [nudge, place, whole] = hint_steps("33636466313374445575544715122665111777");
    assert_eq!(nudge.0, "nudge.cornered coach.yellow");
    assert!(place.0.starts_with(&nudge.0), "{place:?}");
    assert_eq!(whole, ("hint.cornered 2 coach.yellow".to_owned(), 1));
    assert_eq!(hint_steps("33445")[2], ("hint.blocks-in-vain 2 coach.red".to_owned(), 1));
}

#[test]
fn a_hint_rings_three_columns_that_have_room_or_else_speaks_of_two_or_one() {
    for (moves, words, rings) in [
        ("5555465235324223333224", "nudge.many-cells nudge.many-columns 1column.separator4 6", 3),
        ("4524455213353233447754322757772", "nudge.two-cells nudge.two-columns 1 6", 2),
        ("4444326555665326333422466553711112211", "nudge.only-cell nudge.one-column 7", 1),
    ] {
        assert_eq!(hint_steps(moves)[1], (words.to_owned(), rings), "{moves}");
    }
}

#[test]
fn a_hint_nudges_then_shows_where_and_then_gives_the_move() {
    let mut tab = Tab::two_players(&Rc::default());
    tab.press("445");
    for (step, words, marks) in [
        ("nudge", "nudge.double-coming coach.red", "4,1:reason 5,1:reason "),
        (
            "place",
            "nudge.double-coming coach.red. nudge.two-discs nudge.two-columns 4 5",
            "4,1:reason 5,1:reason ",
        ),
        ("whole", "hint.stops-open-two 3 coach.red", "3,1:best 4,1:reason 5,1:reason "),
    ] {
        tab.act("nudge");
        tab.finish_thinking();
        let hint = tab.view().play.hint.unwrap();
        assert_eq!((hint.step, &tab.spoken[..]), (Some(step), &[words.to_owned()][..]));
        assert_eq!(cells(&tab, |cell| cell.mark), marks);
        assert_eq!((hint.answer.is_some(), verdicts(&tab) != "-------"), (step == "whole", step == "whole"));
    }
}

#[test]
fn seven_losses_are_painted_only_with_their_switch() {
    let mut tab = Tab::two_players(&Rc::default());
    tab.press("4");
    tab.act("hint");
    tab.finish_thinking();
    assert!(tab.spoken[0].starts_with("hint.stubborn") && verdicts(&tab) == "-------");
    tab.act("verdicts");
    assert_eq!(verdicts(&tab), "lllllll");
}

#[test]
fn a_far_win_is_played_out_to_its_plan_and_a_press_meanwhile_drops_nothing() {
    let mut tab = Tab::two_players(&Rc::default());
    tab.press("44443512554311577");
    tab.act("hint");
    tab.finish_thinking();
    tab.act("hint-show");
    while !tab.spoken.last().unwrap().starts_with("plan.shares") {
        assert_eq!(tab.view().playback.unwrap().toggle, "line.pause");
        tab.let_computer_reply();
    }
    assert!(["red", "yellow"].iter().all(|side| cells(&tab, |cell| cell.share).contains(side)));
    assert!(tab.view().columns.iter().any(|column| column.label.contains("coach.with-share")));
    tab.press("7");
    assert_eq!((tab.moves().as_str(), tab.view().playback), ("44443512554311577", None));
    assert!(tab.view().play.hint.is_some());
}

#[test]
fn in_a_puzzle_no_switch_helps_and_a_hint_keeps_to_the_goal() {
    let mut tab = Tab::new();
    tab.act("threats");
    tab.act("verdicts");
    tab.act("puzzle 2");
    tab.finish_thinking();
    assert_eq!((verdicts(&tab).as_str(), cells(&tab, |cell| cell.threat)), ("-------", String::new()));
    tab.act("hint");
    tab.finish_thinking();
    let hint = tab.view().play.hint.unwrap();
    assert_eq!((verdicts(&tab).replace('-', "").as_str(), hint.can_show), ("w", false));

    let wrong = tab.view().columns.into_iter().find(|it| it.verdict.is_none() && it.cells[5].disc.is_none());
    tab.press(&wrong.unwrap().number.to_string());
    tab.let_computer_reply();
    tab.act("nudge");
    assert_eq!(
        (&tab.spoken[..], tab.view().attempt.unwrap().state),
        (&["nudge.puzzle-is-lost".to_owned()][..], "slipped")
    );
}

#[test]
fn a_nudge_makes_a_game_a_helped_one_and_the_status_says_why_it_set_no_record() {
    let mut tab = Tab::new();
    tab.choose("level", "easy");
    tab.act("nudge");
    tab.play_on_like(Level::Hard, 1);
    tab.reload();
    assert_eq!(
        (tab.scores().as_str(), tab.view().status.as_str()),
        ("1,0,0,", "status.beat-with-help opponents.name-4")
    );
}

#[test]
fn steps_stay_inside_the_game_and_a_late_result_does_not_take_the_player_away() {
    let mut tab = reviewing("3344526");
    for (to, ply) in [
        (Step::Forward, 7),
        (Step::To(2), 2),
        (Step::Back, 1),
        (Step::Back, 0),
        (Step::Back, 0),
        (Step::To(99), 7),
    ] {
        tab.send(step(to));
        tab.finish_thinking();
        assert_eq!(tab.moves().len(), ply);
    }
    tab.act("review-next-mistake");
    assert_eq!(tab.moves(), "3");
    tab.act("review-close");
    assert_eq!((tab.moves().as_str(), tab.view().review), ("3344526", None));
}

#[test]
fn trying_again_gives_the_person_the_move_from_any_point_and_counts_nothing() {
    for color in ["red", "yellow"] {
        let mut tab = Tab::new();
        tab.choose("color", color);
        tab.play_like(Level::Easy, 3);
        let (whole, scores) = (tab.moves(), tab.scores());
        for ply in 1..=whole.len() {
            tab.act("review");
            tab.send(step(Step::To(ply)));
            tab.act("review-retry");
            let view = tab.view();
            assert_eq!((view.play.state, view.side, view.review), ("playing", Some(color), None));
            assert!(whole.starts_with(&view.moves) && view.moves.len().abs_diff(ply - 1) <= 1);
            (0..21).for_each(|_| tab.act("redo"));
        }
        tab.act("undo");
        tab.play_on_like(Level::Hard, 1);
        assert_eq!(tab.scores(), scores);
    }
}
