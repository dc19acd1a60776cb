//! Lost games that come back as drills.

use super::practising::answers;
use super::*;
use crate::fixtures::played_games;
use crate::rules::Outcome;

const OPEN_TWO: &str = "4161517";

fn having_lost() -> Tab {
    let mut tab = Tab::new();
    tab.set_day(TODAY);
    tab.finish_as(7, "yellow", OPEN_TWO);
    tab.finish_thinking();
    tab
}

impl Tab {
    fn answer_drill(&mut self, column: &str) -> &'static str {
        self.press(column);
        self.finish_thinking();
        self.puzzle_state()
    }
}

#[test]
fn a_drill_returns_at_growing_intervals_and_in_a_mirror_until_it_is_solved_unaided() {
    let mut tab = having_lost();
    assert_eq!(
        tab.view().progress.history.mistake,
        Some((Theme::OpenTwo, "mistakes.open-twos. mistakes.count 1".to_owned()))
    );
    let mut returns = Vec::new();
    for day in 0..100 {
        tab.set_day(TODAY + day);
        if tab.view().puzzles.drills.is_none() {
            continue;
        }
        tab.act("drill");
        returns.push((day, tab.moves()));
        let right = if tab.moves() == "416" { "5" } else { "3" };
        match returns.len() {
            2 => tab.act("nudge"),
            3 | 4 => {
                assert_eq!(tab.answer_drill("4"), "slipped");
                tab.act("retry-puzzle");
            }
            _ => {}
        }
        assert_eq!(tab.answer_drill(right), "solved");
        let words = if returns.len() == 5 { "drill.learnt" } else { "drill.returns" };
        assert_eq!(tab.view().attempt.unwrap().text, words);
        tab.act("next-puzzle");
        assert_eq!(tab.view().navigation.screen, "progress");
        tab.reload();
    }
    let expected = [(0, "416"), (1, "472"), (4, "416"), (11, "472"), (25, "416")];
    assert_eq!(returns, expected.map(|(day, moves)| (day, moves.to_owned())));
    assert_eq!((tab.scores().as_str(), tab.view().puzzles.counts[6].0), ("1,0,0,", 0));
}

#[test]
fn a_drill_that_is_first_seen_after_midnight_comes_back() {
    let mut tab = having_lost();
    for (day, right, words) in [(1, "5", "drill.returns"), (2, "3", "drill.learnt")] {
        tab.set_day(TODAY + day);
        tab.act("drill");
        tab.answer_drill(right);
        assert_eq!(tab.view().attempt.unwrap().text, words);
    }
}

#[test]
fn the_same_mistake_is_one_drill_and_a_clock_that_was_far_ahead_does_not_hide_it() {
    let mut tab = having_lost();
    tab.finish_as(7, "yellow", "4727371");
    tab.finish_thinking();
    assert_eq!(tab.view().puzzles.drills.as_deref(), Some("drill.due 1"));
    tab.set_day(TODAY + 5000);
    tab.act("drill");
    assert_eq!(tab.answer_drill("1"), "slipped");
    tab.act("own-game");
    tab.reload();
    assert!(tab.view().puzzles.drills.is_some(), "it stays until it is solved");
    tab.act("drill");
    assert_eq!((tab.answer_drill("5"), tab.view().puzzles.drills), ("solved", None));
    tab.set_day(TODAY);
    assert!(tab.view().puzzles.drills.is_some());
}

#[test]
fn the_search_waits_for_a_reply_outlives_a_reload_and_then_leaves_nothing_to_do() {
    let steps_to_reply = |is_search_due: bool| {
        let mut tab = Tab::new();
        let lost =
            include_str!("../../../../tests/data/journal-1.txt").replace("yellow open-two", "yellow -");
        if is_search_due {
            tab.memory.write(JOURNAL_KEY, &lost).unwrap();
        }
        tab.reload();
        tab.press("4");
        tab.send(Event::Waited(*tab.timers.last().unwrap()));
        let mut steps = 0;
        while tab.moves() == "4" {
            tab.app.think(10);
            tab.send(Event::Thought);
            steps += 1;
        }
        assert_eq!(tab.view().progress.history.mistake, None);
        tab.finish_thinking();
        assert_eq!(tab.view().progress.history.mistake.is_some(), is_search_due);
        tab.reload();
        assert!(!tab.others.contains(&Effect::Think));
        (steps, tab.moves())
    };
    assert_eq!(steps_to_reply(true), steps_to_reply(false));
}

#[test]
fn in_the_drills_of_real_losses_just_the_moves_that_meet_the_goal_and_keep_the_outcome_are_accepted() {
    let losses =
        played_games().into_iter().filter(|(game, side)| game.outcome() == Some(Outcome::Win(side.other())));
    let (mut checked, mut referee) = (0, crate::Solver::new());
    for (lost, side) in losses.step_by(8) {
        let mut tab = Tab::new();
        let line = format!("game {lost} computer {} - 1 1 0 7 0", side.name());
        tab.memory.write(JOURNAL_KEY, &format!("four-in-a-row-journal 1\n{line}\n")).unwrap();
        tab.reload();
        while tab.player().past_games().any(|past| past.mistake.is_none()) {
            tab.app.think(10_000);
            tab.send(Event::Thought);
        }
        tab.act("drill");
        let Some(panel) = tab.view().attempt.filter(|panel| panel.goal.parts().1 <= 5) else { continue };
        let mut right = answers(&panel.moves, panel.goal);
        let signs = referee.columns(&game(&panel.moves), crate::Precision::Sign).unwrap();
        right.retain(|&number| signs.iter().max() == Some(&signs[usize::from(number) - 1]));
        assert!(!right.is_empty() && !right.contains(&lost.moves()[panel.moves.len()].number()), "{lost}");
        for tried in Column::ALL.into_iter().filter(|&it| game(&panel.moves).position().has_room(it)) {
            tab.send(drop_in(tried));
            // The reply to a slip is slow in the opening, and is not what is tested.
            while tab.puzzle_state() == "open" && tab.app.think(1000) == Progress::Working {}
            tab.send(Event::Thought);
            assert_eq!(tab.puzzle_state() != "slipped", right.contains(&tried.number()), "{lost} {tried:?}");
            tab.act("retry-puzzle");
        }
        checked += 1;
    }
    assert!(checked >= 15, "{checked}");
}
