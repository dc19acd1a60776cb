//! Two tabs on one storage.

use super::*;

/// Runs two deeds, neither of which sees what the other writes, as in tabs with processes of their own. Then the
/// writes of both reach the storage, the one tab's or the other's last.
pub(super) fn in_one_instant(memory: &Memory, seed: u64, first: &mut dyn FnMut(), second: &mut dyn FnMut()) {
    let before = memory.items.borrow().clone();
    first();
    let after_first = memory.items.replace(before.clone());
    second();
    let mut results = [after_first, memory.items.replace(before.clone())];
    fastrand::Rng::with_seed(seed).shuffle(&mut results);
    let mut items = memory.items.borrow_mut();
    for after in results {
        items.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
        items.extend(after.into_iter().filter(|(key, text)| before.get(key) != Some(text)));
    }
}

fn two_tabs() -> [Tab; 2] {
    let memory = Rc::new(Memory { seed: 1.into(), ..Memory::default() });
    [Tab::two_players(&memory), Tab::open(&memory)]
}

#[test]
fn a_win_and_a_puzzle_in_the_same_instant_both_count_even_if_both_tabs_close_at_once() {
    for seed in 0..8 {
        let [mut first, mut second] = two_tabs();
        first.press(&RED_WINS[..6]);
        second.act("puzzle 1");
        let memory = first.memory.clone();
        in_one_instant(&memory, seed, &mut || first.press("1"), &mut || second.solve());
        let later = Tab::open(&memory);
        assert_eq!((later.scores().as_str(), later.view().puzzles.counts[0].0), ("1,0,0,", 1));
    }
}

#[test]
fn a_game_that_both_end_in_the_same_instant_counts_once() {
    let [mut first, mut second] = two_tabs();
    first.press(&RED_WINS[..6]);
    second.send(Event::StorageChanged);
    in_one_instant(&first.memory.clone(), 1, &mut || first.press("1"), &mut || second.press("1"));
    assert_eq!(Tab::open(&first.memory).scores(), "1,0,0,");
}

#[test]
fn a_tab_that_has_stood_still_takes_up_the_newer_game_and_never_writes_its_own() {
    for late in [button("threats"), button("hint"), button("undo"), drop_in(column(7)), Event::StorageChanged]
    {
        let [mut first, mut second] = two_tabs();
        first.press("44");
        second.reload();
        first.press("536");
        second.send(late.clone());
        first.reload();
        assert_eq!([first.moves(), second.moves()], ["44536"; 2], "{late:?}");
    }
}

#[test]
fn a_reply_that_another_tab_has_made_is_not_made_again() {
    let memory = Rc::default();
    let mut first = Tab::open(&memory);
    first.press("4");
    let mut second = Tab::open(&memory);
    second.finish_thinking();
    first.let_computer_reply();
    first.press("1");
    second.send(Event::Waited(second.timers[0]));
    assert_eq!((second.moves(), second.moves().len()), (first.moves(), 3));
}

#[test]
fn a_result_that_could_not_be_written_outlasts_another_tab_s_write() {
    let [mut first, mut second] = two_tabs();
    first.memory.full.set(true);
    first.press(RED_WINS);
    first.memory.full.set(false);
    second.press(YELLOW_WINS);
    first.send(Event::StorageChanged);
    assert_eq!(Tab::open(&first.memory).scores(), "1,1,0,");
}

#[test]
fn a_game_that_could_not_be_written_and_another_tab_s_are_both_kept() {
    for other in ["77", "776655"] {
        let [mut first, mut second] = two_tabs();
        first.memory.full.set(true);
        first.press("123");
        first.memory.full.set(false);
        second.press(other);
        first.send(Event::StorageChanged);
        first.reload();
        let mut games = vec![first.moves()];
        first.act("resume-game");
        games.push(first.moves());
        games.sort();
        assert_eq!(games, ["123", other]);
    }
}
