//! The twelve opponents: the player's results against each, and which one to offer next.

use crate::ai::Opponent;
use crate::app::board::{full_name, name_of, narration};
use crate::player::Player;
use crate::player::activity::{Activity, Settings};
use crate::rules::Outcome;
use crate::text::{Catalog, Key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LadderView {
    /// The weakest first.
    pub(crate) rungs: Vec<Rung>,
    /// The one above the strongest that has been beaten.
    pub(crate) next: Opponent,
    pub(crate) next_name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rung {
    /// Wins, losses and draws.
    pub(crate) counts: [u32; 3],
    /// The counts and the fastest win, in words; empty if there is nothing to tell.
    pub(crate) results: String,
    pub(crate) record: Option<u32>,
    pub(crate) is_beaten: bool,
}

/// What is offered under the board when a game against the computer is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
    pub(crate) text: String,
    /// The value of the `data-moment` hook: `first-win` or `perfect`.
    pub(crate) moment: Option<&'static str>,
    /// The opponent on offer, and the words of its button.
    pub(crate) next: Option<(Opponent, String)>,
}

/// The first releases kept records, but no results.
fn is_beaten(opponent: Opponent, player: &Player) -> bool {
    player.record(opponent).is_some() || player.results(opponent)[0] > 0
}

fn next(player: &Player) -> Opponent {
    let strongest = Opponent::all().rfind(|&opponent| is_beaten(opponent, player));
    strongest.map_or(Opponent::GENTLEST, |it| Opponent::numbered(it.number() + 1).unwrap_or(it))
}

/// After a loss to `opponent`: the player's own place on the ladder if that is lower, or after a second loss the one below.
fn gentler(opponent: Opponent, player: &Player) -> Option<Opponent> {
    let lost = player
        .past_games()
        .take(2)
        .filter(|past| past.result.is_loss_to_computer() && past.result.opponent == Some(opponent));
    let below = Opponent::numbered(opponent.number() - 1).filter(|_| lost.count() == 2);
    Some(next(player)).filter(|&place| place < opponent).or(below)
}

/// Whether someone who has finished no game is facing the opponent that they were given.
pub(crate) fn is_first_visit(on_board: &Activity, player: &Player) -> bool {
    let is_as_given = on_board.is_own() && on_board.settings() == Settings::default();
    is_as_given && player.tally() == [0; 3] && Opponent::all().all(|it| player.results(it) == [0; 3])
}

pub(crate) fn outlook(
    on_board: &Activity,
    is_first_win: bool,
    player: &Player,
    catalog: &Catalog,
) -> Option<Outlook> {
    let settings = on_board.as_match()?.settings;
    let opponent = settings.opponent;
    let Outcome::Win(winner) = on_board.game().outcome()? else { return None };
    let above = Opponent::numbered(opponent.number() + 1);
    let (text, moment, next) = match (settings.computer()? == winner, is_first_win, above) {
        (true, ..) => (catalog.get(Key::TryGentler).to_owned(), None, Some(gentler(opponent, player)?)),
        (_, true, None) => (catalog.get(Key::PerfectBeaten).to_owned(), Some("perfect"), None),
        (_, true, _) => (catalog.get(Key::TryStronger).to_owned(), Some("first-win"), above),
        (_, false, _) => (catalog.get(Key::TryStronger).to_owned(), None, Some(above?)),
    };
    Some(Outlook {
        text,
        moment,
        next: next.map(|next| (next, catalog.fill(Key::PlayAgainst, &[name_of(next, catalog)]))),
    })
}

pub(super) fn view(player: &Player, catalog: &Catalog) -> LadderView {
    let rung = |opponent| {
        let counts = player.results(opponent);
        let [wins, losses, draws] = counts.map(|count| count.to_string());
        let results = if counts == [0; 3] {
            String::new()
        } else {
            catalog.fill(Key::Results, &[&wins, &draws, &losses])
        };
        let record = player.record(opponent);
        let fastest =
            record.map(|discs| catalog.fill(Key::FastestWin, &[&catalog.count(Key::RecordDiscs, discs)]));
        let results = narration::sentences(&[&results, &fastest.unwrap_or_default()]);
        Rung { counts, results, record, is_beaten: is_beaten(opponent, player) }
    };
    let next = next(player);
    LadderView { rungs: Opponent::all().map(rung).collect(), next, next_name: full_name(next, catalog) }
}
