//! What is said of an activity: how it stands, and what was just played.

use super::hint_words::name;
use super::names::{Names, name_of};
use crate::coach::Goal;
use crate::player::activity::Activity;
use crate::rules::{Cell, Game, Outcome, Side};
use crate::text::{Catalog, Key};

/// Whose turn it is, or how the game has ended.
pub(crate) fn standing(activity: &Activity, catalog: &Catalog) -> String {
    let game = activity.game();
    let goal = activity.goal_at(game.moves().len()).filter(|_| activity.awaits_person());
    let by_origin = |keys: [Key; 4]| keys[activity.attempt().map_or(0, |attempt| attempt.origin as usize)];
    let settings = activity.settings();
    if let (Some(its_side), None) = (settings.computer(), activity.attempt()) {
        let key = match game.outcome() {
            Some(Outcome::Win(side)) => Some(if side == its_side { Key::RivalWon } else { Key::YouBeat }),
            _ => activity.awaits_computer().then_some(Key::RivalThinking),
        };
        if let Some(key) = key {
            return catalog.fill(key, &[name_of(settings.opponent, catalog)]);
        }
    }
    let key = match (game.outcome(), goal) {
        _ if activity.slip().is_some() => {
            by_origin([Key::Slipped, Key::Slipped, Key::WinSlipped, Key::WinSlipped])
        }
        _ if activity.is_solved() => by_origin([Key::Solved, Key::DrillSolved, Key::YouWon, Key::LineDone]),
        (None, _) if activity.is_unsent() => Key::SendYourMove,
        (None, Some(Goal::Win(Goal::EVER))) => {
            by_origin([Key::KeepTheWin, Key::FindWinningMove, Key::KeepTheWin, Key::PlayTheLine])
        }
        (None, Some(Goal::Win(left))) => return catalog.fill(Key::PuzzleGoal, &[&catalog.moves(left)]),
        (None, Some(Goal::Defend(_))) => {
            by_origin([Key::FindOnlyDefence, Key::FindDefence, Key::FindDefence, Key::FindDefence])
        }
        (None, None) => about(
            activity,
            game.position().turn(),
            [Key::YourTurn, Key::Thinking, Key::FriendsTurn, Key::RedTurn, Key::YellowTurn],
        ),
        (Some(Outcome::Win(side)), _) => about(
            activity,
            side,
            [Key::YouWon, Key::ComputerWon, Key::FriendWon, Key::RedWon, Key::YellowWon],
        ),
        (Some(Outcome::Draw), _) => Key::Draw,
    };
    catalog.get(key).to_owned()
}

/// The same for two players who have names, or numbers because they take turns to start. `None` for a draw, and in
/// any other game.
pub(crate) fn by_seat(
    activity: &Activity,
    names: &Names,
    takes_turns: bool,
    catalog: &Catalog,
) -> Option<String> {
    let own = activity.as_match().filter(|own| own.settings.computer().is_none())?;
    let ([by_name, by_number], side) = match activity.game().outcome() {
        None => ([Key::PersonTurn, Key::SeatTurn], activity.turn()?),
        Some(Outcome::Win(winner)) => ([Key::PersonWon, Key::SeatWon], winner),
        Some(Outcome::Draw) => return None,
    };
    let seat = usize::from((side == Side::Red) == own.is_swapped);
    match names.pair() {
        Some(pair) => Some(catalog.fill(by_name, &[pair[seat]])),
        None => takes_turns.then(|| catalog.fill(by_number, &[["1", "2"][seat], name(side, catalog)])),
    }
}

/// Who made the last move of `game`, which is a stage of `activity`, and where.
pub(crate) fn last_move(activity: &Activity, game: &Game, catalog: &Catalog) -> String {
    let keys = [Key::YouPlayed, Key::ComputerPlayed, Key::FriendPlayed, Key::RedPlayed, Key::YellowPlayed];
    played(about(activity, game.position().turn().other(), keys), game, catalog)
}

/// The same for a move that nobody has made in a game.
pub(crate) fn by_colour(game: &Game, catalog: &Catalog) -> String {
    played(game.position().turn().pick(Key::YellowPlayed, Key::RedPlayed), game, catalog)
}

fn played(key: Key, game: &Game, catalog: &Catalog) -> String {
    let words = |cell: Cell| catalog.fill(key, &[&cell.column.number().to_string(), &cell.row.to_string()]);
    game.last_cell().map(words).unwrap_or_default()
}

/// Which move missed a puzzle's goal, if one has.
pub(crate) fn slip(activity: &Activity, catalog: &Catalog) -> Option<String> {
    let index = activity.slip()?;
    let column = activity.game().moves()[index].number().to_string();
    Some(match activity.goal_at(index)? {
        Goal::Win(Goal::EVER) => catalog.fill(Key::LetsWinSlip, &[&column]),
        Goal::Win(moves) => catalog.fill(Key::Slip, &[&column, &catalog.moves(moves)]),
        Goal::Defend(_) => {
            catalog.fill(Key::NoDefence, &[&column, name(activity.settings().color.other(), catalog)])
        }
    })
}

/// One text of those that are not empty. Each but the last is given a full stop if it has no closing mark, so
/// that a screen reader pauses after it.
pub(crate) fn sentences(parts: &[&str]) -> String {
    let mut text = String::new();
    for part in parts.iter().filter(|part| !part.is_empty()) {
        if let Some(last) = text.chars().next_back() {
            text += if matches!(last, '.' | '!' | '?' | '\u{61f}' | '\u{2026}' | '\u{3002}') {
                " "
            } else {
                ". "
            };
        }
        text += part;
    }
    text
}

/// The wording that fits whoever plays `side`.
fn about(activity: &Activity, side: Side, [you, computer, friend, red, yellow]: [Key; 5]) -> Key {
    if let Some(own) = activity.friend().map(|it| it.color) {
        return if side == own { you } else { friend };
    }
    match activity.settings().computer() {
        Some(its_side) if its_side == side => computer,
        Some(_) => you,
        None => side.pick(red, yellow),
    }
}

/// Whose turn it is, or how the game ended, by colour alone.
pub fn turn_or_result<'a>(game: &Game, catalog: &'a Catalog) -> &'a str {
    catalog.get(match game.outcome() {
        None => game.position().turn().pick(Key::RedToMove, Key::YellowToMove),
        Some(Outcome::Win(side)) => side.pick(Key::RedHasWon, Key::YellowHasWon),
        Some(Outcome::Draw) => Key::IsDrawn,
    })
}
