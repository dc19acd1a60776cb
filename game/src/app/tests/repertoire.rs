//! The repertoire, a line at a time.

use super::*;
use crate::coach::repertoire::{lines, repertoire};

fn beginning() -> Tab {
    let mut tab = Tab::new();
    tab.set_day(TODAY);
    tab.act("repertoire");
    tab
}

impl Tab {
    fn line(&self) -> String {
        self.view().attempt.unwrap().moves
    }

    fn answer_in_line(&mut self, columns: &str) {
        for column in columns.chars() {
            self.press(&column.to_string());
            self.let_computer_reply();
        }
    }

    fn finish_line(&mut self) {
        self.answer_in_line(&self.line().chars().skip(self.moves().len()).step_by(2).collect::<String>());
        assert_eq!((self.puzzle_state(), self.moves()), ("solved", self.line()));
    }

    fn known(&self) -> usize {
        self.view().puzzles.repertoire.split(' ').nth(1).unwrap().parse().unwrap()
    }
}

#[test]
fn a_new_line_shows_its_exceptions_and_is_known_once_it_is_played_with_no_help() {
    let mut tab = beginning();
    assert!(tab.line().starts_with("4444415") && tab.told() == "repertoire.begin repertoire.rule");
    tab.answer_in_line("444");
    assert!(tab.told().starts_with("repertoire.exception 5") && tab.spoken.last() == Some(&tab.told()));
    assert_eq!(tab.view().columns[4].cells[0].mark, Some("best"));
    tab.finish_line();
    assert_eq!((tab.told().as_str(), tab.known()), ("repertoire.again", 0));

    tab.act("retry-puzzle");
    tab.answer_in_line("444");
    assert_eq!(tab.told(), "repertoire.rule");
    tab.reload();
    tab.finish_line();
    assert_eq!((tab.known(), tab.view().puzzles.drills), (tab.line().len().div_ceil(2), None));
}

#[test]
fn a_wrong_move_is_not_dropped_but_corrected_and_the_line_is_then_due_again() {
    let mut tab = beginning();
    tab.finish_line();
    tab.act("retry-puzzle");
    tab.finish_line();
    tab.act("retry-puzzle");
    tab.answer_in_line("44");
    for (before, wrong, words) in [
        ("", "1", "training.slip 1. repertoire.by-the-rule 4"),
        ("4", "3", "repertoire.wins-too 3. repertoire.exception 5"),
    ] {
        tab.answer_in_line(before);
        let moves = tab.moves();
        tab.press(wrong);
        assert!(tab.moves() == moves && tab.told().starts_with(words), "{}", tab.told());
        assert_eq!(tab.spoken.last(), Some(&tab.told()));
    }
    assert_eq!((tab.known(), tab.view().puzzles.drills.as_deref()), (0, Some("drill.due 1")));
}

#[test]
fn a_line_returns_among_the_drills_ever_later_and_every_other_time_in_a_mirror() {
    let mut tab = beginning();
    let line = game(&tab.line());
    tab.finish_line();
    let mut returns = Vec::new();
    for day in 0..120 {
        tab.set_day(TODAY + day);
        if tab.view().puzzles.drills.is_some() {
            tab.act("drill");
            tab.act("retry-puzzle");
            tab.finish_line();
            returns.push((day, tab.moves() == line.mirrored().digits()));
        }
    }
    assert_eq!(returns, [(0, false), (1, true), (4, false), (11, true), (25, false), (55, true)]);
    assert!(tab.known() > 0);
}

#[test]
fn the_lines_lead_through_the_whole_repertoire_and_either_side_will_do_on_a_symmetric_board() {
    let mut tab = beginning();
    for _ in lines() {
        tab.finish_line();
        if tab.view().attempt.unwrap().should_retry {
            tab.act("retry-puzzle");
            tab.finish_line();
        }
        tab.act("next-puzzle");
    }
    assert_eq!((tab.known(), tab.view().navigation.screen), (repertoire().count(), "progress"));

    let line = lines().find(|line| line.digits().starts_with("4444443")).unwrap();
    tab.visit(&format!("#/opening/{line}"));
    tab.act("retry-puzzle");
    tab.answer_in_line(&line.mirrored().digits().chars().step_by(2).collect::<String>());
    assert_eq!((tab.moves(), tab.known()), (line.mirrored().digits(), repertoire().count()));
}
