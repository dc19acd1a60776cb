//! Exporting and importing.

use super::*;
use crate::storage::file::Rejection;

const VERSION_1: &str = include_str!("../../../../tests/data/scores-1.txt");
const WITH_JOURNAL: &str = include_str!("../../../../tests/data/scores-1-journal.txt");
const VERSION_2: &str = include_str!("../../../../tests/data/scores-2.txt");

fn device(seed: u64) -> Tab {
    let mut tab = Tab::open(&Rc::new(Memory { seed: seed.into(), ..Memory::default() }));
    tab.set_day(TODAY);
    tab
}

/// A player who has used everything.
fn busy_player() -> Tab {
    let mut tab = device(1);
    tab.finish_as(7, "yellow", "4161517");
    tab.finish_thinking();
    tab.finish_as(1, "red", RED_WINS);
    tab.act("daily-puzzle");
    tab.solve();
    tab.act("training");
    tab.play_on_like(Level::Perfect, 1);
    tab.answer(2, 4);
    tab.send(named("سارة"));
    for opener in ["invite", "open-pasted", "opponent 3"] {
        tab.act(opener);
        tab.press("4");
        tab.let_computer_reply();
    }
    tab.act("sound");
    tab
}

#[test]
fn the_file_is_the_whole_record_and_gives_an_equal_player() {
    let (mut here, mut there) = (busy_player(), device(100));
    there.send(imported(&here.exported()));
    there.act("dismiss");
    assert_eq!(there.record(), here.record());
    assert_eq!(there.exported(), here.exported());
    let view = Tab::open(&there.memory).view();
    assert_eq!(view, Tab::open(&here.memory).view());
    assert_eq!((view.friends.len(), view.players.own_name.as_str(), view.moves.len()), (1, "سارة", 2));
    assert!(view.settings.opponent.number() == 3 && view.is_on(Switch::Sound));
}

#[test]
fn the_fixture_imports_whole_and_is_written_as_it_was() {
    let mut tab = Tab::new();
    tab.send(imported(VERSION_2));
    assert_eq!(
        (tab.exported(), tab.player().tally()),
        (VERSION_2.replace("scores 2", "scores 3"), [4, 1, 0])
    );
}

#[test]
fn the_wins_of_two_devices_add_up_once_and_the_import_can_be_taken_back() {
    let (mut here, mut there) = (device(1), device(100));
    (0..3).for_each(|_| here.play_two(RED_WINS));
    (0..2).for_each(|_| there.play_two(RED_WINS));
    let (before, file) = (here.record(), there.exported());
    for said in ["files.imported", "files.nothing-new"] {
        here.send(imported(&file));
        assert_eq!((here.scores().as_str(), here.spoken[0].as_str()), ("5,0,0,", said));
    }
    there.send(imported(&here.exported()));
    assert_eq!(there.scores(), "5,0,0,");
    here.reload();
    here.act("restore");
    assert_eq!((Tab::open(&here.memory).record(), here.offer()), (before, None));
    here.send(imported(&file));
    assert_eq!(here.scores(), "5,0,0,");
}

#[test]
fn a_file_brings_back_what_was_cleared_and_takes_nothing_away() {
    let mut tab = busy_player();
    let (full, before) = (tab.exported(), tab.record());
    ["reset-tally", "clear-records", "clear-history", "dismiss"]
        .into_iter()
        .for_each(|action| tab.act(action));
    let cleared = tab.exported();
    for file in [full, cleared] {
        tab.send(imported(&file));
        assert_eq!(tab.record(), before);
    }
}

#[test]
fn a_game_in_progress_arrives_beside_the_one_that_is_going_on_here() {
    let (mut here, mut there) = (device(1), device(100));
    here.play_two("123");
    there.play_two(&RED_WINS[..6]);
    here.send(imported(&there.exported()));
    here.press("4");
    for moves in [&RED_WINS[..6], "1234", &RED_WINS[..6]] {
        assert!(here.view().progress.has_waiting_game);
        here.act("resume-game");
        assert_eq!(here.moves(), moves);
    }
    // It is one game, wherever it is finished.
    here.press("1");
    there.press("1");
    here.send(imported(&there.exported()));
    assert_eq!(here.scores(), "1,0,0,");
}

#[test]
fn taking_an_import_back_keeps_a_puzzle_that_was_solved_since() {
    let mut tab = device(1);
    tab.send(imported(VERSION_1));
    tab.visit("#/puzzle/4453474745");
    tab.solve();
    tab.bar("#/progress");
    tab.act("restore");
    assert_eq!((tab.scores().as_str(), tab.view().puzzles.counts[0].0), ("0,0,0,", 1));
}

#[test]
fn a_file_of_version_1_adds_to_new_games_and_to_another_browser_s_but_not_to_its_own() {
    let mut tab = device(1);
    (0..3).for_each(|_| tab.play_two(RED_WINS));
    for (file, tally) in [(VERSION_1, [15, 7, 3]), (WITH_JOURNAL, [17, 8, 3])] {
        (0..2).for_each(|_| tab.send(imported(file)));
        assert_eq!(tab.player().tally(), tally);
    }
    let view = tab.view();
    assert_eq!((view.progress.history.count, view.progress.ladder.rungs[6].counts), (6, [2, 6, 1]));

    let mut own = Tab::open(&Memory::holding(include_str!("../../../../tests/data/stored-4.txt")));
    own.send(imported(VERSION_1));
    assert_eq!((own.player().tally(), own.spoken[0].as_str()), ([12, 7, 3], "files.nothing-new"));
}

#[test]
fn resets_imports_and_restores_in_any_order_and_any_tab_neither_double_nor_lose_a_score() {
    for seed in 0..200 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let memory = Memory::holding("four-in-a-row 4\nred 12\nyellow 1\nfastest.medium 12\n");
        let mut tabs = [Tab::open(&memory), Tab::open(&memory)];
        for _ in 0..8 {
            let (tab, restore) = (&mut tabs[rng.usize(..2)], button("restore"));
            tab.send(
                rng.choice([button("reset-tally"), button("clear-records"), restore, imported(VERSION_1)])
                    .unwrap(),
            );
            if rng.bool() {
                tab.reload();
            }
            assert!(tab.player().tally()[0] <= 12, "seed {seed}");
        }
        (0..8).for_each(|_| tabs[0].act("restore"));
        assert_eq!(tabs[0].scores(), "12,1,0,12", "seed {seed}");
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_cause_and_changes_nothing() {
    let line_of = |start| 1 + VERSION_2.lines().position(|line| line.starts_with(start)).unwrap();
    for (file, cause) in [
        (Ok(String::new()), "not-scores".to_owned()),
        (Ok("<!doctype html>".to_owned()), "not-scores".to_owned()),
        (Ok(VERSION_1.replace("red 12", "red -1")), "bad-line 2".to_owned()),
        (Ok(VERSION_1.replace("medium 9", "medium 3")), "bad-line 5".to_owned()),
        (Ok(VERSION_1.repeat(2)), "bad-line 8".to_owned()),
        (Ok(WITH_JOURNAL.replace("days 650", "days x")), "bad-line 7".to_owned()),
        (Ok(VERSION_2.replacen(" 4161517", " 4161518", 1)), format!("bad-line {}", line_of("game"))),
        (Ok(VERSION_2.replace("\nown ", "\noffer ")), format!("bad-line {}", line_of("own"))),
        (Ok(VERSION_2.replace("scores 2", "scores 4")), "newer-release".to_owned()),
        (Ok(" ".repeat(12_000_001)), "too-large".to_owned()),
        (Err(Rejection::Unopened), "unopened".to_owned()),
    ] {
        let mut tab = Tab::new();
        tab.send(Event::Files(FilesEvent::Import(file)));
        let words = format!("files.not-imported files.{cause}");
        let note = tab.view().file_note.map(|note| (note.text, note.is_error));
        assert_eq!((note, tab.memory.bytes()), (Some((words.clone(), true)), 0));
        assert_eq!(tab.spoken, [words]);
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused() {
    let mut tab = Tab::new();
    for file in [VERSION_1, VERSION_2] {
        for length in file.find('\n').unwrap()..file.len() - 1 {
            tab.send(imported(&file[..length]));
            assert_eq!(tab.spoken, ["files.not-imported files.cut-off"], "at {length}");
        }
    }
}

#[test]
fn a_file_as_it_is_saved_or_mailed_gives_the_clean_file_s_record() {
    for file in [VERSION_1, WITH_JOURNAL, VERSION_2] {
        let record = |text: &str| {
            let mut tab = Tab::new();
            tab.send(imported(text));
            tab.record()
        };
        let quoted: String = file.lines().map(|line| format!("> {line}\r\n")).collect();
        for text in [
            file.replace('\n', "\r"),
            format!("\u{feff}{}", file.replace('\n', " \r\n\r\n")),
            format!("{file}\n-- \nأُرسل من هاتفي\nred 99\n"),
            format!("هذه نتائجي:\r\n\r\n{quoted}"),
        ] {
            assert!(record(&text) == record(file) && record(file).len() > 2, "{text:?}");
        }
    }
}

#[test]
fn the_fixture_of_version_3_imports_whole() {
    let (text, mut tab) = (include_str!("../../../../tests/data/scores-3.txt"), device(1));
    tab.send(imported(text));
    let exported = tab.exported();
    assert_eq!(text.lines().find(|line| exported.lines().all(|again| again != *line)), None);
}
