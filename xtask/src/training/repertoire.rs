//! Chooses red's first moves, so that there is little to learn.

use game::Game;

use super::moves::{Moves, after, digits, distinct};

/// Every line is taught up to red's move with this number. The next is taught where some move lets the win go.
const MOVES_OF_EVERY_LINE: usize = 8;
/// So is the last one, if its position comes in this share of games.
const LAST_MOVE: usize = 10;
const LIKELY: f64 = 0.01;
/// What a position costs to learn if the rule gives its move, and if it is an exception.
const COSTS: [u32; 2] = [2, 3];

pub(super) struct Taught {
    pub(super) game: Game,
    pub(super) column: u8,
    /// The share of games against perfect that come here.
    chance: f64,
}

/// One of each mirror pair and of each set of transpositions.
pub(super) fn choose(moves: &mut Moves) -> Vec<Taught> {
    let (mut taught, mut reached) = (Vec::new(), vec![(Game::default(), 1.0)]);
    for number in 1..=LAST_MOVE {
        eprintln!("Choosing red's move {number}");
        let mut next = Vec::new();
        for game in distinct(reached.iter().map(|(game, _)| game.clone())) {
            let chance = reached.iter().filter(|(same, _)| same.shape() == game.shape()).map(|it| it.1).sum();
            let is_rare = number == LAST_MOVE && chance < LIKELY;
            if is_rare || (number > MOVES_OF_EVERY_LINE && !moves.can_slip(&game)) {
                continue;
            }
            let (_, column) = cheapest(&game, (LAST_MOVE - 1).saturating_sub(number), moves);
            let played = after(&game, column);
            let defences = moves.best(&played);
            next.extend(
                defences.iter().map(|&defence| (after(&played, defence), chance / defences.len() as f64)),
            );
            taught.push(Taught { game, column, chance });
        }
        reached = next;
    }
    taught
}

/// The winning column after which there is least to learn in `further` moves, and that cost.
fn cheapest(game: &Game, further: usize, moves: &mut Moves) -> (u32, u8) {
    let by_rule = game::rule_of_thumb(game).map(|column| column.number());
    let mut options = Vec::new();
    for column in moves.winning(game) {
        let (played, mut cost) = (after(game, column), COSTS[usize::from(by_rule != Some(column))]);
        if further > 0 {
            let replies = distinct(moves.best(&played).into_iter().map(|defence| after(&played, defence)));
            cost += replies.iter().map(|reply| cheapest(reply, further - 1, moves).0).sum::<u32>();
        }
        // Of equals, the quickest win leaves least to find afterwards.
        let is_slow = further == 0 && !moves.best(game).contains(&column);
        options.push((cost, is_slow, column));
    }
    let best = options.into_iter().min_by_key(|&(cost, is_slow, _)| (cost, is_slow));
    best.map(|(cost, _, column)| (cost, column)).expect("red has kept the win")
}

/// The file's lines: each position, followed by those that come from it, the likeliest first.
pub(super) fn lines(taught: &[Taught], moves: &mut Moves) -> Vec<String> {
    let (mut lines, mut waiting) = (Vec::new(), vec![&taught[0]]);
    while let Some(Taught { game, column, .. }) = waiting.pop() {
        lines.push(format!("{game} {column} {}", digits(&moves.winning(game))));
        let played = after(game, *column).to_string();
        let follows =
            |next: &&Taught| next.game.to_string().strip_prefix(&played).is_some_and(|it| it.len() == 1);
        let mut following: Vec<&Taught> = taught.iter().skip(1).filter(follows).collect();
        following.sort_by(|one, other| one.chance.total_cmp(&other.chance));
        waiting.extend(following);
    }
    lines
}
