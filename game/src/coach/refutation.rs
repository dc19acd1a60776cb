//! Why a move does not solve an exercise. The build has proven how the move ends, so only near wins are sought here,
//! which is quick in the opening too.

use super::faults::{Fault, QUICK_WIN, near_fault, row_threat_fault, spoilt_threat};
use super::line::Line;
use super::patterns::NEAR_WIN;
use super::study::Study;
use crate::rules::{Bits, Column, Game, Position, columns};
use crate::solver::Solver;

/// With this many discs on the board, a far win too is found at once, and is short enough to watch.
const ENDGAME: u32 = 26;

/// What the build has proven of one column of an exercise. For this workspace only.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Solves,
    WinsLater,
    /// It lets a win go.
    Draws,
    /// It loses a game that was not lost, to an answer in the column with this number.
    Loses(u8),
    LosesSooner,
    Full,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refutation {
    /// The move passed up a win in this many moves.
    pub(crate) missed: Option<u32>,
    /// What it lets the opponent do.
    pub(crate) fault: Option<Fault>,
    /// The cells that show the fault.
    pub(crate) cells: Bits,
    /// The answer is a quiet defence against the win that was missed.
    pub(crate) has_defended: bool,
    /// The game with the move, and with what punishes it. With no fault, that is a block or that defence.
    pub(crate) game: Game,
}

impl Refutation {
    /// For a drop in `column` at the end of `start`. `solutions` are the cells where a right move lands.
    pub(crate) fn study(
        solver: &Solver,
        start: Game,
        column: Column,
        grade: Grade,
        solutions: Bits,
    ) -> Study<Option<Self>> {
        Study::new(solver, None, |solver, notes| async move {
            let refutation = Self::find(&solver, start, column, grade, solutions).await;
            notes.write(|found| *found = Some(refutation));
        })
    }

    async fn find(solver: &Solver, mut game: Game, column: Column, grade: Grade, solutions: Bits) -> Self {
        let position = game.position();
        let _ = game.play(column);
        let after = game.position();
        let missed = solver.win_in(position, position.turn(), QUICK_WIN).await;
        let loses_in = solver.win_in(after, after.turn(), NEAR_WIN).await;
        let found = match (loses_in, grade) {
            (Some(moves), _) => near_fault(solver, position, column, moves).await,
            _ if missed.is_some() => None,
            (_, Grade::Loses(answer)) => Column::numbered(answer).map(|answer| {
                row_threat_fault(after, answer).unwrap_or((Fault::AllowsDistantWin(answer), 0))
            }),
            _ => None,
        };
        // With a four left open, a block is not what is wrong with the move.
        let block = columns(after.threats()).next().filter(|_| position.wins() == 0);
        let found = found.or_else(|| block.and(spoilt_threat(position, after)));
        let answer = match found {
            Some((Fault::UnderThreat, _)) => Some(column),
            found => found.and_then(|(fault, _)| fault.answer()).or(block),
        };
        // An answer on the very cell that would have won would give that away.
        let gives_away = |&answer: &Column| missed.is_some() && after.landing(answer) & solutions != 0;
        let Some(answer) = answer.filter(|answer| !gives_away(answer)) else {
            // To block a four would be to show where it was.
            let defence = if missed > Some(1) { defence(solver, after, solutions).await } else { None };
            let has_defended = defence.is_some_and(|column| game.play(column).is_ok());
            return Self { missed, fault: None, cells: 0, has_defended, game };
        };
        let mut line = Line::new(&game, Some(answer), after.turn());
        if loses_in.is_some() || (matches!(grade, Grade::Loses(_)) && after.discs() >= ENDGAME) {
            line.complete(solver, &|_| ()).await;
        }
        Self {
            missed: missed.filter(|&moves| moves == 1 || found.is_none()),
            fault: found.map(|(fault, _)| fault),
            cells: found.map_or(0, |(_, cells)| cells),
            has_defended: false,
            game: line.game().clone(),
        }
    }
}

/// A move after which the other side has no near win. One that takes a cell of `solutions` is the last choice.
async fn defence(solver: &Solver, position: Position, solutions: Bits) -> Option<Column> {
    for column in columns(position.playable() & !solutions).chain(columns(position.playable() & solutions)) {
        let after = position.after(column);
        let goes_on = position.landing(column) & position.wins() == 0 && !after.is_full();
        if goes_on && solver.win_in(after, after.turn(), NEAR_WIN).await.is_none() {
            return Some(column);
        }
    }
    None
}
