//! What a review says of a move and of the game, in the player's language.

use super::hint_words::{advice, name, number};
use super::narration::{self, sentences};
use crate::coach::{Advice, Fault, Judgement, Moral, OPENING, Reason, Review, Summary, Trial};
use crate::player::activity::Activity;
use crate::rules::{Column, Game, Outcome, Side};
use crate::solver::Verdict;
use crate::text::{Catalog, Key};

/// What is wrong with a move by `player`.
pub(crate) fn fault(fault: Fault, player: Side, catalog: &Catalog) -> String {
    let opponent = name(player.other(), catalog);
    let answered = |key, answer| catalog.fill(key, &[opponent, &number(answer)]);
    match fault {
        Fault::MissedWin(1) => catalog.get(Key::MissedWin).to_owned(),
        Fault::MissedWin(moves) => catalog.fill(Key::MissedQuickWin, &[&catalog.moves(moves)]),
        Fault::NoBlock(answer) => answered(Key::NoBlock, answer),
        Fault::UnderThreat => catalog.fill(Key::UnderThreat, &[opponent]),
        Fault::LeftOpenTwo(answer) => answered(Key::LeftOpenTwo, answer),
        Fault::AllowsDoubleThreat(answer) => answered(Key::AllowsDoubleThreat, answer),
        Fault::AllowsDistantWin(answer) => answered(Key::AllowsDistantWin, answer),
        Fault::SpoilsThreat => catalog.fill(Key::SpoilsThreat, &[opponent]),
        Fault::AllowsRowThreat(answer, row) => {
            catalog.fill(Key::AllowsRowThreat, &[opponent, &number(answer), &row.to_string()])
        }
        Fault::AllowsWin(answer, moves) => {
            catalog.fill(Key::AllowsWin, &[opponent, &number(answer), &catalog.moves(moves)])
        }
        Fault::LetsWinGo => catalog.get(Key::Level).to_owned(),
    }
}

/// The verdict on a `column` that `player` has tried in place of a mistake, and then the rest.
pub(crate) fn trial(trial: Trial, column: Column, player: Side, catalog: &Catalog) -> [String; 2] {
    let (tried, praise) =
        (|key| catalog.fill(key, &[&number(column)]), catalog.get(Key::GoodMove).to_owned());
    match trial {
        Trial::Fails(mistake) => [tried(Key::TriedWrong), fault(mistake.fault, player, catalog)],
        Trial::Worsens(mistake) => {
            let slip = if mistake.fault == Fault::LetsWinGo { catalog.get(Key::WinToDraw) } else { "" };
            [tried(Key::TriedWorsens), sentences(&[slip, &fault(mistake.fault, player, catalog)])]
        }
        Trial::Delays => {
            [tried(Key::TriedAvoids), catalog.fill(Key::StillLost, &[name(player.other(), catalog)])]
        }
        Trial::Holds => [praise, tried(Key::TriedAvoids)],
        Trial::Wins => [praise, tried(Key::TriedWins)],
    }
}

/// The coach's move in place of a mistake by `player`.
pub(crate) fn better(better: Advice, player: Side, catalog: &Catalog) -> String {
    match better.reason {
        Reason::Stubborn | Reason::LastsLongest => catalog.fill(Key::HoldsLonger, &[&number(better.column)]),
        _ => catalog.fill(Key::Better, &[&advice(better, player, catalog)]),
    }
}

/// Who played where at `index`, and what came of it. The second is empty until that is known.
pub(crate) fn move_parts(
    activity: &Activity,
    review: &Review,
    index: usize,
    catalog: &Catalog,
) -> [String; 2] {
    let game = activity.game().first(index + 1);
    let (played, player) = (narration::last_move(activity, &game, catalog), game.position().turn().other());
    let (judgement, moral) = (review.moves[index], review.lesson_at(index).map(|lesson| lesson.moral));
    let opponent = name(player.other(), catalog);
    let result = match (moral, judgement) {
        (Some(Moral::Mistake(mistake)), None) => fault(mistake.fault, player, catalog),
        (Some(Moral::Escape(mistake)), _) => {
            sentences(&[&fault(mistake.fault, player, catalog), &catalog.fill(Key::Escaped, &[opponent])])
        }
        (Some(Moral::GoodMove(good)), _) => {
            sentences(&[catalog.get(Key::GoodMove), &advice(good, player, catalog)])
        }
        (Some(Moral::Trapped), _) if review.mistake(index).is_none() => {
            catalog.fill(Key::Trapped, &[opponent])
        }
        (_, None) => String::new(),
        _ if game.outcome().is_some() => narration::standing(activity, catalog),
        (_, Some(judged)) => result(&game, judged, catalog),
    };
    [played, result]
}

/// What came of the last move of `game`.
pub(crate) fn result(game: &Game, judged: Judgement, catalog: &Catalog) -> String {
    let player = game.position().turn().other();
    let Some(mistake) = judged.mistake else {
        return ending(game, catalog).unwrap_or_else(|| match judged.after {
            Verdict::Draw => catalog.get(Key::Level).to_owned(),
            Verdict::Win => catalog.fill(Key::Winning, &[name(player, catalog)]),
            Verdict::Loss => catalog.fill(Key::Winning, &[name(player.other(), catalog)]),
        });
    };
    // A near mistake needs no grade, so its words do not change when the slow proofs come.
    let grade = mistake.is_far().then_some(match (judged.before, judged.after) {
        _ if game.moves().len() <= OPENING => Key::Inaccuracy,
        (Verdict::Win, Verdict::Draw) => Key::WinToDraw,
        (Verdict::Win, _) => Key::WinToLoss,
        _ => Key::DrawToLoss,
    });
    sentences(&[grade.map_or("", |key| catalog.get(key)), &fault(mistake.fault, player, catalog)])
}

/// How `game` has ended, if it has.
pub(crate) fn ending(game: &Game, catalog: &Catalog) -> Option<String> {
    let key = if let Outcome::Win(side) = game.outcome()? {
        side.pick(Key::RedWon, Key::YellowWon)
    } else {
        Key::Draw
    };
    Some(catalog.get(key).to_owned())
}

/// Which move this is, and whether it is the lesson or decided the game.
pub(crate) fn heading(review: &Review, index: usize, catalog: &Catalog) -> String {
    let key = match review.lesson_at(index) {
        Some(_) => Key::LessonMove,
        None if review.deciding_move() == Some(index) => Key::DecidingMove,
        None => Key::MoveOf,
    };
    catalog.fill(key, &[&(index as u32 + 1).to_string(), &(review.moves.len() as u32).to_string()])
}

/// All that the review says of a move, for a screen reader.
pub(crate) fn whole_move(activity: &Activity, review: &Review, index: usize, catalog: &Catalog) -> String {
    let [played, result] = move_parts(activity, review, index, catalog);
    sentences(&[&heading(review, index, catalog), &played, &result])
}

pub(crate) fn summary(summary: Summary, side: Side, catalog: &Catalog) -> String {
    let side = name(side, catalog);
    if summary.chances == 0 {
        return catalog.fill(Key::NothingToKeep, &[side]);
    }
    let kept = catalog.fill(Key::Summary, &[side, &summary.kept.to_string(), &summary.chances.to_string()]);
    let held =
        (summary.win_held > 0).then(|| catalog.fill(Key::WinHeld, &[&catalog.moves(summary.win_held)]));
    sentences(&[&kept, &held.unwrap_or_default()])
}
