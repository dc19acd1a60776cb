//! The daily puzzle, its streak, and puzzles that are shared.

use std::collections::HashSet;

use super::practising::solutions;
use super::*;

impl Tab {
    /// With no hint.
    pub(super) fn solve(&mut self) {
        while self.view().play.can_hint {
            let win = (1..=6).find_map(|length| solutions(&self.moves(), length).pop());
            self.press(&win.unwrap().to_string());
            self.let_computer_reply();
        }
    }

    fn on(day: u32) -> Self {
        let mut tab = Self::new();
        tab.set_day(day);
        tab
    }

    fn title(&self) -> String {
        self.view().attempt.unwrap().text
    }
}

#[test]
fn each_day_of_a_year_has_a_win_of_its_own_and_each_week_rises_from_saturday() {
    let mut tab = Tab::new();
    let place = |day| {
        tab.set_day(day);
        tab.act("daily-puzzle");
        assert!(matches!(tab.view().attempt.unwrap().goal, Goal::Win(_)));
        puzzles().position(|puzzle| puzzle.0 == tab.moves()).unwrap()
    };
    let year: Vec<usize> = (TODAY..TODAY + 364).map(place).collect();
    assert_eq!(year.iter().collect::<HashSet<_>>().len(), 364);
    assert!(year.chunks(7).all(<[usize]>::is_sorted));
}

#[test]
fn it_keeps_its_name_shows_that_it_is_done_and_is_renewed_on_a_page_left_open() {
    let mut tab = Tab::on(TODAY);
    tab.act("daily-puzzle");
    tab.reload();
    assert_eq!((tab.title().as_str(), tab.view().puzzles.daily.1), ("puzzle.daily-title", false));
    tab.solve();
    assert_eq!(
        (tab.view().puzzles.daily, tab.view().puzzles.streak),
        (("puzzle.daily-done".to_owned(), true), 1)
    );

    tab.set_day(TODAY + 1);
    assert_eq!(
        (tab.title().as_str(), tab.view().puzzles.daily.1, tab.view().puzzles.streak),
        ("puzzle.other-daily", false, 1)
    );
    assert!(!tab.view().attempt.unwrap().can_share_result);
    tab.act("daily-puzzle");
    assert_eq!((tab.title().as_str(), tab.puzzle_state()), ("puzzle.daily-title", "open"));
    // One that is finished after midnight counts for its own day.
    tab.set_day(TODAY + 2);
    tab.solve();
    assert_eq!((tab.view().puzzles.daily.1, tab.view().puzzles.streak), (false, 2));
    for (day, streak) in [(TODAY, 2), (TODAY + 3, 0), (TODAY - 400, 0), (TODAY + 2, 2)] {
        tab.set_day(day);
        assert_eq!(tab.view().puzzles.streak, streak, "{day}");
    }
}

#[test]
fn a_shared_puzzle_opens_unsolved_and_a_result_has_no_spoiler() {
    let mut tab = Tab::on(TODAY + 1);
    tab.act("daily-puzzle");
    let panel = tab.view().attempt.unwrap();
    let link = format!("https://e.org/#play={}&win-in={}", panel.moves, panel.goal.parts().1);
    let share = Event::Friends(FriendsEvent::Share(Some("https://e.org/".to_owned())));
    tab.send(share.clone());
    assert_eq!(tab.shared.as_ref(), Some(&link));
    tab.solve();
    tab.send(share);
    let message = tab.shared.unwrap();
    assert_eq!(
        message.lines().skip(1).collect::<Vec<_>>(),
        ["puzzle.result-unaided", "puzzle.result-streak 1", &link]
    );

    for (day, title) in [(TODAY + 1, "puzzle.daily-title"), (TODAY + 2, "puzzle.title")] {
        for text in
            [message.clone(), message.replace('\n', " "), format!("«{link}»."), link.replace('&', "&amp;")]
        {
            let mut friend = Tab::on(day);
            friend.send(pasted(&text));
            assert_eq!((friend.moves(), friend.puzzle_state()), (panel.moves.clone(), "open"), "{text}");
            assert!(friend.title().starts_with(title));
        }
    }
}

#[test]
fn a_link_is_a_puzzle_only_if_its_claim_is_true_and_any_move_that_meets_the_goal_solves_it() {
    let defence = puzzles().find(|puzzle| puzzle.1 == Goal::Defend(2)).unwrap().0;
    for (fields, activity) in [
        ("4455&win-in=2", "puzzle"),
        (&format!("{defence}&defend=2"), "puzzle"),
        (&format!("{defence}&win-in=2"), "link"),
        ("4455&win-in=3", "link"),
        ("4453&win-in=3", "link"),
        ("4455&win-in=x", "link"),
        ("-&win-in=21", "link"),
        ("1514171&win-in=1", "link"),
    ] {
        assert_eq!(
            Tab::open_at(&Rc::default(), &format!("#play={fields}")).view().play.activity,
            activity,
            "{fields}"
        );
    }
    for first in ["3", "6"] {
        let mut tab = Tab::open_at(&Rc::default(), "#play=4455&win-in=2");
        tab.press(first);
        tab.reload();
        tab.let_computer_reply();
        tab.solve();
        assert_eq!(tab.puzzle_state(), "solved");
    }
}

#[test]
fn a_result_says_with_help_after_any_help_however_often_it_is_solved_again() {
    let fail_and_review = |tab: &mut Tab| {
        while tab.view().play.can_hint {
            let (moves, position) = (tab.moves(), game(&tab.moves()).position());
            let right = (1..=6).map(|length| solutions(&moves, length)).find(|it| !it.is_empty());
            let is_wrong = |it: &Column| !right.as_ref().is_some_and(|right| right.contains(&it.number()));
            let open = Column::ALL.into_iter().filter(|&it| position.has_room(it));
            tab.send(drop_in(open.max_by_key(is_wrong).unwrap()));
            tab.let_computer_reply();
        }
        assert_eq!(tab.puzzle_state(), "slipped");
        tab.act("review");
        tab.act("retry-puzzle");
    };
    let solve_with_hint = |tab: &mut Tab| {
        tab.follow_hints();
        tab.act("own-game");
        tab.act("daily-puzzle");
    };
    for help in [fail_and_review, solve_with_hint] {
        let mut tab = Tab::on(TODAY);
        tab.act("daily-puzzle");
        help(&mut tab);
        tab.reload();
        tab.solve();
        tab.act("share-result");
        assert_eq!(tab.shared.unwrap().lines().nth(1), Some("puzzle.result-hinted"));
    }
}

#[test]
fn the_puzzle_that_was_solved_stays_today_s_when_the_list_changes() {
    let mut tab = Tab::on(TODAY + 3);
    tab.act("daily-puzzle");
    let solved = tab.moves();
    tab.solve();
    let words: Vec<&str> = PACKED_PUZZLES.split(' ').collect();
    let own = words.iter().position(|word| word[2..] == solved).unwrap();
    for left_out in [own - 1, own] {
        tab.site.puzzles = [&words[..left_out], &words[left_out + 1..]].concat().join(" ");
        tab.reload();
        let mut newcomer =
            Tab::load_with(&tab.site.puzzles, &Rc::default(), false, vec![HistoryEntry::default()], 0);
        newcomer.set_day(TODAY + 3);
        newcomer.act("daily-puzzle");
        assert_ne!(newcomer.moves(), solved);
        tab.visit(&format!("#/puzzle/{}", newcomer.moves()));
        assert!(!tab.view().attempt.unwrap().can_share_result && tab.title().starts_with("puzzle.title"));

        tab.act("daily-puzzle");
        tab.act("share-result");
        assert!(tab.view().puzzles.daily.1 && tab.moves() == solved);
        assert!(tab.shared.take().unwrap().contains(&format!("puzzle.result-streak 1\n#play={solved}&")));
    }
}
