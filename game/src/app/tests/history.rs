//! A long history, and clearing it.

use super::*;

/// A file of version 1 with so many lost games, of which the oldest is a draw.
fn file_of(games: u32) -> String {
    let line = |index| {
        let moves = if index == 0 { DRAW } else { YELLOW_WINS };
        format!("game {moves} computer red none {} 7 20000 3 0;", 1_700_000_000 + index)
    };
    format!("four-in-a-row-scores 1\njournal {}\nend\n", (0..games).map(line).collect::<String>())
}

#[test]
fn every_game_stays_and_the_oldest_can_be_found_and_reviewed() {
    let mut tab = Tab::new();
    tab.finish_as(2, "red", DRAW);
    (0..260).for_each(|_| tab.play_two(RED_WINS));
    tab.bar("#/progress");
    tab.reload();
    assert_eq!((tab.view().progress.history.count, tab.view().progress.history.rows.len()), (261, 250));
    tab.act("more-games");
    tab.act(&format!("past-game {}", tab.view().progress.history.rows[260].id));
    assert_eq!(tab.view().address, format!("#/past/{DRAW}/review"));
    assert_eq!(tab.view().progress.history.rows.len(), 10, "out of sight, the list is short");
    assert!(tab.memory.items.borrow().len() < 12);
}

#[test]
fn every_drill_stays() {
    let drill = |(index, (moves, ..)): (usize, (&str, Goal, Theme))| {
        format!("drill {moves} block defend 1 {index} 7 0 0 0;")
    };
    let drills: String = puzzles().enumerate().map(drill).collect();
    let mut tab = Tab::new();
    tab.send(imported(&format!("four-in-a-row-scores 1\njournal {drills}\nend\n")));
    tab.reload();
    assert_eq!(tab.view().puzzles.drills, Some(format!("drill.due {}", puzzles().count())));
}

#[test]
fn a_game_reads_and_writes_no_more_with_ten_thousand_behind_it() {
    let traffic = |games| {
        let mut tab = Tab::new();
        tab.send(imported(&file_of(games)));
        tab.act("dismiss");
        tab.reload();
        assert_eq!(tab.view().progress.history.count, games as usize);
        let before = tab.memory.traffic.get();
        (0..5).for_each(|_| tab.play_two(DRAW));
        tab.memory.traffic.get() - before
    };
    let [short, long] = [1, 10_000].map(traffic);
    assert!(long <= short * 12 / 10, "{short} {long}");
}

#[test]
fn clearing_it_takes_only_the_past_games() {
    let mut tab = Tab::new();
    tab.set_day(TODAY);
    tab.finish_as(7, "yellow", "4161517");
    tab.finish_thinking();
    tab.finish_as(1, "red", RED_WINS);
    tab.act("training");
    tab.play_on_like(Level::Perfect, 1);
    tab.act("daily-puzzle");
    tab.solve();
    let before = tab.view();
    assert!(before.puzzles.streak == 1 && before.puzzles.drills.is_some());
    assert!(before.puzzles.training.starts_with("training.stage 2 "));
    tab.act("clear-history");
    tab.act("own-game");
    tab.act("new-game");
    tab.press("4");
    let after = Tab::open(&tab.memory).view();
    assert_eq!((after.progress.history.count, after.offer), (0, None));
    assert_eq!(
        (after.puzzles, after.scores, after.progress.ladder),
        (before.puzzles, before.scores, before.progress.ladder)
    );
}
