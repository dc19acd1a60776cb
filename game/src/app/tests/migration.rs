//! What earlier releases have stored, and what their pages go on storing.

use super::tabs::in_one_instant;
use super::*;
use crate::storage::EARLIER_KEYS;

pub(super) const RELEASED_PROFILE: [&str; 4] = [
    include_str!("../../../../tests/data/77cf746/stored.txt"),
    include_str!("../../../../tests/data/77cf746/journal.txt"),
    include_str!("../../../../tests/data/77cf746/friends.txt"),
    include_str!("../../../../tests/data/77cf746/lessons.txt"),
];
const VERSION_1: &str = include_str!("../../../../tests/data/stored-1.txt");
const VERSION_2: &str = include_str!("../../../../tests/data/stored-2.txt");
const VERSION_3: &str = include_str!("../../../../tests/data/stored-3.txt");
const VERSION_4: &str = include_str!("../../../../tests/data/stored-4.txt");
const VERSION_5: &str = include_str!("../../../../tests/data/stored-5.txt");
const VERSION_6: &str = include_str!("../../../../tests/data/stored-6.txt");
const JOURNAL: &str = include_str!("../../../../tests/data/journal-1.txt");

/// Migrates `texts`, and gives a later page, which finds only what the migration has stored.
fn migrated(texts: &[&str], day: u32) -> Tab {
    let memory = Rc::<Memory>::default();
    memory.time.set([day, 0]);
    EARLIER_KEYS.iter().zip(texts).for_each(|(key, text)| memory.write(key, text).unwrap());
    assert_eq!(Tab::open(&memory).view().alert, None);
    for (key, text) in EARLIER_KEYS.iter().zip(texts) {
        assert_eq!(memory.item(key).as_deref(), Some(*text), "an old key was written");
        memory.remove(key);
    }
    let tab = Tab::open(&memory);
    assert_eq!(tab.player().entries().find(|entry| !entry.is_sound()), None);
    tab
}

#[test]
fn version_1_opens_whole() {
    let mut tab = migrated(&[VERSION_1], 0);
    assert_eq!(tab.view().settings.radios, [("mode", "two-players"), ("level", "hard"), ("color", "yellow")]);
    assert!(!tab.view().is_on(Switch::Shortcuts));
    tab.choose("mode", "computer");
    for (level, scores) in [("easy", "12,7,3,4"), ("medium", "12,7,3,9"), ("hard", "12,7,3,11")] {
        tab.choose("level", level);
        assert_eq!(tab.scores(), scores);
    }
}

#[test]
fn version_2_opens_whole() {
    let mut tab = migrated(&[VERSION_2], 0);
    let view = tab.view();
    assert_eq!((view.moves.as_str(), tab.scores().as_str()), ("4453", "12,7,3,21"));
    assert!(view.is_chosen("level", "perfect") && !view.is_on(Switch::Shortcuts));
    assert!(view.is_on(Switch::Threats) && view.is_on(Switch::Verdicts) && view.play.is_practice);
    tab.act("redo");
    assert_eq!(tab.moves(), "445366");
    tab.act("restore");
    assert_eq!((tab.moves().as_str(), tab.view().settings.is_against_computer), ("123", false));
}

#[test]
fn version_3_opens_whole() {
    let mut tab = migrated(&[VERSION_3], 0);
    let (view, puzzle) = (tab.view(), tab.view().attempt.unwrap());
    assert_eq!(
        (view.moves, puzzle.goal, puzzle.state),
        (format!("{}12", puzzle.moves), Goal::Win(2), "slipped")
    );
    assert_eq!(view.puzzles.counts.map(|(solved, _)| solved), [2, 0, 0, 0, 0, 0, 0, 0]);
    ["restore", "undo", "undo"].into_iter().for_each(|action| tab.act(action));
    assert_eq!(tab.moves(), "4455");
    tab.act("new-game");
    assert!(!tab.view().settings.is_against_computer);
    tab.choose("mode", "computer");
    assert_eq!(tab.scores(), "12,7,3,11");
}

#[test]
fn version_4_opens_whole() {
    let mut tab = migrated(&[VERSION_4], 0);
    let view = tab.view();
    assert_eq!((view.moves.as_str(), view.puzzles.counts[0].0), ("445", 1));
    assert!(view.is_on(Switch::Sound) && view.is_on(Switch::Vibration));
    tab.choose("mode", "computer");
    assert_eq!(tab.scores(), "12,7,3,9");
}

#[test]
fn version_5_opens_whole() {
    let mut tab = migrated(&[VERSION_5], TODAY);
    let view = tab.view();
    assert_eq!(
        (view.moves.as_str(), view.attempt.unwrap().text.as_str()),
        ("44443521134", "puzzle.other-daily")
    );
    assert_eq!(view.learn.page.as_deref(), Some("strategy"));
    for (address, moves) in [("#/practice/4455", "445531"), ("#/link/12", "1234"), ("#game", "")] {
        tab.follow(address);
        assert_eq!(tab.moves(), moves);
    }
    for (moves, red, record) in [("", 0, None), ("", 0, Some(9)), ("", 12, Some(9)), ("445", 12, Some(9))] {
        tab.act("restore");
        let scores = (tab.player().tally()[0], tab.player().record(Level::Medium.into()));
        assert_eq!((tab.moves().as_str(), scores), (moves, (red, record)));
    }
    assert_eq!((tab.offer(), tab.view().puzzles.counts[0].0), (None, 1));
}

#[test]
fn version_6_and_the_journal_open_whole() {
    let mut tab = migrated(&[VERSION_6, JOURNAL], 20_811);
    let view = tab.view();
    assert_eq!(
        (view.moves.as_str(), view.settings.opponent.number(), tab.scores().as_str()),
        ("4453", 8, "2,1,0,")
    );
    assert_eq!(
        (view.progress.history.count, view.progress.ladder.rungs[6].counts, view.puzzles.streak),
        (3, [2, 6, 1], 3)
    );
    assert_eq!(view.puzzles.training, "training.stage 2 9. training.best hint.within-moves 2");
    assert_eq!(view.puzzles.drills.as_deref(), Some("drill.due 1"));
    assert_eq!(view.puzzles.hinted[0].as_deref(), Some("puzzle.hinted 1"));
    for (address, moves) in
        [("#/drill/416", "4165"), ("#/training/-", "44"), ("#/past/4161517", "41615"), ("#game", "4453")]
    {
        tab.follow(address);
        assert_eq!(tab.moves(), moves);
    }

    tab.act("restore");
    assert_eq!((tab.player().tally(), tab.view().progress.ladder.rungs[6].counts), ([0; 3], [0, 1, 0]));
    tab.act("restore");
    assert!(tab.player().has_solved_daily(649 * 32) && tab.player().stage(24) == (1, false));
    tab.act("restore");
    assert_eq!((tab.view().progress.ladder.rungs[2].record, tab.offer()), (Some(7), None));
}

#[test]
fn a_full_profile_and_a_file_that_the_page_of_77cf746_wrote_open_whole() {
    let texts = RELEASED_PROFILE;
    let file = imported(include_str!("../../../../tests/data/77cf746/scores.txt"));
    let (mut here, mut elsewhere) = (migrated(&texts, 20_818), Tab::new());
    elsewhere.set_day(20_818);
    elsewhere.send(file.clone());
    here.send(file);
    assert_eq!(here.spoken, ["files.nothing-new"]);
    for tab in [&here, &elsewhere] {
        let View { progress, puzzles, .. } = tab.view();
        let results: Vec<_> = progress.history.rows.iter().map(|row| row.result).collect();
        assert_eq!((tab.scores().as_str(), results), ("2,1,0,", vec!["red", "win", "loss"]));
        let rungs =
            [0, 8].map(|index| (progress.ladder.rungs[index].counts, progress.ladder.rungs[index].record));
        assert_eq!(rungs, [([1, 0, 0], Some(4)), ([0, 1, 0], None)]);
        assert_eq!((puzzles.streak, puzzles.daily.1, puzzles.counts[5].0), (1, true, 1));
        assert!(puzzles.drills.is_some() && puzzles.hinted[5].is_some());
        assert!(tab.player().has_read("strategy") && tab.player().has_solved_exercise("4433353455623"));
    }
    here.act("own-game");
    let view = here.view();
    assert_eq!(
        (view.moves.as_str(), view.settings.opponent.number(), view.players.own_name.as_str()),
        ("334", 3, "سارة")
    );
    assert!(view.is_on(Switch::Sound) && view.is_chosen("color", "yellow") && view.friends.len() == 1);
    here.act("resume-puzzle");
    assert_eq!(here.moves(), "44444365626622255452");
    here.act("daily-puzzle");
    here.act("share-result");
    assert!(here.shared.take().unwrap().contains("puzzle.result-hinted"));

    // The two copies of that browser's totals are one.
    here.send(imported(&elsewhere.exported()));
    assert_eq!(here.player().tally(), [2, 1, 0]);
}

#[test]
fn the_player_s_game_outlasts_whatever_a_page_of_format_4_had_put_on_its_board() {
    let own = "44536 5 two-players medium red 1";
    let puzzle = "4453474745 10 computer perfect red 0 helped counted given:10 win-in:1";
    for (game, discarded, on_board, way_back, own_moves) in [
        ("445367 6 two-players medium red 1", "", "445367", "own-game", "445367"),
        (puzzle, own, "4453474745", "own-game", "44536"),
        (puzzle, "", "4453474745", "own-game", "44536"),
        (puzzle, "445367 6 two-players medium red 1", "4453474745", "own-game", "445367"),
        ("12345 5 two-players medium red 2 helped counted", "", "12345", "own-game", "44536"),
        ("", own, "", "restore", "44536"),
        ("77 2 two-players medium red 2", "", "77", "resume-game", "44536"),
    ] {
        let lines = [format!("own {own}\n"), format!("game {game}\n"), format!("discarded {discarded}\n")];
        let lines: String = lines.into_iter().filter(|line| !line.ends_with(" \n")).collect();
        let mut tab = migrated(&[&format!("four-in-a-row 6\nmode two-players\n{lines}")], 0);
        assert_eq!(tab.moves(), on_board);
        tab.act(way_back);
        assert_eq!(tab.moves(), own_moves, "{game}");
    }
}

/// Stores what a page of format 6 does when `ended` games for two players have ended, of which red has won `red`
/// since the last reset, and `own` is on its board.
fn old_page_has(memory: &Rc<Memory>, ended: u32, red: u32, own: &str) {
    let numbers: String = (1..=ended).rev().map(|number| format!(" {number}")).collect();
    let ended_line = if ended > 0 { format!("ended{numbers}\n") } else { String::new() };
    let text = format!("four-in-a-row 6\nmode two-players\nred {red}\n{ended_line}game {own}\nown {own}\n");
    let games: String =
        (1..=ended).map(|it| format!("game {RED_WINS} two-players red - {it} 77 0 7 0\n")).collect();
    memory.write(KEY, &text).unwrap();
    memory.write(JOURNAL_KEY, &format!("four-in-a-row-journal 1\nsource 77\n{games}")).unwrap();
}

fn finished(number: u32) -> String {
    format!("{RED_WINS} 7 two-players medium red {number} counted")
}

#[test]
fn games_that_an_old_page_finishes_later_arrive_once_whatever_was_reset_here_or_there() {
    let memory = Rc::<Memory>::default();
    old_page_has(&memory, 2, 2, &finished(2));
    let mut tabs = [Tab::open(&memory), Tab::open(&memory)];
    tabs[0].play_two(YELLOW_WINS);
    // A win, a reset and its restoring, and a reset with a win after it.
    for (ended, red, tally) in [(3, 3, "3,1,0,"), (3, 0, "3,1,0,"), (3, 3, "3,1,0,"), (4, 1, "4,1,0,")] {
        old_page_has(&memory, ended, red, &finished(ended));
        let [first, second] = &mut tabs;
        in_one_instant(&memory, 1, &mut || first.reload(), &mut || second.send(Event::StorageChanged));
        let later = Tab::open(&memory);
        assert_eq!(
            (later.scores().as_str(), later.view().progress.history.count),
            (tally, ended as usize + 1)
        );
    }
    ["reset-tally", "clear-history", "dismiss"].into_iter().for_each(|action| tabs[0].act(action));
    old_page_has(&memory, 5, 2, &finished(5));
    tabs[0].reload();
    assert_eq!((tabs[0].scores().as_str(), tabs[0].view().progress.history.count), ("1,0,0,", 1));

    // Format 1 had only the counts.
    let mut tab = Tab::open(&Memory::holding(VERSION_1));
    tab.memory.write(KEY, &VERSION_1.replace("red 12", "red 13")).unwrap();
    (0..2).for_each(|_| tab.reload());
    assert_eq!(tab.player().tally(), [13, 7, 3]);
}

#[test]
fn a_game_that_both_pages_have_open_counts_once_whichever_ends_it_first() {
    for is_old_page_first in [true, false] {
        let memory = Rc::<Memory>::default();
        old_page_has(&memory, 0, 0, "1514 4 two-players medium red 1");
        let mut tab = Tab::open(&memory);
        tab.press(if is_old_page_first { "17" } else { "171" });
        old_page_has(&memory, 1, 1, &finished(1));
        tab.reload();
        tab.press("1");
        assert_eq!((tab.scores().as_str(), tab.view().progress.history.count), ("1,0,0,", 1));
    }
}

#[test]
fn a_game_that_an_old_page_begins_later_does_not_displace_the_one_here() {
    let memory = Rc::<Memory>::default();
    old_page_has(&memory, 1, 1, &finished(1));
    let mut tab = Tab::open(&memory);
    tab.play_two("123");
    for moves in ["7", "776"] {
        old_page_has(&memory, 1, 1, &format!("{moves} {} two-players medium red 2", moves.len()));
        tab.send(Event::StorageChanged);
    }
    assert_eq!(tab.moves(), "123");
    tab.act("resume-game");
    assert_eq!(tab.moves(), "776");
}

#[test]
fn damaged_text_is_told_once_and_left_as_it_is_and_its_readable_part_is_used() {
    let flood: String = (0..20_000).map(|number| format!("?{number}\n")).collect();
    for (damaged, scores) in [
        ("", "1,0,0,"),
        ("{\"red\": 5}", "1,0,0,"),
        ("four-in-a-row 1\nyellow 7\nred 1", "1,7,0,"),
        ("four-in-a-row 2\nred 1\ngame 4444444 7 two-players easy red 1\n", "2,0,0,"),
        ("four-in-a-row 2\nred 1\ngame 44 3 two-players easy red 1\nended 1\n", "2,0,0,"),
        ("four-in-a-row x\nred 2\n", "3,0,0,"),
        ("four-in-a-row 1\nred -3\nyellow 99999999999\ndraw 2\nfastest.medium 3\n", "1,0,2,"),
        ("four-in-a-row 1\nred 4294967295\nred 1\n", "4294967295,0,0,"),
        (&format!("{VERSION_1}{flood}"), "13,7,3,"),
    ] {
        let mut tab = Tab::open(&Memory::holding(damaged));
        assert_eq!(tab.view().alert.as_deref(), Some("tally.damaged"), "{damaged:?}");
        tab.play_two(RED_WINS);
        tab.reload();
        assert_eq!((tab.scores().as_str(), tab.view().alert), (scores, None), "{damaged:?}");
        assert_eq!(tab.memory.item(KEY).as_deref(), Some(damaged));
    }
}

#[test]
fn a_damaged_line_of_the_journal_costs_no_other() {
    let whole = migrated(&[VERSION_4, JOURNAL], 0).record();
    for damage in
        ["game 48 computer red - 5 5 5 1 0\n", "results 1 13 0 0 0\n", "days 1 2 3\n", "\0\0\n", "stage 2 1"]
    {
        let memory = Memory::holding(VERSION_4);
        memory.write(JOURNAL_KEY, &format!("{JOURNAL}{damage}")).unwrap();
        let tab = Tab::open(&memory);
        assert_eq!((tab.view().alert.as_deref(), &tab.record()), (Some("tally.damaged"), &whole));
    }
}

#[test]
fn cut_off_text_never_gives_a_wrong_number() {
    for length in 0..=VERSION_1.len() {
        let cut = &VERSION_1[..length];
        let tab = Tab::open(&Memory::holding(cut));
        // A figure is known just when its line is whole.
        let figure = |line: &str| {
            line.split_once(' ').filter(|_| cut.contains(&format!("\n{line}\n")))?.1.parse().ok()
        };
        assert_eq!(
            tab.player().tally(),
            ["red 12", "yellow 7", "draw 3"].map(|line| figure(line).unwrap_or(0))
        );
        let records = ["fastest.easy 4", "fastest.medium 9", "fastest.hard 11", "fastest.perfect 4"];
        assert_eq!(
            Level::ALL.iter().map(|&level| tab.player().record(level.into())).collect::<Vec<_>>(),
            records.map(figure)
        );
    }
}
