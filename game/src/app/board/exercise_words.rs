//! What is said of a move that does not solve an exercise.

use super::hint_words::{name, number};
use super::narration::sentences;
use super::review_words::fault;
use crate::coach::{Fault, Grade, Refutation};
use crate::rules::{Column, Game};
use crate::text::{Catalog, Key};

/// For a drop in `column` at the end of `start`. Until there is a `refutation` it is only the verdict.
pub(crate) fn wrong(
    start: &Game,
    column: Column,
    grade: Grade,
    refutation: Option<&Refutation>,
    catalog: &Catalog,
) -> String {
    let verdict = if grade == Grade::WinsLater { Key::WinsLater } else { Key::TriedWrong };
    let verdict = catalog.fill(verdict, &[&number(column)]);
    let Some(refutation) = refutation else { return verdict };
    let player = start.position().turn();
    let answered = |key, answer| catalog.fill(key, &[name(player.other(), catalog), &number(answer)]);
    let missed = refutation.missed.map(|moves| fault(Fault::MissedWin(moves), player, catalog));
    let punishment = match (refutation.fault, refutation.game.moves().get(start.moves().len() + 1)) {
        // The review would say what to block. Here the reader is only shown what happens.
        (Some(Fault::NoBlock(answer)), _) => answered(Key::LineWins, answer),
        (Some(other), _) => fault(other, player, catalog),
        (None, Some(&defence)) if refutation.has_defended => answered(Key::Defends, defence),
        (None, Some(&block)) => answered(Key::LineBlocks, block),
        (None, None) => String::new(),
    };
    let outcome = match grade {
        Grade::Draws if missed.is_none() => catalog.get(Key::Level),
        Grade::LosesSooner if refutation.fault.is_none() => catalog.get(Key::LosesSooner),
        _ => "",
    };
    sentences(&[&verdict, &missed.unwrap_or_default(), &punishment, outcome])
}
