//! Finished lessons: their ticks, their storage and their way through a file.

use super::*;

const LESSONS_KEY: &str = "four-in-a-row:lessons";
const VERSION_1: &str = include_str!("../../../../tests/data/lessons-1.txt");

fn holding(lessons: &str) -> Rc<Memory> {
    let memory = Rc::<Memory>::default();
    memory.write(LESSONS_KEY, lessons).unwrap();
    memory
}

fn go_on(tab: &mut Tab, from: &str) {
    tab.follow(from);
    tab.send(Event::Navigate(Navigate::Next("#game".to_owned())));
}

#[test]
fn a_page_is_finished_by_all_its_exercises_or_if_it_has_none_by_going_on() {
    let mut tab = Tab::new();
    tab.follow("#rules");
    go_on(&mut tab, "#strategy");
    tab.answer(2, 4);
    tab.answer(3, 7);
    assert!(tab.view().finished.is_empty());
    tab.answer(3, 2);
    assert_eq!(tab.spoken, ["exercise.correct", "exercise.lesson-finished"]);
    tab.answer(3, 5);
    assert_eq!(tab.spoken, ["exercise.correct"]);
    go_on(&mut tab, "#rules");
    assert_eq!(Tab::open(&tab.memory).view().finished, ["rules", "strategy"]);
}

#[test]
fn the_first_format_opens() {
    let tab = Tab::open_at(&holding(VERSION_1), "#strategy");
    assert_eq!(tab.view().finished, ["rules"]);
    assert_eq!([tab.exercise(2).0, tab.exercise(3).0], ["solved", "open"]);

    let mut tab = Tab::open(&holding("four-in-a-row-lessons 2\nlessons drill:7 page:strategy\nstars 3\n"));
    tab.answer(2, 4);
    // The page has gained exercises since it was read.
    assert!(tab.view().finished.is_empty());
}

#[test]
fn two_tabs_add_to_each_other_s_even_after_the_storage_was_full() {
    let memory = Rc::<Memory>::default();
    let [mut first, mut second] = [(); 2].map(|()| Tab::open_at(&memory, "#strategy"));
    memory.full.set(true);
    first.answer(2, 4);
    assert!(first.view().warning.is_some() && Tab::open(&memory).view().finished.is_empty());
    memory.full.set(false);
    second.answer(3, 5);
    for tab in [&mut first, &mut second] {
        tab.send(Event::StorageChanged);
        assert_eq!((tab.view().finished, tab.view().warning), (vec!["strategy".to_owned()], None));
    }
}

#[test]
fn damaged_text_is_told_and_kept_and_its_whole_lines_are_used() {
    let damaged = format!("{VERSION_1}<b>{{[");
    let mut tab = Tab::open(&holding(&damaged));
    assert_eq!(tab.view().alert.as_deref(), Some("tally.damaged"));
    tab.answer(3, 5);
    assert_eq!(tab.view().finished, ["rules", "strategy"]);
    assert_eq!(tab.memory.item(LESSONS_KEY), Some(damaged));
}

#[test]
fn there_is_no_cap() {
    let words: String = (0..4000).map(|number| format!(" page:{number:05}")).collect();
    let mut tab = Tab::open(&holding(&format!("four-in-a-row-lessons 1\nlessons page:rules{words}\n")));
    tab.answer(2, 4);
    tab.answer(3, 5);
    assert_eq!(Tab::open(&tab.memory).view().finished, ["rules", "strategy"]);
}

#[test]
fn a_file_carries_them_and_its_import_can_be_taken_back_after_a_reload() {
    let mut tab = Tab::open(&holding(VERSION_1));
    let text = tab.exported();
    let mut other = Tab::new();
    other.answer(2, 4);
    other.answer(3, 5);
    other.send(imported(&text));
    assert_eq!(other.view().finished, ["rules", "strategy"]);
    other.reload();
    other.act("restore");
    assert_eq!(other.view().finished, ["strategy"]);
}
