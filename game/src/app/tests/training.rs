//! The stages of the training against perfect, and what follows a loss to it.

use std::collections::BTreeSet;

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

    pub(super) fn told(&self) -> String {
        self.view().attempt.unwrap().text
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
    assert!(tab.told().ends_with("ladder.perfect-beaten") && tab.scores() == "0,0,0,");
}

#[test]
fn a_stage_tells_its_rule_and_its_aim_first_and_help_leads_to_a_fresh_position_of_the_same_stage() {
    let (mut tab, referee, mut seen) = (Tab::new(), &mut Solver::new(), BTreeSet::new());
    tab.act("training");
    for help in ["undo", "nudge", "review", "nudge", ""] {
        tab.finish_thinking();
        let aim = tab.told().strip_prefix("training.stage 1 9. training.helped. ").unwrap().to_owned();
        assert!(tab.spoken.last().unwrap().ends_with(&aim) && tab.view().attempt.unwrap().is_training);
        assert!(tab.moves().len() == 32 && seen.insert(game(&tab.moves()).shape()));
        if !help.is_empty() {
            (0..2).for_each(|_| tab.train(true, referee));
            tab.act(help);
            tab.act("review-close");
        }
        tab.win_stage(referee);
        assert_eq!(tab.player().stage(32).1, help.is_empty(), "{help}");
        assert_eq!(tab.view().attempt.unwrap().should_retry, !help.is_empty());
        tab.act("next-puzzle");
    }
    assert_eq!(tab.moves().len(), 28);
}

#[test]
fn a_slip_is_explained_played_out_and_becomes_a_drill_of_one_move() {
    let (start, referee) = ("444445555521777777", &mut Solver::new());
    let mut tab = Tab::open_at(&Rc::default(), &format!("#/training/{start}"));
    tab.set_day(TODAY);
    tab.press("1");
    (0..2).for_each(|_| tab.finish_thinking());
    let told = tab.told();
    assert!(
        told.starts_with("training.slip 1. review.") && told.contains("review.better hint.takes-cell 2"),
        "{told}"
    );
    assert_eq!(tab.spoken[1..].join(". "), told);
    tab.act("show-slip");
    tab.finish_thinking();
    tab.send(step(Step::To(usize::MAX)));
    assert!(game(&tab.moves()).outcome().is_some() && tab.moves().starts_with(start));

    tab.act("drill");
    assert_eq!((tab.moves().as_str(), tab.told().as_str()), (start, "drill.from-training"));
    tab.train(false, referee);
    assert_eq!(tab.puzzle_state(), "slipped");
    tab.act("retry-puzzle");
    tab.train(true, referee);
    assert_eq!((tab.moves().len(), tab.told().as_str()), (start.len() + 1, "drill.returns"));
}

#[test]
fn the_addresses_of_the_release_s_stages_open_and_a_position_that_is_not_won_does_not() {
    let opened =
        |moves: &str| Tab::open_at(&Rc::default(), &format!("#/training/{moves}")).view().play.activity;
    for discs in (4..=32).step_by(4) {
        assert_eq!(opened(&"44444662226277376674225556775111"[..discs]), "training", "{discs}");
    }
    assert_eq!(["-", "14", "4", "1212121"].map(opened), ["training", "game", "game", "game"]);
}

#[test]
fn a_loss_to_perfect_names_the_move_and_leads_to_the_line_or_the_stage_that_teaches_it() {
    for (start, words, activity, from) in [
        ("4444464", ["training.win-went 4 4", "training.learn-line"], "opening", "444446"),
        (
            "444445555222224635331",
            ["training.win-went 11 1", "training.from-there"],
            "training",
            "44444555522222463533",
        ),
    ] {
        let (mut lost, mut tab, mut computer) = (game(start), Tab::new(), Computer::new(1));
        while let Some(column) = computer.choose([Level::Easy, Level::Perfect][lost.moves().len() % 2], &lost)
        {
            lost.play(column).unwrap();
        }
        tab.finish_as(12, "red", &lost.digits());
        tab.finish_thinking();
        assert_eq!(tab.view().lost_win.unwrap(), words);
        assert!(tab.spoken.contains(&words[0].to_owned()));
        tab.act("remedy");
        assert_eq!((tab.view().play.activity, tab.view().lost_win), (activity, None));
        assert!(tab.view().attempt.unwrap().moves.starts_with(from));
    }
    let mut tab = Tab::new();
    tab.finish_as(11, "red", YELLOW_WINS);
    tab.finish_thinking();
    assert_eq!(tab.view().lost_win, None);
}
