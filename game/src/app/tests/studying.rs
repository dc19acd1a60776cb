//! The study board: any game, its variations, and each column's outcome.

use fastrand::Rng;

use super::*;
use crate::fixtures::{oracle, random_games};
use crate::player::Section;

const UNFINISHED: &str = "4453554433226";

fn studying(moves: &str) -> Tab {
    Tab::open_at(&Rc::default(), &format!("#/study/{moves}"))
}

/// Each row's depth and its own moves.
fn rows(tab: &Tab) -> Vec<(usize, String)> {
    tab.view()
        .review
        .unwrap()
        .rows
        .iter()
        .map(|row| (row.depth, row.line.digits()[row.shared..].to_owned()))
        .collect()
}

#[test]
fn any_game_opens_at_its_address_and_stays_there_until_it_is_closed() {
    for moves in ["-", UNFINISHED, RED_WINS] {
        let mut tab = studying(moves);
        for action in ["undo", "hint", "review-more", "line-close"] {
            tab.act(action);
            tab.reload();
            tab.finish_thinking();
            let view = tab.view();
            assert!(
                view.review.is_some() && view.play.activity == "study" && view.moves == game(moves).digits()
            );
            assert_eq!(view.address, format!("#/study/{moves}"));
        }
        tab.act("review-close");
        assert_eq!((tab.view().play.activity, tab.view().review), ("game", None));
    }
    assert_eq!(
        studying("448").view().alert.unwrap(),
        "share.bad-link share.not-a-column 3 \u{2066}8\u{2069}"
    );
}

#[test]
fn each_column_has_the_oracle_s_outcome_and_distance() {
    let mut tab = Tab::new();
    for (start, scores) in oracle().into_iter().filter(|(game, _)| game.moves().len() >= 14).step_by(15) {
        tab.visit(&format!("#/study/{start}"));
        tab.finish_measuring();
        for (column, score) in tab.view().columns.into_iter().zip(scores) {
            let (mover, sign) = (start.position().turn(), score.map(i8::signum));
            let played = start.discs_of(if sign == Some(1) { mover } else { mover.other() }) as i8;
            let moves = score.map(|score| if score == 0 { 0 } else { (22 - score.abs() - played) as u8 });
            let verdict = sign.map(|sign| ["loss", "draw", "win"][(sign + 1) as usize]);
            assert_eq!((column.verdict.map(|it| it.0), column.distance), (verdict, moves), "{start}");
        }
    }
    tab.visit("#play=4453");
    tab.act("verdicts");
    tab.finish_measuring();
    assert_eq!(tab.view().columns.map(|it| it.distance.unwrap()), [15, 15, 18, 17, 16, 18, 18]);
    assert!(tab.view().columns[0].label.contains("coach.with-distance coach.loss hint.within-moves 15"));
}

#[test]
fn variations_form_a_tree_with_one_step_back_to_the_game_and_travel_in_its_address() {
    let mut tab = studying(UNFINISHED);
    tab.send(step(Step::To(4)));
    tab.press("5");
    assert_eq!(tab.view().status, "review.move-of 5 13", "that is the game's own move");
    tab.press("611");
    tab.act("review-back");
    tab.press("2");
    assert_eq!(
        (tab.view().status.as_str(), tab.view().review.unwrap().lead),
        ("study.in-variation 8", review::Event::MainLine)
    );
    tab.act("main-line");
    assert_eq!(tab.moves(), "44535");
    tab.act("review-forward");
    assert_eq!(tab.moves(), "445355");
    (0..9).for_each(|_| tab.act("review-back"));
    tab.press("3");
    let tree =
        [(0, UNFINISHED), (1, "3"), (1, "611"), (2, "2")].map(|(depth, moves)| (depth, moves.to_owned()));
    assert_eq!(rows(&tab), tree);
    tab.act("to-move 2 7");
    assert_eq!(tab.moves(), "4453561");

    tab.send(Event::Friends(FriendsEvent::ShareStudy(Some("https://e.org/".to_owned()), String::new())));
    let link = tab.shared.clone().unwrap();
    assert_eq!(link, format!("https://e.org/#/study/{UNFINISHED}/3/44535611/44535612/4453561"));
    let mut pasting = Tab::new();
    pasting.send(pasted(&format!("look: {link}.")));
    for friend in [pasting, Tab::open_at(&Rc::default(), &link[14..])] {
        assert_eq!((rows(&friend), friend.moves()), (tree.to_vec(), tab.moves()));
        assert_eq!(friend.history[friend.at].board, format!("#/study/{UNFINISHED}"));
    }
}

#[test]
fn any_move_gets_its_reason_or_its_fault() {
    let mut tab = studying("445");
    for (column, words) in
        [("7", "review.left-open-two coach.red 3"), ("3", "hint.stops-open-two 3 coach.red")]
    {
        tab.press(column);
        tab.finish_thinking();
        assert_eq!(tab.view().review.unwrap().sentences[1], words);
        assert_eq!(tab.spoken.last().unwrap(), words);
        tab.act("main-line");
    }
    tab.press("7");
    tab.act("review-retry");
    assert_eq!((tab.view().play.activity, tab.moves().as_str()), ("practice", "4457"));
}

#[test]
fn stepping_into_and_out_of_variations_never_changes_the_game() {
    let mut rng = Rng::with_seed(1);
    let steps =
        ["review-back", "review-forward", "main-line", "review-next-mistake", "to-move 1 9", "to-move 0 3"];
    for played in random_games(2, 12).into_iter().filter(|game| !game.moves().is_empty()).step_by(7) {
        let mut tab = Tab::two_players(&Rc::default());
        tab.press(&played.digits());
        tab.act("review");
        let rest =
            |tab: &Tab| Vec::from_iter(tab.record().into_iter().filter(|it| !it.starts_with("variation ")));
        let (before, mut visited) = (rest(&tab), Vec::new());
        for _ in 0..60 {
            match rng.u8(..10) {
                0..5 => tab.press(&rng.u8(1..=7).to_string()),
                5 => tab.reload(),
                _ => tab.act(rng.choice(steps).unwrap()),
            }
            assert_eq!(
                (tab.activity().game(), tab.activity().with_undone(), &rest(&tab)),
                (&played, &played, &before)
            );
            visited.push(tab.moves());
        }
        let lines: Vec<String> =
            tab.view().review.unwrap().rows.iter().map(|row| row.line.digits()).collect();
        assert!(
            visited.iter().all(|moves| lines.iter().any(|line| line.starts_with(moves))) && lines.len() > 1
        );
        tab.act("review-close");
        assert_eq!(tab.moves(), played.digits());
    }
}

#[test]
fn a_past_game_keeps_its_variations_in_a_file_too_and_they_go_and_come_back_with_the_history() {
    let mut here = Tab::new();
    here.play_two(RED_WINS);
    here.act("review");
    here.send(step(Step::To(2)));
    here.press("3");
    let mut there = Tab::open(&Rc::new(Memory { seed: 9.into(), ..Memory::default() }));
    there.send(imported(&here.exported()));
    for (tab, column) in [(&mut here, "3"), (&mut there, "4")] {
        tab.visit(&format!("#/past/{RED_WINS}/review"));
        tab.act("to-move 1 3");
        tab.press(column);
    }
    (0..2).for_each(|_| here.send(imported(&there.exported())));
    here.visit("#/study/44/45");
    let kept =
        |tab: &Tab| tab.player().list(Section::Variation).map(|it| it.value.clone()).collect::<Vec<_>>();
    let all = kept(&here);
    assert_eq!(here.player().variations(&game(RED_WINS)), ["1533", "1534"].map(game));
    here.act("clear-history");
    assert_eq!(kept(&here), ["45"]);
    here.act("restore");
    assert_eq!(kept(&here), all);
}

#[test]
fn it_helps_with_nothing_that_is_open_unless_asked_and_then_counts_as_help() {
    for opener in ["puzzle 2", "training", "repertoire", "own-game", "invite"] {
        let mut tab = Tab::new();
        tab.press("4");
        tab.act(opener);
        if opener == "repertoire" {
            tab.act("retry-puzzle");
        }
        let (address, moves) = (tab.view().address.replace("#game", "#") + "/review", tab.moves());
        tab.visit(&address);
        assert_eq!(tab.view().review, None, "{opener}");
        tab.act("review");
        tab.let_computer_reply();
        assert_eq!((tab.view().review.is_some(), tab.moves()), (opener != "invite", moves), "{opener}");
        assert!(!tab.activity().is_unaided(), "{opener}");
    }
    let mut tab = Tab::new();
    tab.press("4");
    tab.act("review");
    tab.let_computer_reply();
    tab.others.clear();
    tab.act("review-close");
    assert!(tab.others.contains(&Effect::Think));
    tab.finish_thinking();
    assert_eq!(tab.moves().len(), 2, "the reply has waited");
}
