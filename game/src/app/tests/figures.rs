//! Lines and exercises in the guide.

use super::*;
use crate::app::effect::Part;
use crate::app::learn::{FigureView, KindView};

impl Tab {
    fn figure(&self, number: u8) -> FigureView {
        self.view().figures.into_iter().find(|figure| figure.id == format!("board:{number}")).unwrap()
    }

    /// The columns of the discs that the figure has gained.
    fn added(&self, number: u8) -> String {
        self.figure(number).added.iter().map(|cell| cell.column.number().to_string()).collect()
    }

    pub(super) fn exercise(&self, number: u8) -> (&'static str, String) {
        let KindView::Exercise { state, words, .. } = self.figure(number).kind else {
            panic!("it is a line")
        };
        (state, words)
    }

    pub(super) fn answer(&mut self, number: u8, tried: u8) {
        self.send(in_figure(number, Press::Try(column(tried))));
        self.finish_thinking();
    }

    fn watch_punishment(&mut self) {
        for _ in 0..42 {
            self.send(Event::Waited(*self.timers.last().unwrap()));
        }
    }
}

#[test]
fn a_line_is_stepped_to_both_ends_and_has_its_marks_only_at_its_start() {
    let mut tab = Tab::open_at(&Rc::default(), "#rules");
    let start = tab.figure(1);
    assert_eq!(start.columns[2].cells[0].mark, Some("reason"));
    tab.act("step-back board:1");
    assert_eq!(tab.figure(1), start);
    for added in ["3", "32", "326", "326"] {
        tab.act("step-forward board:1");
        assert_eq!(tab.added(1), added);
        assert_eq!(tab.others.last(), Some(&Effect::SayStep("board:1".to_owned())));
        let cells = tab.figure(1).columns.map(|column| column.cells).concat();
        assert!(cells.iter().all(|cell| cell.mark.is_none()));
        assert_eq!(cells.iter().filter(|cell| cell.winning).count(), if added == "326" { 4 } else { 0 });
    }
    assert_eq!(tab.figure(1).kind, KindView::Line { steps: 3, moves: None });
    tab.act("step-back board:1");
    assert_eq!(tab.figure(1).kind, KindView::Line { steps: 3, moves: Some("445532".to_owned()) });
    assert_eq!(tab.figure(1).columns[5].cells[0].threat, Some("red"));
    tab.send(in_figure(1, Press::Step(Step::To(1))));
    assert_eq!(tab.figure(1), start);
}

#[test]
fn a_wrong_move_is_punished_a_disc_at_a_time_and_the_next_try_starts_afresh() {
    let mut tab = Tab::open_at(&Rc::default(), "#strategy");
    assert_eq!(tab.exercise(3), ("open", "review.choose-column".to_owned()));
    tab.send(in_figure(3, Press::Try(column(7))));
    assert_eq!(tab.exercise(3), ("wrong", "review.tried-wrong 7".to_owned()));
    tab.finish_thinking();
    let words = "review.tried-wrong 7. review.left-open-two coach.red 5";
    assert_eq!((tab.exercise(3).1.as_str(), tab.added(3).as_str()), (words, "7"));
    assert_eq!(tab.spoken, [format!("{words}. exercise.try-another")]);
    tab.send(Event::Waited(*tab.timers.last().unwrap()));
    assert_eq!(tab.added(3), "75");

    let late = *tab.timers.last().unwrap();
    tab.answer(3, 1);
    tab.send(Event::Waited(late));
    assert_eq!(tab.added(3), "1");
    tab.watch_punishment();
    assert_eq!(tab.added(3), "1526");
    assert!(tab.figure(3).columns[5].cells[0].winning);

    tab.act("retry-exercise board:3");
    assert_eq!((tab.exercise(3).0, tab.added(3).as_str()), ("open", ""));
    assert_eq!(tab.others.last(), Some(&Effect::Reveal(Part::Try("board:3".to_owned(), 1))));
    tab.answer(3, 5);
    assert_eq!((tab.exercise(3), tab.added(3).as_str()), (("solved", "exercise.correct".to_owned()), "5"));
    assert_eq!(tab.others.last(), Some(&Effect::SayAnswer("board:3".to_owned())));
}

#[test]
fn a_slower_win_is_told_so_and_neither_words_nor_discs_show_the_quick_one() {
    let mut tab = Tab::open_at(&Rc::default(), "#درس");
    tab.answer(4, 1);
    assert_eq!(tab.exercise(4), ("wrong", "exercise.wins-later 1. review.missed-win".to_owned()));
    let cells = tab.figure(4).columns.map(|column| column.cells).concat();
    assert!(tab.timers.is_empty() && cells.iter().all(|cell| cell.mark.is_none()));
}

#[test]
fn a_full_column_says_so_and_is_no_try() {
    let mut tab = Tab::open_at(&Rc::default(), "#درس");
    tab.answer(5, 4);
    assert_eq!(tab.exercise(5), ("open", "status.column-full 4".to_owned()));
    assert!(tab.spoken == ["status.column-full 4"] && tab.figure(5).columns[3].closed);
}

#[test]
fn a_far_loss_in_the_opening_is_refuted_within_a_few_slices_and_before_the_computer_s_reply() {
    let mut tab = Tab::open_at(&Rc::default(), "#درس");
    tab.resize(true);
    tab.choose("level", "perfect");
    tab.press("1");
    tab.send(in_figure(5, Press::Try(column(1))));
    assert_eq!(tab.app.think(20_000), Progress::Found);
    tab.send(Event::Thought);
    assert_eq!(tab.exercise(5).1, "review.tried-wrong 1. review.allows-distant-win coach.yellow 2");
    let landing = tab.timers[0];
    tab.finish_thinking();
    tab.send(Event::Waited(landing));
    tab.resize(false);
    assert_eq!((tab.moves().len(), tab.added(5).as_str()), (2, "1"));
}

#[test]
fn a_review_and_the_stored_game_stay_as_they_are() {
    let mut tab = Tab::two_players(&Rc::default());
    tab.resize(true);
    tab.press(YELLOW_WINS);
    tab.follow("#strategy");
    tab.act("review");
    let stored = tab.memory.item(KEY);
    tab.answer(2, 1);
    tab.answer(2, 4);
    tab.resize(false);
    let mut undisturbed = Tab::two_players(&Rc::default());
    undisturbed.press(YELLOW_WINS);
    undisturbed.act("review");
    undisturbed.finish_thinking();
    assert!(tab.view().review.is_some() && tab.view().review == undisturbed.view().review);
    assert_eq!(tab.memory.item(KEY), stored);
}

#[test]
fn a_press_from_another_screen_shows_the_figure_which_keeps_its_step() {
    let mut tab = Tab::new();
    assert_eq!(tab.view().figures, []);
    tab.act("step-forward board:1");
    assert_eq!((tab.view().address.as_str(), tab.added(1).as_str()), ("#board:1", "3"));
    tab.act("play-from 44553");
    tab.travel(-1);
    assert_eq!(tab.added(1), "3");
}

#[test]
fn the_exercise_that_finishes_a_lesson_says_so_and_shows_the_way_on() {
    let mut tab = Tab::new();
    for (number, right, is_last) in [(2, 4, false), (3, 2, true)] {
        tab.send(in_figure(number, Press::Try(column(right))));
        let KindView::Exercise { words, ends_lesson, .. } = tab.figure(number).kind else {
            panic!("it is a line")
        };
        assert_eq!((words.ends_with("exercise.lesson-finished"), ends_lesson), (is_last, is_last));
    }
}

#[test]
fn another_edition_s_address_leads_to_a_figure_at_its_step() {
    for (address, place, added) in
        [("#rules/0/2", "#board:1", 2), ("#rules/0/99", "#board:1", 3), ("#rules/5/1", "#rules", 0)]
    {
        let tab = Tab::open_at(&Rc::default(), address);
        assert_eq!((tab.view().address.as_str(), tab.figure(1).added.len()), (place, added));
    }
}
