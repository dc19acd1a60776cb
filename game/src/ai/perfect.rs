//! The perfect level's moves. The outcome comes first, whatever that costs. Among the moves that keep
//! it, a limited effort goes into playing as a strong person would.

use crate::rules::{Bits, Position, columns, each_move, look_up};
use crate::solver::{Effort, Score, Solver, Verdict, safe_moves};

/// Yellow's longest defences in the slowest positions, those of up to 13 discs, wherever red has kept the win from the first
/// move. `cargo xtask repertoire --compute` writes them.
const DEFENCES: &str = include_str!("defences.txt");
/// In any other lost position with this many discs, the longest defence is sought until it is found.
const EXACT_FROM: u32 = 9;

/// For finding whether one move keeps the outcome. It grows until some move is seen to.
const EFFORT_ON_A_MOVE: Effort = Effort(100_000);
/// For finding the quickest win or the slowest loss.
const EFFORT_ON_PACE: Effort = Effort(800_000);
/// For finding whether one reply to one move is a mistake.
const EFFORT_ON_A_REPLY: Effort = Effort(20_000);

/// The cells of the moves that are best and equally good. The game must not be over.
pub(super) async fn best_moves(mut solver: Solver, position: Position) -> Bits {
    let moves = match (position.wins(), safe_moves(position)) {
        // Even a game that is lost at once is seen to be defended.
        (0, 0) => return position.sensible_moves(),
        (0, safe) => safe,
        (wins, _) => return wins,
    };
    if moves.is_power_of_two() {
        return moves;
    }
    if let Some([longest]) = look_up(DEFENCES, position) {
        return longest;
    }
    // What a limited effort proves depends on the table, and an abandoned search must not change a move.
    solver.forget();
    let (solver, verdict) = (&solver, solver.verdict(position).await);
    let moves = match verdict {
        Verdict::Win => {
            let (wins, unsettled) = keeping(solver, position, moves, verdict).await;
            if (wins | unsettled).is_power_of_two() {
                return wins;
            }
            let quickest = solver.quickest_wins(position, wins | unsettled, EFFORT_ON_PACE).await;
            return quickest.map_or(wins, |(quickest, _)| quickest);
        }
        Verdict::Draw => keeping(solver, position, moves, verdict).await.0,
        Verdict::Loss if position.discs() >= EXACT_FROM => {
            return solver.slowest_losses(position, moves, Effort::UNLIMITED).await;
        }
        Verdict::Loss => solver.slowest_losses(position, moves, EFFORT_ON_PACE).await,
    };
    hardest_to_answer(solver, position, moves, verdict).await
}

/// The cells of some moves that keep the outcome, with no thought of pace. The game must not be over.
pub(super) async fn sound_moves(mut solver: Solver, position: Position) -> Bits {
    let moves = safe_moves(position);
    if position.wins() != 0 || moves.count_ones() < 2 {
        return position.sensible_moves();
    }
    solver.forget();
    match solver.verdict(position).await {
        Verdict::Loss => moves,
        verdict => keeping(&solver, position, moves, verdict).await.0,
    }
}

/// Some of `moves` that keep `verdict`, and those that were too costly to settle.
async fn keeping(solver: &Solver, position: Position, moves: Bits, verdict: Verdict) -> (Bits, Bits) {
    let (mut kept, mut unsettled, mut effort) = (0, moves, EFFORT_ON_A_MOVE.at(position));
    while kept == 0 {
        for (column, cell) in each_move(unsettled) {
            // Some move keeps it, so the last one needs no proof.
            if kept == 0 && unsettled == cell {
                return (cell, 0);
            }
            if let Some(keeps) =
                solver.move_reaches(position, column, verdict as Score, &mut { effort }).await
            {
                unsettled ^= cell;
                kept |= if keeps { cell } else { 0 };
            }
        }
        effort.0 *= 2;
    }
    (kept, unsettled)
}

/// Those of `moves` that leave the opponent the largest share of replies that throw something away.
/// Replies that lose at once are not counted: a person sees those.
async fn hardest_to_answer(solver: &Solver, position: Position, moves: Bits, verdict: Verdict) -> Bits {
    if moves.is_power_of_two() {
        return moves;
    }
    let (mut best, mut best_share, goal) = (0, 0, verdict.opposite() as Score);
    for (column, cell) in each_move(moves) {
        let next = position.after(column);
        let (replies, mut mistakes) = (safe_moves(next), 0);
        for reply in columns(replies) {
            let keeps = solver.move_reaches(next, reply, goal, &mut EFFORT_ON_A_REPLY.at(position)).await;
            mistakes += u32::from(keeps == Some(false));
        }
        let share = mistakes * 1000 / replies.count_ones().max(1);
        if share > best_share {
            (best, best_share) = (0, share);
        }
        if share == best_share {
            best |= cell;
        }
    }
    best
}
