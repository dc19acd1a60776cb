//! How a game's end is shown and counted.

use super::*;

/// The ringed cells, as `boards.txt` lists them.
fn rings(tab: &Tab) -> String {
    let columns = tab.view().columns;
    let cells = columns.iter().flat_map(|column| column.cells.iter().map(|cell| (column.number, cell)));
    let ringed: Vec<_> = cells
        .filter(|(_, cell)| cell.winning)
        .map(|(column, cell)| format!("{column},{}", cell.row))
        .collect();
    if ringed.is_empty() { "-".to_owned() } else { ringed.join(";") }
}

#[test]
fn every_known_ending_is_shown_ringed_and_counted_once() {
    let (mut tab, mut tally) = (Tab::two_players(&Rc::default()), [0; 3]);
    for line in include_str!("../../../../tests/data/boards.txt").lines() {
        let [moves, state, cells, ..] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        tab.act("new-game");
        tab.press(moves);
        assert_eq!([tab.moves().as_str(), tab.view().play.state, &rings(&tab)], [moves, state, cells]);
        if let Some(index) = ["red", "yellow", "draw"].iter().position(|&name| name == state) {
            tally[index] += 1;
        }
        tab.reload();
        assert_eq!(tab.scores(), format!("{},{},{},", tally[0], tally[1], tally[2]), "{line}");
    }
}

#[test]
fn a_record_outlasts_a_reload_and_is_cleared_apart_from_the_tally() {
    let mut tab = Tab::new();
    tab.choose("level", "easy");
    tab.play_like(Level::Perfect, 1);
    let discs = tab.moves().len().div_ceil(2);
    for (action, scores) in [
        ("reset-tally", format!("0,0,0,{discs}")),
        ("restore", format!("1,0,0,{discs}")),
        ("clear-records", "1,0,0,".to_owned()),
    ] {
        tab.act(action);
        tab.reload();
        assert_eq!(tab.scores(), scores, "after {action}");
    }
}
