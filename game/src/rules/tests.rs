use std::collections::HashMap;

use super::*;
use crate::fixtures::{Grid, all_cells, game, random_games};

#[test]
fn every_known_ending_has_its_result_and_rings() {
    let lines = include_str!("../../../tests/data/boards.txt").lines();
    assert_eq!(lines.clone().count(), 40);
    for line in lines {
        let fields: Vec<_> = line.split_whitespace().collect();
        let game = game(fields[0]);
        assert_eq!(game.outcome().map_or("playing", Outcome::name), fields[1], "{line}");
        let rings: Vec<_> = all_cells()
            .filter(|&cell| game.is_winning(cell))
            .map(|cell| format!("{},{}", cell.column.number(), cell.row))
            .collect();
        assert_eq!(rings.join(";"), fields[2].trim_matches('-'), "{line}");
    }
}

#[test]
fn the_bitboard_agrees_with_a_plain_grid() {
    let mut endings = [0; 3];
    for game in random_games(1, 3000) {
        let (grid, position) = (Grid::of(&game), game.position());
        let winning = grid.winning_cells();
        for cell in all_cells() {
            assert_eq!(position.disc(cell), grid.at(cell), "{game}");
            assert_eq!(game.is_winning(cell), winning.contains(&cell), "{game}");
        }
        assert_eq!(game.outcome(), grid.outcome(), "{game}");
        if let Some(outcome) = game.outcome() {
            endings[Outcome::ALL.iter().position(|&known| known == outcome).unwrap()] += 1;
            continue;
        }
        for column in Column::ALL {
            let has = |bits: Bits| bits & column_bits(column) != 0;
            let wins_for =
                |side| grid.with(column, side).is_some_and(|next| !next.winning_cells().is_empty());
            assert_eq!(has(position.playable()), grid.with(column, Side::Red).is_some(), "{game}");
            assert_eq!(has(position.wins()), wins_for(position.turn()), "{game}");
            assert_eq!(has(position.threats()), wins_for(position.turn().other()), "{game}");
        }
    }
    assert!(endings.iter().all(|&count| count > 0), "an ending never came up: {endings:?}");
}

#[test]
fn distinct_positions_per_ply_match_the_published_counts() {
    let mut ply = HashMap::from([(Position::default(), Game::default())]);
    let mut counts = vec![ply.len()];
    for _ in 0..8 {
        let children = ply.values().flat_map(|game| {
            Column::ALL.into_iter().filter_map(|column| {
                let mut next = game.clone();
                next.play(column).ok().map(|_| (next.position(), next))
            })
        });
        ply = children.collect();
        counts.push(ply.len());
    }
    assert_eq!(counts, [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275]);
}

#[test]
fn a_refused_drop_changes_nothing() {
    for (moves, refusal) in [("444444", Refusal::ColumnFull), ("1514171", Refusal::GameOver)] {
        let mut refused = game(moves);
        assert_eq!(refused.play(Column::CENTRE), Err(refusal));
        assert_eq!(refused, game(moves));
    }
}

#[test]
fn a_game_survives_being_written_and_read() {
    for game in random_games(2, 100) {
        assert_eq!(game.to_string().parse(), Ok(game));
    }
    assert_eq!(Game::default().to_string(), "-");
}

#[test]
fn arabic_and_persian_digits_are_columns() {
    assert_eq!(game("١٤٧"), game("147"));
    assert_eq!(game("۱۴۷"), game("147"));
}

#[test]
fn a_bad_move_is_named_with_its_cause() {
    for (text, message) in [
        ("448", "move 3: '8' is not a column from 1 to 7"),
        ("0", "move 1: '0' is not a column from 1 to 7"),
        ("4-", "move 2: '-' is not a column from 1 to 7"),
        ("4444444", "move 7: column 4 is full"),
        ("15141712", "move 8: the game is already over"),
    ] {
        assert_eq!(text.parse::<Game>().unwrap_err().to_string(), message);
    }
}
