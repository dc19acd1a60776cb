//! The storage when it is damaged, switched off, full or cleared.

use super::*;

const FORMAT_8: &str = include_str!("../../../../tests/data/stored-8.txt");
const FORMAT_7: &str = include_str!("../../../../tests/data/stored-7.txt");
const SEGMENT: &str = "four-in-a-row:8:1:0";

fn holding(segment: &str) -> Tab {
    let memory = Rc::<Memory>::default();
    memory.write(SEGMENT, segment).unwrap();
    memory.time.set([TODAY, 0]);
    Tab::open(&memory)
}

#[test]
fn the_fixture_opens_whole_and_has_every_section() {
    let tab = holding(FORMAT_8);
    assert_eq!((tab.view().alert, tab.player().entries().count()), (None, FORMAT_8.lines().count() - 1));
    assert_eq!(tab.player().entries().find(|entry| !entry.is_sound()), None);
    for &section in crate::player::Section::ALL {
        assert!(tab.player().list(section).next().is_some(), "{section:?}");
    }
    let view = tab.view();
    assert_eq!((tab.scores().as_str(), view.progress.history.count, view.puzzles.streak), ("4,1,0,", 5, 4));
}

#[test]
fn format_7_opens_whole_and_stays_whole_as_play_goes_on() {
    let memory = Rc::<Memory>::default();
    memory.write("four-in-a-row:7:1:0", FORMAT_7).unwrap();
    let mut tab = Tab::open(&memory);
    assert_eq!((tab.view().alert, tab.player().entries().count()), (None, FORMAT_7.lines().count() - 1));
    (0..30).for_each(|_| tab.play_two(RED_WINS));
    assert_eq!(Tab::open(&memory).record(), tab.record());
    assert_eq!((tab.view().progress.history.count, memory.item("four-in-a-row:7:1:0")), (35, None));
}

#[test]
fn damage_costs_only_its_own_entry_and_is_told_once_and_kept_aside() {
    let whole = holding(FORMAT_8).player().entries().count();
    for (index, line) in FORMAT_8.lines().enumerate() {
        for spoilt in [format!("{line}\u{fffd}"), line.replacen(' ', "", 1) + "\0"] {
            let damaged = FORMAT_8.replace(line, &spoilt);
            let mut tab = holding(&damaged);
            assert_eq!(tab.view().alert.as_deref(), Some("tally.damaged"), "{spoilt}");
            assert!(tab.player().entries().count() + usize::from(index > 0) >= whole, "{spoilt}");
            let record = tab.record();
            tab.reload();
            assert_eq!((tab.view().alert, tab.record(), tab.memory.item(SEGMENT)), (None, record, None));
            assert!(
                tab.memory.items.borrow().iter().any(|it| it.0.contains(":damaged:") && *it.1 == damaged)
            );
        }
    }
}

#[test]
fn text_that_is_cut_anywhere_gives_no_entry_that_was_not_there() {
    let whole = holding(FORMAT_8).record();
    for length in (0..FORMAT_8.len()).step_by(7) {
        let mut player = Player::default();
        let memory = Rc::<Memory>::default();
        memory.write(SEGMENT, &FORMAT_8[..length]).unwrap();
        assert!(crate::storage::Store::new(Rc::new(memory), 1).load(&mut player));
        let mut kept = player.entries().filter(|entry| entry.section.is_exported() && !entry.is_removed());
        assert!(kept.all(|entry| whole.contains(&entry.line())));
    }
}

#[test]
fn damage_with_no_room_for_a_copy_is_left_where_it_is() {
    let (memory, damaged) = (Rc::<Memory>::default(), "?".repeat(1000));
    memory.write(SEGMENT, &damaged).unwrap();
    memory.quota.set(Some(1700));
    Tab::two_players(&memory).press(RED_WINS);
    assert_eq!((memory.item(SEGMENT), Tab::open(&memory).scores().as_str()), (Some(damaged), "1,0,0,"));
}

#[test]
fn a_later_release_s_data_and_another_player_s_are_left_alone() {
    let memory = Rc::<Memory>::default();
    let others = ["four-in-a-row:9:1:0", "four-in-a-row:7:12:0", "another-site"];
    others.iter().for_each(|key| memory.write(key, FORMAT_8).unwrap());
    let mut tab = Tab::two_players(&memory);
    tab.press(RED_WINS);
    assert_eq!((tab.scores().as_str(), tab.view().alert), ("1,0,0,", None));
    assert!(others.iter().all(|key| memory.item(key).as_deref() == Some(FORMAT_8)));
}

#[test]
fn unreadable_storage_counts_in_memory_warns_once_and_is_left_alone() {
    let memory = Memory::holding("four-in-a-row 1\nred 3\n");
    memory.unreadable.set(true);
    let mut tab = Tab::open(&memory);
    assert_eq!(tab.spoken, ["tally.unsaved"]);
    tab.play_two(RED_WINS);
    assert_eq!((tab.scores().as_str(), tab.view().warning.as_deref()), ("1,0,0,", Some("tally.unsaved")));
    assert_eq!((tab.spoken.len(), memory.items.borrow().len()), (1, 1));
}

#[test]
fn a_full_storage_loses_nothing_says_so_offers_the_file_and_catches_up_once_it_has_room() {
    let mut tab = Tab::new();
    (0..40).for_each(|_| tab.play_two(RED_WINS));
    let stored = tab.memory.items.borrow().clone();
    tab.memory.quota.set(Some(tab.memory.bytes()));
    tab.act("new-game");
    assert_eq!(tab.spoken.last().unwrap(), "tally.full");
    tab.press(DRAW);
    assert_eq!((tab.scores().as_str(), tab.view().warning.as_deref()), ("40,0,1,", Some("tally.full")));
    assert_eq!((button("save-progress"), &*tab.memory.items.borrow()), (button("export-scores"), &stored));
    let mut elsewhere = Tab::new();
    elsewhere.send(imported(&tab.exported()));
    assert_eq!(elsewhere.view().progress.history.count, 41);

    tab.memory.quota.set(None);
    tab.send(Event::StorageChanged);
    assert_eq!((Tab::open(&tab.memory).scores().as_str(), tab.view().warning), ("40,0,1,", None));
}

#[test]
fn clearing_the_history_really_deletes_the_moves_and_makes_room_in_a_full_storage() {
    let mut tab = Tab::new();
    (0..60).for_each(|_| tab.play_two(DRAW));
    tab.act(&format!("past-game {}", tab.view().progress.history.rows[0].id));
    tab.play_two("");
    tab.memory.quota.set(Some(tab.memory.bytes()));
    tab.act("clear-history");
    assert_eq!(Tab::open(&tab.memory).view().progress.history.count, 60, "it could not have been restored");
    tab.act("dismiss");
    assert!(tab.memory.items.borrow().values().all(|text| !text.contains(DRAW)));
    tab.press(RED_WINS);
    let later = Tab::open(&tab.memory);
    assert_eq!((later.scores().as_str(), later.view().progress.history.count), ("1,0,60,", 1));
}

#[test]
fn data_that_the_player_clears_in_the_browser_stays_cleared() {
    let mut tab = Tab::new();
    tab.play_two(RED_WINS);
    tab.memory.items.borrow_mut().clear();
    tab.send(Event::StorageChanged);
    assert_eq!((tab.scores().as_str(), tab.moves().as_str(), tab.memory.bytes()), ("0,0,0,", "", 0));
}
