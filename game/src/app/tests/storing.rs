use super::*;
use crate::app::store::DAMAGED_KEY;
use crate::app::stored::Stored;

const VERSION_1: &str = include_str!("../../../../tests/data/stored-1.txt");
const VERSION_2: &str = include_str!("../../../../tests/data/stored-2.txt");
const VERSION_3: &str = include_str!("../../../../tests/data/stored-3.txt");
const VERSION_4: &str = include_str!("../../../../tests/data/stored-4.txt");

#[test]
fn version_1_opens_whole() {
    let memory = Memory::holding(VERSION_1);
    let mut tab = Tab::open(&memory);
    assert_eq!(tab.view().settings, [("mode", "two-players"), ("level", "hard"), ("color", "yellow")]);
    assert!(!tab.view().shortcuts);
    for (level, scores) in [("easy", "12,7,3,4"), ("medium", "12,7,3,9"), ("hard", "12,7,3,11")] {
        tab.choose("level", level);
        assert_eq!(tab.scores(), scores);
    }
    assert_eq!((memory.item(KEY), memory.item(DAMAGED_KEY)), (Some(VERSION_1.replacen('1', "4", 1)), None));
}

#[test]
fn version_2_opens_whole() {
    let memory = Memory::holding(VERSION_2);
    let mut tab = Tab::open(&memory);
    let view = tab.view();
    assert_eq!((view.moves.as_str(), tab.scores().as_str()), ("4453", "12,7,3,21"));
    assert!(
        view.is_chosen("level", "perfect")
            && view.buttons.threats
            && view.buttons.verdicts
            && !view.shortcuts
    );
    tab.send(Event::Redo);
    assert_eq!(tab.moves(), "445366");
    tab.send(Event::Undo);
    assert_eq!((memory.item(KEY), memory.item(DAMAGED_KEY)), (Some(VERSION_2.replacen('2', "4", 1)), None));
    tab.send(Event::Restore);
    assert_eq!((tab.moves().as_str(), tab.view().against_computer), ("123", false));
}

#[test]
fn version_3_opens_whole() {
    let memory = Memory::holding(VERSION_3);
    let mut tab = Tab::open(&memory);
    let (view, puzzle) = (tab.view(), tab.view().puzzle.unwrap());
    assert_eq!((view.moves, puzzle.win_in, puzzle.state), (format!("{}12", puzzle.moves), 2, "slipped"));
    assert_eq!(view.progress.map(|(solved, _)| solved), [2, 0, 0, 0, 0, 0]);
    tab.send(Event::Undo);
    tab.send(Event::Redo);
    assert_eq!((memory.item(KEY), memory.item(DAMAGED_KEY)), (Some(VERSION_3.replacen('3', "4", 1)), None));
    for event in [Event::Restore, Event::Undo, Event::Undo] {
        tab.send(event);
    }
    assert_eq!(tab.moves(), "4455");
    tab.send(Event::NewGame);
    assert_eq!((tab.scores().as_str(), tab.view().against_computer), ("12,7,3,11", false));
}

#[test]
fn version_4_opens_whole() {
    let memory = Memory::holding(VERSION_4);
    let mut tab = Tab::open(&memory);
    let view = tab.view();
    assert_eq!((view.moves.as_str(), tab.scores().as_str(), view.progress[0].0), ("445", "12,7,3,9", 1));
    assert!(view.buttons.sound && view.buttons.vibration);
    tab.send(Event::ToggleSound);
    assert_eq!(
        (memory.item(KEY), memory.item(DAMAGED_KEY)),
        (Some(VERSION_4.replace("sound on", "sound off")), None)
    );
}

#[test]
fn what_is_written_has_the_documented_form() {
    let memory = Rc::default();
    let mut tab = Tab::two_players(&memory);
    tab.press(DRAW);
    tab.send(Event::Shortcuts(false));
    let text = format!(
        "four-in-a-row 4\nmode two-players\nlast-game 1\ngame {DRAW} 42 two-players medium red 1 counted\n\
         ended 1\nred 0\nyellow 0\ndraw 1\nshortcuts off\n"
    );
    assert_eq!(memory.item(KEY).unwrap(), text);
}

#[test]
fn a_later_release_s_data_survives() {
    let later = "four-in-a-row 9\nmode two-players\nlevel unheard-of\nred 1\nyellow 0\ndraw 0\nfastest.unheard-of 21\nnote a b\n";
    let memory = Memory::holding(later);
    Tab::open(&memory).press(RED_WINS);
    assert!(memory.item(KEY).unwrap().starts_with(&later.replace("red 1", "red 2")));
    assert_eq!(memory.item(DAMAGED_KEY), None);
}

#[test]
fn damaged_data_is_set_aside_and_its_readable_part_kept() {
    for (damaged, scores) in [
        ("", "1,0,0,"),
        ("{\"red\": 5}", "1,0,0,"),
        ("four-in-a-row 1\nyellow 7\nred 1", "1,7,0,"),
        ("four-in-a-row 2\nred 1\ngame 4444444 7 two-players easy red 1\n", "2,0,0,"),
        ("four-in-a-row 2\nred 1\ngame 44 3 two-players easy red 1\nended 1\n", "2,0,0,"),
        ("four-in-a-row x\nred 2\n", "3,0,0,"),
        ("four-in-a-row 1\nred -3\nyellow 99999999999\ndraw 2\nfastest.medium 3\n", "1,0,2,"),
        ("four-in-a-row 1\nred 4294967295\nred 1\n", "4294967295,0,0,"),
    ] {
        let memory = Memory::holding(damaged);
        let mut tab = Tab::two_players(&memory);
        tab.press(RED_WINS);
        assert_eq!(Tab::open(&memory).scores(), scores, "{damaged:?}");
        assert_eq!(memory.item(DAMAGED_KEY).as_deref(), Some(damaged));
    }
}

#[test]
fn later_damage_does_not_replace_what_was_set_aside() {
    let memory = Rc::<Memory>::default();
    for damaged in ["first", "second", "first", "third"] {
        memory.write(KEY, damaged).unwrap();
        Tab::two_players(&memory);
    }
    let aside = ["", "-2", "-3", "-4"].map(|ending| memory.item(&format!("{DAMAGED_KEY}{ending}")));
    assert_eq!(aside.map(Option::unwrap_or_default), ["first", "second", "third", ""]);
}

#[test]
fn damage_with_no_room_for_a_copy_is_moved_aside_or_else_left_whole() {
    let damaged = "?".repeat(1000);
    for (quota, holder, scores) in [(1500, DAMAGED_KEY, "1,0,0,"), (1005, KEY, "0,0,0,")] {
        let memory = Memory::holding(&damaged);
        memory.quota.set(Some(quota));
        Tab::two_players(&memory).press(RED_WINS);
        assert_eq!(
            (memory.item(holder).unwrap(), Tab::open(&memory).scores()),
            (damaged.clone(), scores.into())
        );
    }
}

#[test]
fn a_flood_of_lines_or_a_huge_one_is_set_aside_and_play_goes_on() {
    let flood: String = (0..100_000).map(|number| format!("n{number} x\n")).collect();
    for nonsense in [flood, format!("solved {}\n", "1 ".repeat(1_000_000))] {
        let memory = Memory::holding(&format!("{VERSION_1}{nonsense}"));
        Tab::open(&memory).press(RED_WINS);
        let tab = Tab::open(&memory);
        assert_eq!((tab.scores().as_str(), tab.moves().as_str()), ("13,7,3,11", RED_WINS));
        assert!(
            memory.item(KEY).unwrap().len() < 2000 && memory.item(DAMAGED_KEY).unwrap().ends_with(&nonsense)
        );
    }
}

#[test]
fn cut_off_data_never_gives_a_wrong_number() {
    let whole = Stored::parse(VERSION_1).0.scores();
    for length in 0..VERSION_1.len() {
        let cut = Stored::parse(&VERSION_1[..length]).0.scores();
        assert!(cut.tally.0.iter().zip(whole.tally.0).all(|(&count, full)| count == 0 || count == full));
        assert!(
            cut.records
                .0
                .iter()
                .zip(whole.records.0)
                .all(|(&record, full)| record.is_none() || record == full)
        );
    }
}

#[test]
fn unreadable_storage_counts_in_memory_warns_once_and_is_left_alone() {
    let memory = Memory::holding(VERSION_1);
    memory.unreadable.set(true);
    let mut tab = Tab::open(&memory);
    assert_eq!(tab.spoken, ["tally.unsaved"]);
    tab.choose("mode", "two-players");
    tab.press(RED_WINS);
    assert_eq!((tab.scores().as_str(), tab.view().warning.as_deref()), ("1,0,0,", Some("tally.unsaved")));
    assert_eq!(tab.spoken.len(), 1);
    assert_eq!(memory.item(KEY).unwrap(), VERSION_1);
}

#[test]
fn full_storage_catches_up_once_it_has_room() {
    let memory = Memory::holding(VERSION_1);
    let mut tab = Tab::open(&memory);
    memory.full.set(true);
    tab.press(&RED_WINS[..1]);
    assert_eq!(tab.spoken.last().unwrap(), "tally.unsaved");
    tab.press(&RED_WINS[1..]);
    memory.full.set(false);
    tab.send(Event::NewGame);
    tab.press(RED_WINS);
    assert_eq!((Tab::open(&memory).scores().as_str(), tab.view().warning), ("14,7,3,11", None));
}

#[test]
fn a_result_that_could_not_be_written_outlasts_another_tab_s_write() {
    let memory = Memory::holding(VERSION_1);
    let (mut first, mut second) = (Tab::open(&memory), Tab::open(&memory));
    memory.full.set(true);
    first.press(RED_WINS);
    memory.full.set(false);
    second.press(YELLOW_WINS);
    first.send(Event::StorageChanged);
    first.send(Event::NewGame);
    assert_eq!(Tab::open(&memory).scores(), "13,8,3,11");
}

#[test]
fn a_reset_or_a_game_s_number_that_could_not_be_written_costs_no_result() {
    let memory = Memory::holding(VERSION_1);
    let (mut first, mut second) = (Tab::open(&memory), Tab::open(&memory));
    memory.full.set(true);
    first.press(&RED_WINS[..6]);
    memory.full.set(false);
    second.press(YELLOW_WINS);
    first.press(&RED_WINS[6..]);
    assert_eq!(first.scores(), "13,8,3,11");

    memory.full.set(true);
    first.send(Event::ResetTally);
    memory.full.set(false);
    second.send(Event::NewGame);
    second.press(DRAW);
    first.send(Event::Restore);
    assert_eq!(Tab::open(&memory).scores(), "13,8,4,11");
}

#[test]
fn two_tabs_add_up_and_keep_their_own_games() {
    let memory = Rc::default();
    let (mut first, mut second) = (Tab::two_players(&memory), Tab::two_players(&memory));
    first.press(RED_WINS);
    second.press(YELLOW_WINS);
    second.choose("level", "easy");
    first.send(Event::StorageChanged);
    assert_eq!((first.scores().as_str(), first.view().moves.as_str()), ("1,1,0,", RED_WINS));
    assert!(first.view().is_chosen("level", "medium"));
}
