use std::collections::HashSet;

use super::*;
use crate::rules::{Position, columns};

/// By plain search: whether the side to move can force a win within `moves`.
pub(super) fn can_win(position: Position, moves: u32) -> bool {
    position.wins() != 0
        || (moves > 1
            && columns(position.sensible_moves()).any(|column| is_lost(position.after(column), moves - 1)))
}

/// Whether every reply lets the other side win within `moves`.
pub(super) fn is_lost(position: Position, moves: u32) -> bool {
    let loses = |reply| can_win(position.after(reply), moves);
    position.is_won()
        || (moves > 0
            && !position.is_full()
            && position.wins() == 0
            && columns(position.sensible_moves()).all(loses))
}

pub(super) fn solutions(moves: &str, length: u32) -> Vec<u8> {
    let position = game(moves).position();
    let wins = columns(position.playable()).filter(|&column| is_lost(position.after(column), length - 1));
    wins.map(|column| column.number()).collect()
}

/// The columns that meet `goal`, by plain search.
pub(super) fn answers(moves: &str, goal: Goal) -> Vec<u8> {
    let position = game(moves).position();
    match goal {
        Goal::Win(length) => solutions(moves, length),
        Goal::Defend(length) => {
            let holds = |after: Position| after.is_won() || !can_win(after, length);
            columns(position.playable()).filter(|&it| holds(position.after(it))).map(Column::number).collect()
        }
    }
}

impl Tab {
    pub(super) fn puzzle_state(&self) -> &'static str {
        self.view().attempt.map_or("none", |puzzle| puzzle.state)
    }

    /// Follows the hints to the end, and gives how many moves that took.
    pub(super) fn follow_hints(&mut self) -> u32 {
        let mut moves = 0;
        while self.view().play.can_hint {
            self.act("hint");
            self.finish_thinking();
            self.press(&self.view().play.hint.unwrap().answer.unwrap().0.to_string());
            self.let_computer_reply();
            moves += 1;
        }
        moves
    }

    fn slip(&mut self, length: u32) {
        let (moves, right) = (self.moves(), solutions(&self.moves(), length));
        let position = game(&moves).position();
        let wrong = columns(position.sensible_moves())
            .chain(columns(position.playable()))
            .find(|column| !right.contains(&column.number()));
        self.send(drop_in(wrong.unwrap()));
    }
}

#[test]
fn by_plain_search_every_puzzle_has_one_solution_and_no_quicker_win() {
    let (mut boards, mut defences) = (HashSet::new(), 0);
    for (moves, goal, _) in puzzles() {
        let position = game(moves).position();
        assert_eq!(answers(moves, goal).len(), 1, "{moves}");
        match goal {
            Goal::Win(length) => assert!(length == 1 || !can_win(position, length - 1), "{moves}"),
            Goal::Defend(_) => defences += 1,
        }
        assert!(boards.insert(game(moves).shape()), "{moves}");
    }
    assert_eq!((boards.len(), defences), (427, 61));
}

#[test]
fn every_puzzle_comes_in_turn_and_the_best_defence_lasts_its_whole_length() {
    let mut tab = Tab::new();
    tab.act("any-puzzle");
    for (moves, goal, theme) in puzzles() {
        let puzzle = tab.view().attempt.unwrap();
        assert_eq!((puzzle.moves.as_str(), puzzle.goal, puzzle.theme), (moves, goal, None));
        let length = if let Goal::Win(length) = goal { length } else { 1 };
        assert_eq!((tab.follow_hints(), tab.puzzle_state()), (length, "solved"), "{moves}");
        assert_eq!(tab.view().attempt.unwrap().theme, Some(theme));
        // Today's puzzle would lead back to the start of the list.
        tab.set_day(if tab.activity().attempt().unwrap().day.is_some() { 7 } else { 0 });
        tab.act("next-puzzle");
    }
    assert!(tab.view().puzzles.counts.iter().all(|(solved, total)| solved == total));
    assert_eq!((tab.scores().as_str(), tab.view().offer), ("0,0,0,", None));
}

#[test]
fn a_defence_is_one_move_and_each_other_column_is_told_to_lose() {
    let mut tab = Tab::new();
    tab.act("defence-puzzle");
    for _ in 0..20 {
        let panel = tab.view().attempt.unwrap();
        let right = answers(&panel.moves, panel.goal)[0];
        assert_eq!(tab.view().status, "puzzle.find-defence");
        for wrong in columns(game(&panel.moves).position().playable()).filter(|it| it.number() != right) {
            tab.send(drop_in(wrong));
            tab.finish_thinking();
            assert!(
                tab.spoken.last().unwrap().starts_with("puzzle.no-defence")
                    && tab.puzzle_state() == "slipped"
            );
            tab.act("retry-puzzle");
        }
        tab.press(&right.to_string());
        tab.let_computer_reply();
        assert_eq!(tab.spoken.last().unwrap(), "puzzle.solved");
        tab.reload();
        tab.press("1234567");
        tab.let_computer_reply();
        assert_eq!((tab.moves(), tab.puzzle_state()), (format!("{}{right}", panel.moves), "solved"));
        tab.act("next-puzzle");
    }
    assert_eq!(tab.view().puzzles.counts[6], (20, 61));
}

#[test]
fn a_puzzle_that_needed_a_hint_is_marked_until_it_is_solved_without_one() {
    let mut tab = Tab::new();
    tab.act("puzzle 1");
    let address = tab.view().address;
    tab.act("nudge");
    tab.act("own-game");
    for hinted in [Some("puzzle.hinted 1"), None] {
        tab.visit(&format!("#play={}&win-in=1", address.rsplit('/').next().unwrap()));
        tab.press(&solutions(&tab.moves(), 1)[0].to_string());
        assert_eq!(tab.view().attempt.unwrap().text.ends_with("puzzle.with-hint"), hinted.is_some());
        tab.reload();
        assert_eq!((tab.view().puzzles.hinted[0].as_deref(), tab.view().puzzles.counts[0].0), (hinted, 1));
    }
}

#[test]
fn a_slip_is_told_before_the_reply_and_outlasts_a_reload_but_not_a_new_move() {
    let memory = Rc::default();
    let mut tab = Tab::open(&memory);
    tab.act("puzzle 4");
    let start = tab.moves();
    tab.slip(4);
    while tab.app.think(10) == Progress::Working {}
    tab.send(Event::Thought);
    assert!(tab.spoken.last().unwrap().starts_with("puzzle.slip "), "{:?}", tab.spoken);
    assert_eq!((tab.moves().len(), tab.view().status.as_str()), (start.len() + 1, "puzzle.slipped"));

    let mut tab = Tab::open(&memory);
    tab.let_computer_reply();
    for (event, state) in [
        (button("undo"), "open"),
        (button("redo"), "slipped"),
        (button("retry-puzzle"), "open"),
        (button("undo"), "open"),
    ] {
        tab.send(event);
        assert_eq!(tab.puzzle_state(), state);
    }
    assert_eq!(tab.moves(), start);
    assert_eq!((tab.follow_hints(), Tab::open(&memory).view().puzzles.counts[3].0), (4, 1));
}

#[test]
fn a_win_that_comes_late_solves_nothing() {
    let mut tab = Tab::new();
    let mut late_wins = 0;
    tab.act("puzzle 1");
    for _ in 0..40 {
        tab.slip(1);
        tab.let_computer_reply();
        while tab.view().play.state == "playing" {
            let moves = tab.moves();
            let win = (1..=4).find_map(|length| solutions(&moves, length).pop());
            let any = columns(game(&moves).position().playable()).next().unwrap().number();
            tab.press(&win.unwrap_or(any).to_string());
            tab.let_computer_reply();
        }
        late_wins += u32::from(tab.view().is_chosen("color", tab.view().play.state));
        assert_eq!((tab.puzzle_state(), tab.view().puzzles.counts[0].0), ("slipped", 0));
        tab.act("next-puzzle");
    }
    assert!(late_wins > 0);
}

#[test]
fn a_diagram_or_a_puzzle_borrows_the_settings_and_the_game_can_be_restored() {
    for opening in [button("play-from 443"), button("daily-puzzle")] {
        let memory = Rc::default();
        let mut tab = Tab::two_players(&memory);
        tab.press("123");
        let own = tab.view().settings.radios;
        tab.send(opening);
        assert!(
            tab.view().settings.is_against_computer
                && tab.view().play.state == "playing"
                && !tab.view().play.can_undo
        );
        let mut tab = Tab::open(&memory);
        (0..2).for_each(|_| tab.act("new-game"));
        assert_eq!((tab.view().settings.radios, tab.puzzle_state()), (own, "none"));
        tab.act("restore");
        assert_eq!(tab.moves(), "123");
    }
}

#[test]
fn a_diagram_s_game_is_not_counted_and_a_bad_one_changes_nothing() {
    let mut tab = Tab::new();
    tab.act("play-from 4455");
    tab.act(&format!("play-from {RED_WINS}"));
    assert_eq!(control::press("play-from", "48", &Nowhere), None);
    assert_eq!((tab.follow_hints(), tab.view().play.state, tab.scores().as_str()), (2, "red", "0,0,0,"));
}
