//! The repertoire, played a line at a time. A wrong move is not dropped, but corrected.

use super::attempts::{self, Told};
use crate::app::board::{hint_words, narration};
use crate::coach::Goal;
use crate::coach::repertoire::{self, Choice};
use crate::player::Player;
use crate::player::activity::{Activity, Attempt, Origin};
use crate::rules::{Column, Game, Side};
use crate::text::{Catalog, Key};

/// The player has asked for the move at the end of `game`, or has tried this column instead.
pub(super) struct Correction {
    pub(super) game: Game,
    pub(super) tried: Option<Column>,
}

/// A line with an exception that the player has not met is first played with its exceptions shown, which is help.
pub(super) fn open(line: Game, player: &Player) -> Activity {
    let has_news = (0..line.moves().len()).step_by(2).any(|index| is_news(&line, index, player));
    let attempt = Attempt::new(Origin::Opening, line, Goal::Win(Goal::EVER));
    attempts::open(Attempt { is_helped: has_news, ..attempt }, player)
}

/// Whether the move at `index` is an exception to the rule, and is on no line that the player has been through.
fn is_news(line: &Game, index: usize, player: &Player) -> bool {
    let game = line.first(index);
    let has_it = |other: &Game| other.moves().len() > index && other.first(index).shape() == game.shape();
    repertoire::rule_of_thumb(&game) != Some(line.moves()[index])
        && !repertoire::lines().any(|other| has_it(&other) && player.line_drill(&other).is_some())
}

/// The first line that is due, or else the first new one, other than `left`.
pub(super) fn next(left: Option<&Game>, player: &Player, today: u32) -> Option<Activity> {
    let others = || repertoire::lines().filter(|line| left.map(Game::shape) != Some(line.shape()));
    let due = others().filter_map(|line| player.line_drill(&line)).find(|drill| drill.is_due(today));
    let line =
        due.map(|drill| drill.position()).or_else(|| others().find(|it| player.line_drill(it).is_none()));
    Some(open(line?, player))
}

/// The next line, or one by `lot` if all are known and none is due.
pub(super) fn any(lot: u32, player: &Player, today: u32) -> Option<Activity> {
    let by_lot = || repertoire::lines().nth(lot as usize % repertoire::lines().count());
    next(None, player, today).or_else(|| Some(open(by_lot()?, player)))
}

pub(super) fn find(line: Game, player: &Player) -> Option<Activity> {
    repertoire::lines().any(|known| known == line || known.mirrored() == line).then(|| open(line, player))
}

/// How many of the repertoire's positions lie on lines that the player last played with no help, in words.
pub(super) fn progress(player: &Player, catalog: &Catalog) -> String {
    let is_known = |line: &Game| player.line_drill(line).is_some_and(|drill| drill.returns > 0);
    let lines: Vec<String> = repertoire::lines().filter(is_known).map(|line| line.digits()).collect();
    let is_on_one = |moves: &str| lines.iter().any(|line| line.starts_with(moves.trim_matches('-')));
    let (mut known, mut total) = (0_u32, 0_u32);
    for (moves, _) in repertoire::repertoire() {
        (known, total) = (known + u32::from(is_on_one(moves)), total + 1);
    }
    catalog.fill(Key::PositionsKnown, &[&known.to_string(), &total.to_string()])
}

/// The move to play and why, if it is to be told.
pub(super) fn told(
    on_board: &Activity,
    correction: Option<&Correction>,
    player: &Player,
    catalog: &Catalog,
) -> Option<Told> {
    let (game, attempt) = (on_board.game(), on_board.attempt_of(Origin::Opening)?);
    let column = on_board.next_in_line().next().filter(|_| on_board.awaits_person())?;
    let correction = correction.filter(|correction| correction.game == *game);
    if correction.is_none() && !(attempt.is_helped && is_news(&attempt.start, game.moves().len(), player)) {
        return None;
    }
    let (position, choice) = (game.position(), Choice::at(game.position()));
    let of = |key, column: Column| catalog.fill(key, &[&column.number().to_string()]);
    let verdict = correction.and_then(|it| it.tried).zip(choice).map(|(tried, choice)| {
        of(if choice.winning & position.landing(tried) == 0 { Key::LetsWinSlip } else { Key::WinsToo }, tried)
    });
    let is_by_rule = repertoire::rule_of_thumb(game) == Some(column);
    let reason = choice.and_then(|choice| choice.reason(position, column)).filter(|_| !is_by_rule);
    let words = [
        verdict.unwrap_or_default(),
        of(if is_by_rule { Key::ByTheRule } else { Key::AnException }, column),
        reason.map(|reason| hint_words::advice(reason, Side::Red, catalog)).unwrap_or_default(),
    ];
    Some(Told {
        words: narration::sentences(&words.each_ref().map(String::as_str)),
        best: position.landing(column),
        reason: reason.map_or(0, |reason| reason.cells),
    })
}

/// What is said while no move is being told.
pub(super) fn standing(on_board: &Activity, attempt: &Attempt, player: &Player, catalog: &Catalog) -> String {
    match on_board.is_solved() {
        true if attempt.is_helped => catalog.get(Key::LineAgain).to_owned(),
        true => progress(player, catalog),
        false if on_board.game().moves().is_empty() => catalog.join(&[Key::BeginInCentre, Key::TheRule]),
        false => catalog.get(Key::TheRule).to_owned(),
    }
}
