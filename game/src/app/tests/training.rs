//! Training against perfect.

use super::*;
use crate::solver::{Precision, Solver};

impl Tab {
    /// Plays a column that keeps the win, or else one that lets it slip.
    fn train(&mut self, keeps: bool, referee: &mut Solver) {
        let signs = referee.columns(&game(&self.moves()), Precision::Sign).unwrap();
        let index = signs.iter().position(|sign| sign.is_some_and(|sign| (sign > 0) == keeps)).unwrap();
        self.press(&(index + 1).to_string());
        self.let_computer_reply();
    }

    fn win_stage(&mut self, referee: &mut Solver) {
        while self.view().play.can_hint {
            self.train(true, referee);
        }
        assert_eq!(self.puzzle_state(), "solved");
    }
}

#[test]
fn any_moves_that_keep_the_win_pass_each_stage_back_to_the_empty_board() {
    let (mut tab, referee) = (Tab::new(), &mut Solver::new());
    let mut discs = Vec::new();
    while tab.view().puzzles.training != "training.done" {
        tab.act(if discs.len() % 2 == 0 { "training" } else { "next-puzzle" });
        discs.push(tab.moves().len());
        tab.win_stage(referee);
        tab.reload();
    }
    assert_eq!(discs, [32, 28, 24, 20, 16, 12, 8, 4, 0]);
    assert!(tab.view().attempt.unwrap().text.ends_with("ladder.perfect-beaten") && tab.scores() == "0,0,0,");
}

#[test]
fn a_slip_is_told_at_once_with_how_long_the_win_was_held_and_help_passes_no_stage() {
    let (mut tab, referee) = (Tab::open_at(&Rc::default(), "#/training/4444"), &mut Solver::new());
    tab.train(true, referee);
    tab.train(true, referee);
    assert_eq!(tab.view().attempt.unwrap().text, "training.stage 8 9. training.held hint.within-moves 2");
    tab.train(false, referee);
    let told = tab.view().attempt.unwrap().text;
    assert!(
        told.starts_with("training.slip ") && told.ends_with("training.held hint.within-moves 2"),
        "{told}"
    );
    assert_eq!((&tab.spoken[1], tab.player().stage(4)), (&told, (2, false)));

    tab.act("training");
    for help in ["undo", "nudge", ""] {
        tab.train(true, referee);
        if !help.is_empty() {
            tab.train(true, referee);
            tab.act(help);
        }
        tab.win_stage(referee);
        assert_eq!(tab.player().stage(32).1, help.is_empty(), "{help}");
        tab.act("retry-puzzle");
    }
}
