//! Positions that are set up cell by cell, or pasted as a grid.

use super::*;
use crate::fixtures::{Grid, all_cells, random_games};
use crate::rules::{Cell, Game};

const CLEAN: &str = ".......\n.......\n.......\n...x...\n...oo..\n..oxx.x";

fn grid(game: &Game, [empty, red, yellow]: [&str; 3]) -> String {
    let grid = Grid::of(game);
    let cell = |column, row| grid.at(Cell { column, row }).map_or(empty, |side| side.pick(red, yellow));
    [6, 5, 4, 3, 2, 1].map(|row| Column::ALL.map(|column| cell(column, row)).concat()).join("\n")
}

/// The cells on the study board, or else the cause under the field.
fn paste(tab: &mut Tab, text: &str) -> Result<String, String> {
    tab.send(pasted(text));
    tab.finish_order();
    match tab.view().sharing {
        SharingView::Incoming { error } => Err(error.unwrap()),
        _ if tab.view().play.activity == "study" => Ok(grid(&game(&tab.moves()), [".", "x", "o"])),
        _ => panic!("{text}"),
    }
}

impl Tab {
    fn finish_order(&mut self) {
        while self.app.state.context.jobs.most_urgent() == Some(Priority::Exercise) {
            self.app.think(1000);
        }
        self.send(Event::Thought);
    }
}

#[test]
fn any_legal_position_pasted_as_a_grid_gives_back_the_same_cells() {
    let mut tab = Tab::new();
    for (index, played) in random_games(1, 60).into_iter().chain([game(DRAW)]).enumerate() {
        let symbols = [[".", "x", "o"], ["⚪", "🔴", "🟡"]][index % 2];
        assert_eq!(paste(&mut tab, &grid(&played, symbols)), Ok(grid(&played, [".", "x", "o"])), "{played}");
    }
}

#[test]
fn a_grid_as_people_type_it_reads_as_the_clean_one_with_its_line_breaks_or_without() {
    let spaced = CLEAN.replace('.', ". ").replace('x', "x ").replace('o', "o ");
    let numbered: Vec<String> =
        spaced.lines().zip([6, 5, 4, 3, 2, 1]).map(|(row, n)| format!("{n} | {row}|")).collect();
    for text in [
        spaced.clone(),
        CLEAN.to_uppercase(),
        CLEAN.replace('\n', "\r\n") + "\r\n",
        CLEAN.replace('x', "R").replace('o', "Y"),
        CLEAN.replace("...", "…"),
        format!("\u{feff}Box two, x vs o\n\n{CLEAN}\n1234567"),
        format!("وضعية اليوم\n١ ٢ ٣ ٤ ٥ ٦ ٧\n{spaced}"),
        format!("```\n{}\n+---------------+\n    1 2 3 4 5 6 7\n```", numbered.join("\n")),
        CLEAN.replace('.', "⚪\u{fe0f}").replace('x', "🔴").replace('o', "🟡") + "\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣",
    ] {
        for text in [text.replace(['\r', '\n'], " "), text] {
            assert_eq!(paste(&mut Tab::new(), &text).as_deref(), Ok(CLEAN), "{text}");
        }
    }
    for text in [CLEAN, &format!("Game two\n{CLEAN}\n1234567"), &format!("Move 9 of mine.\n{spaced}")] {
        assert_eq!(
            paste(&mut Tab::new(), &text.replace("mine.\n", "mine. ").replace('\n', "")).as_deref(),
            Ok(CLEAN),
            "{text}"
        );
    }
}

#[test]
fn a_bad_grid_gets_its_cause_and_changes_nothing() {
    let mut tab = Tab::two_players(&Rc::default());
    tab.press("12");
    let (record, low) = (tab.record(), |rows: &str| ".......\n".repeat(6 - rows.lines().count()) + rows);
    for (text, cause) in [
        (CLEAN[8..].to_owned(), "grid-size"),
        (format!(".......\n{CLEAN}"), "grid-size"),
        (CLEAN.replace('\n', ".\n"), "grid-size"),
        ("......\n".repeat(7), "grid-size"),
        (CLEAN.replace("...x...", "...z..."), "grid-size"),
        (CLEAN.replace('x', "🔴"), "grid-colours"),
        (CLEAN.replace('x', "🔴").replace('o', "🔵"), "grid-colours"),
        (low("..x....\n...o..."), "floating 3 2"),
        (low("..oxo.."), "counts 1 2"),
        (low("ooo...x\nxxxx.oo"), "earlier-four"),
        (low("...x...\n...o..."), "no-order"),
    ] {
        assert_eq!(paste(&mut tab, &text), Err(format!("set-up.{cause}")), "{text}");
        assert_eq!((tab.moves().as_str(), &tab.record()), ("12", &record));
    }
}

#[test]
fn cells_are_set_by_presses_and_neither_closing_nor_emptying_loses_them() {
    let mut tab = Tab::new();
    let change = |tab: &mut Tab, column: u8, row: u8| {
        let index = all_cells().position(|cell| (cell.column.number(), cell.row) == (column, row)).unwrap();
        tab.act(&format!("change-cell {index}"));
    };
    tab.act("set-up");
    [(4, 2), (4, 2), (5, 1)].into_iter().for_each(|(column, row)| change(&mut tab, column, row));
    assert_eq!(tab.spoken, ["set-up.cell 5 1 column.red"]);
    tab.press("1");
    tab.act("study-set-up");
    tab.finish_order();
    let before = tab.view().set_up.unwrap();
    assert_eq!((before.text.as_str(), before.is_refused), ("set-up.floating 4 2", true));

    tab.act("clear-cells");
    assert!(tab.view().set_up.unwrap().cells.iter().all(|cell| cell.0.is_none()));
    tab.travel(-1);
    assert_eq!((tab.view().set_up, tab.moves().as_str()), (None, ""));
    tab.act("clear-cells");
    assert_eq!(tab.view().set_up.unwrap().cells, before.cells);
    change(&mut tab, 4, 1);
    tab.act("study-set-up");
    tab.finish_order();
    assert_eq!((tab.view().address.as_str(), tab.view().set_up), ("#/study/445", None));
}
