//! Every claim of the coach, checked on a plain grid that knows nothing of bits or of the solver.

use std::collections::BTreeMap;

use super::faults::Tip;
use super::*;
use crate::ai::{Computer, Level};
use crate::fixtures::{Grid, LINES, all_cells, column, game, oracle};
use crate::rules::{Bits, Cell, Column, Game, Side, cell_bit};
use crate::solver::{Precision, Solver, Verdict};

fn finished<T: Clone>(mut study: Study<T>) -> T {
    while study.advance(u32::MAX) {}
    study.found().clone()
}

fn landing(grid: &Grid, column: Column) -> Option<Cell> {
    column.cells().into_iter().find(|&cell| grid.at(cell).is_none())
}

fn is_playable(grid: &Grid, cell: Cell) -> bool {
    landing(grid, cell.column) == Some(cell)
}

fn above(cell: Cell) -> Cell {
    Cell { row: cell.row + 1, ..cell }
}

fn threats(grid: &Grid, side: Side) -> Vec<Cell> {
    let completes = |cell: &Cell| {
        let is_three =
            |line: &[Cell; 4]| line.iter().filter(|&&other| grid.at(other) == Some(side)).count() == 3;
        grid.at(*cell).is_none() && LINES.iter().any(|line| line.contains(cell) && is_three(line))
    };
    all_cells().filter(completes).collect()
}

fn playable_threats(grid: &Grid, side: Side) -> Vec<Cell> {
    threats(grid, side).into_iter().filter(|&cell| is_playable(grid, cell)).collect()
}

/// Whether `side`, who has just moved, threatens to win and wins next turn whatever the reply.
fn is_double_threat(grid: &Grid, side: Side) -> bool {
    let mut replies = Column::ALL.into_iter().filter_map(|column| grid.with(column, side.other()));
    !playable_threats(grid, side).is_empty()
        && replies.all(|reply| reply.outcome().is_none() && !playable_threats(&reply, side).is_empty())
}

/// The cells of each line of five where one disc of `side` makes three with both ends playable.
fn open_twos(grid: &Grid, side: Side) -> Vec<[Cell; 5]> {
    let fives = LINES.iter().flat_map(|first| {
        let overlapping = LINES.iter().filter(|second| second[..3] == first[1..]);
        overlapping.map(|second| [first[0], first[1], first[2], first[3], second[3]])
    });
    let is_open = |five: &[Cell; 5]| {
        five[1..4].iter().filter(|&&cell| grid.at(cell) == Some(side)).count() == 2
            && five.iter().filter(|&&cell| is_playable(grid, cell)).count() == 3
    };
    fives.filter(is_open).collect()
}

fn marked(cells: Bits) -> Vec<Cell> {
    all_cells().filter(|&cell| cells & cell_bit(cell) != 0).collect()
}

fn has_waiting_threat(grid: &Grid, side: Side, row: u8, marks: &[Cell]) -> bool {
    let waits = |cell: &Cell| cell.row == row && !is_playable(grid, *cell) && marks.contains(cell);
    row % 2 == side.pick(1, 0) && threats(grid, side).iter().any(waits)
}

/// `scores` are the exact scores of the columns.
fn is_true(game: &Game, scores: [Option<i8>; 7], advice: Advice) -> bool {
    let (before, side) = (Grid::of(game), game.position().turn());
    let (cell, after) = (landing(&before, advice.column).unwrap(), before.with(advice.column, side).unwrap());
    let (score, marks) = (scores[advice.column.index()].unwrap(), marked(advice.cells));
    let others = || {
        Column::ALL
            .into_iter()
            .filter(|&other| other != advice.column)
            .filter_map(|other| scores[other.index()])
    };
    let is_worse_under = |other: Column, owner| {
        let under = landing(&before, other).unwrap();
        scores[other.index()].unwrap().signum() < score.signum()
            && threats(&before, owner).contains(&above(under))
            && marks == [under, above(under)]
    };
    match advice.reason {
        Reason::WinsNow => marks.len() >= 4 && marks.iter().all(|cell| after.winning_cells().contains(cell)),
        Reason::Blocks => {
            let unblocked = before.with(advice.column, side.other()).unwrap().winning_cells();
            playable_threats(&before, side.other()) == [cell]
                && marks.len() >= 4
                && marks.iter().all(|cell| unblocked.contains(cell))
        }
        Reason::DoubleThreat => {
            is_double_threat(&after, side)
                && marks.len() >= 2
                && marks.iter().all(|cell| threats(&after, side).contains(cell))
        }
        Reason::ForcesWin(moves) => score > 0 && 22 - score as u32 - game.discs_of(side) == moves,
        Reason::StopsOpenTwo => {
            open_twos(&before, side.other()).iter().any(|five| five.contains(&cell))
                && open_twos(&after, side.other()).is_empty()
                && marks.len() >= 2
                && marks.iter().all(|&cell| before.at(cell) == Some(side.other()))
        }
        Reason::RowThreat(row) => score >= 0 && has_waiting_threat(&after, side, row, &marks),
        Reason::OnlyWin => score > 0 && others().count() > 0 && others().all(|other| other <= 0),
        Reason::OnlyMove => score >= 0 && others().count() > 0 && others().all(|other| other < 0),
        Reason::AvoidsThreat(other) => is_worse_under(other, side.other()),
        Reason::KeepsThreat(other) => is_worse_under(other, side),
        Reason::Proven(verdict) => verdict as i8 == score.signum(),
    }
}

#[test]
fn every_hint_on_the_oracle_is_right_and_its_reason_true() {
    let solver = Solver::new();
    let (mut reasons, mut mattered, mut specific) = (BTreeMap::<_, u32>::new(), 0, 0);
    for (game, scores) in oracle() {
        let Hint { verdicts, advice } = finished(Hint::study(&solver, game.position()));
        assert_eq!(verdicts, scores.map(|score| score.map(Verdict::of)), "{game}");
        let advice = advice.unwrap();
        assert_eq!(Some(verdicts[advice.column.index()]), verdicts.into_iter().max(), "{game}");
        assert!(is_true(&game, scores, advice), "{game}: {advice:?}");
        *reasons.entry(advice.reason.name()).or_default() += 1;
        if verdicts.iter().flatten().min() != verdicts.iter().flatten().max() {
            mattered += 1;
            specific += u32::from(!matches!(advice.reason, Reason::Proven(_)));
        }
    }
    println!(
        "a specific reason in {specific} of the {mattered} positions where the column matters: {reasons:?}"
    );
    assert!(specific * 100 >= mattered * 80);
    assert_eq!(reasons.len(), 13, "some reason was never checked");
}

#[test]
fn verdicts_come_one_by_one_and_the_advice_last() {
    let mut study = Hint::study(&Solver::new(), game("4444443332").position());
    let mut counts = vec![];
    while study.advance(200) {
        if study.take_news() {
            assert_eq!(study.found().advice, None);
            counts.push(study.found().verdicts.iter().flatten().count());
        }
    }
    assert!(counts.len() >= 3 && counts.is_sorted(), "{counts:?}");
    assert!(study.take_news() && study.found().advice.is_some());
}

fn is_true_fault(before: &Game, played: Column, mistake: Mistake, referee: &mut Solver) -> bool {
    let (grid, side) = (Grid::of(before), before.position().turn());
    let (cell, after) = (landing(&grid, played).unwrap(), grid.with(played, side).unwrap());
    let answered = |answer| after.with(answer, side.other()).unwrap();
    let mut score_of = |answer: Column| {
        let game = game(&format!("{}{}{}", before.digits(), played.number(), answer.number()));
        (-referee.score(&game, Precision::Exact).unwrap(), game.discs_of(side.other()))
    };
    match mistake.fault {
        None => true,
        Some(Fault::MissedWin) => !playable_threats(&grid, side).is_empty() && after.outcome().is_none(),
        Some(Fault::NoBlock(answer)) => {
            answer != played && playable_threats(&grid, side.other()).iter().any(|cell| cell.column == answer)
        }
        Some(Fault::UnderThreat) => threats(&grid, side.other()).contains(&above(cell)),
        Some(Fault::SpoilsThreat) => threats(&grid, side).contains(&above(cell)),
        Some(Fault::LeftOpenTwo(answer)) => {
            is_double_threat(&answered(answer), side.other())
                && open_twos(&grid, side.other())
                    .iter()
                    .any(|five| five.contains(&landing(&after, answer).unwrap()))
        }
        Some(Fault::AllowsDoubleThreat(answer)) => is_double_threat(&answered(answer), side.other()),
        Some(Fault::AllowsRowThreat(answer, row)) => {
            score_of(answer).0 > 0
                && has_waiting_threat(&answered(answer), side.other(), row, &marked(mistake.cells))
        }
        Some(Fault::AllowsDistantWin(answer)) => {
            let game = game(&format!("{}{}{}", before.digits(), played.number(), answer.number()));
            referee.score(&game, Precision::Sign) == Some(-1)
        }
        Some(Fault::AllowsWin(answer, moves)) => {
            let (score, discs) = score_of(answer);
            score > 0 && 22 - score as u32 - discs + 1 == moves
        }
    }
}

#[test]
fn reviews_judge_every_move_and_state_only_true_faults() {
    let (solver, mut referee) = (Solver::new(), Solver::new());
    let mut faults = BTreeMap::<_, u32>::new();
    for seed in 0..24 {
        let (mut game, mut computer) = (Game::default(), Computer::new(seed));
        let level = if seed % 3 == 0 { Level::Medium } else { Level::Easy };
        while let Some(column) = computer.choose(level, &game) {
            game.play(column).unwrap();
        }
        let review = finished(Review::study(&solver, &game));
        for (index, (&played, judgement)) in game.moves().iter().zip(&review.0).enumerate() {
            let (before, judgement) = (game.first(index), judgement.unwrap());
            let signs = referee.columns(&before, Precision::Sign).unwrap().map(|sign| sign.map(Verdict::of));
            assert_eq!(Some(Some(judgement.before)), signs.into_iter().max(), "{before}");
            assert_eq!(Some(judgement.after), signs[played.index()], "{before}");
            let missed_win = !playable_threats(&Grid::of(&before), before.position().turn()).is_empty()
                && index + 1 < review.0.len();
            let Some(mistake) = judgement.mistake else {
                assert!(judgement.before == judgement.after && !missed_win, "{game}: move {}", index + 1);
                continue;
            };
            assert_eq!(mistake.fault == Some(Fault::MissedWin), missed_win, "{before}");
            assert!(
                mistake.better.column != played
                    && signs[mistake.better.column.index()] == Some(judgement.before)
            );
            assert!(
                is_true_fault(&before, played, mistake, &mut referee),
                "{before} then {played:?}: {mistake:?}"
            );
            *faults
                .entry(format!("{:?}", mistake.fault).split(['(', ')']).nth(1).map(str::to_owned))
                .or_default() += 1;
        }
    }
    assert_eq!(faults.len(), 10, "some fault was never checked: {faults:?}");
}

#[test]
fn a_review_runs_backwards_and_finds_the_deciding_move_and_its_tip() {
    // Yellow lets red's open two grow.
    let mut study = Review::study(&Solver::new(), &game("3344526"));
    assert!(study.advance(u32::MAX));
    let judged: Vec<bool> = study.found().0.iter().map(Option::is_some).collect();
    assert!(judged == [false, false, false, false, false, false, true], "{judged:?}");

    let review = finished(Review::study(&Solver::new(), &game("3344526")));
    let mistake = review.mistake(3).unwrap();
    assert_eq!((mistake.fault, mistake.tip), (Some(Fault::LeftOpenTwo(column(5))), Tip::BlockEarly));
    assert_eq!((mistake.better.reason, review.deciding_move()), (Reason::StopsOpenTwo, Some(3)));
}
