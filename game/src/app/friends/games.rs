//! Games with friends by link: inviting, taking in a link, the rematch, and what is said of each game.

use crate::app::board::{hint_words, isolated, narration};
use crate::app::route::board_address;
use crate::player::Player;
use crate::player::activity::{Activity, ActivityId, Friend, Kind};
use crate::rules::{Cell, Column, Game, Outcome, Side};
use crate::text::{Catalog, Key};

/// Why a link has brought no move of the friend's: the value of the `data-link` hook, and the words.
pub(super) type Notice = (&'static str, Key);

/// What a game with a friend is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Own,
    Unsent,
    Friend,
    Over,
}

impl Turn {
    fn of(game: &Activity) -> Self {
        match (game.is_unsent(), game.is_over(), game.is_sender()) {
            (true, ..) => Self::Unsent,
            (_, true, _) => Self::Over,
            (.., true) => Self::Friend,
            _ => Self::Own,
        }
    }

    /// The value of the `data-turn` hook.
    pub(crate) const fn name(self) -> &'static str {
        ["own", "unsent", "friend", "over"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub(crate) address: String,
    pub(crate) turn: Turn,
    /// Nobody has answered it yet.
    is_invitation: bool,
    pub(crate) name: String,
    pub(crate) detail: String,
    /// The colour of each cell of its small board, column by column from the bottom.
    pub(crate) cells: Vec<Option<Side>>,
    /// The name of the button that removes it.
    pub(crate) remove: String,
}

/// What stands under the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FriendPanel {
    /// The first link of a game is about to be sent, and will carry the player's name.
    pub(crate) asks_name: bool,
    pub(crate) text: String,
    pub(crate) turn: Turn,
    /// The value of the `data-link` hook.
    pub(crate) link: Option<&'static str>,
    /// The words on the button that sends, if there is anything to send.
    pub(crate) send: Option<String>,
}

fn new_round(id: [u32; 2], color: Side, wins: [u32; 2], name: String) -> Activity {
    Activity::new(Kind::Friend(Friend { id, invitation: 0, color, wins, name, settled: 0, has_sent: false }))
}

/// An earlier invitation in which nothing was played is used again.
pub(super) fn invitation(player: &Player, new_series: u32) -> Activity {
    let is_unused = |game: &Activity| game.friend().is_some_and(|it| it.id[1] == 0) && !game.is_begun();
    let unused = player.friend_games().into_iter().find(is_unused);
    let id = unused.as_ref().and_then(Activity::friend).map_or([new_series, 0], |friend| friend.id);
    new_round(id, Side::Red, [0; 2], String::new())
}

pub(super) fn rematch(ended: &Activity, player: &Player) -> Option<Activity> {
    let friend = ended.friend().filter(|_| Turn::of(ended) == Turn::Over)?;
    let ([series, round], [red, yellow]) = (friend.id, wins(ended, friend));
    let id = [series, round.saturating_add(1)];
    let next = new_round(id, friend.color.other(), [yellow, red], friend.name.clone());
    Some(player.activity(&next.id()).unwrap_or(next))
}

/// Gives the game to show for a link, and a notice unless its last move is news. No link takes a settled move back.
pub(super) fn receive(mut linked: Activity, player: &Player, new_series: u32) -> (Activity, Option<Notice>) {
    let Some(mut sent) = linked.friend().cloned() else { return (linked, None) };
    let games = player.friend_games();
    let has_invited = player.activity(&ActivityId::Friend([sent.invitation, 0])).is_some();
    // An invitation may go to several people, so each guest answers in a series of their own.
    if sent.id[1] == 0 && sent.settled == 1 {
        let answer = games.iter().rev().filter_map(Activity::friend).find(|it| it.invitation == sent.id[0]);
        let series =
            answer.map(|it| it.id[0]).or(player.activity(&linked.id()).is_none().then_some(new_series));
        if let Some(series) = series {
            (sent.invitation, sent.id[0]) = (sent.id[0], series);
        }
    }
    let series =
        || games.iter().filter_map(|it| Some((it, it.friend()?))).filter(|it| it.1.id[0] == sent.id[0]);
    let known = series().find(|(_, known)| known.has_sent);
    let (moves, stored) = (linked.game().moves(), series().find(|(_, round)| round.id == sent.id));
    // A link that was copied by hand was never noted as sent.
    let is_on_own_board = stored.is_some_and(|(game, _)| game.is_sender() && game.game() == linked.game());
    let is_own = is_on_own_board || known.is_some_and(|(_, known)| known.is_host() != sent.is_host());
    let latest = series().max_by_key(|(_, round)| round.id[1]);
    let refusal = match stored.map(|(game, round)| &game.game().moves()[..round.settled]) {
        Some(settled) if settled == moves => Some(("repeated", Key::LinkRepeated)),
        Some(settled) if settled.starts_with(moves) => Some(("old", Key::LinkOld)),
        Some(settled) if !moves.starts_with(settled) => Some(("forked", Key::LinkForked)),
        None if latest.is_some_and(|(_, round)| round.id[1] > sent.id[1]) => Some(("old", Key::LinkOld)),
        _ => None,
    };
    let notice = if is_own { Some(("own", Key::LinkOwn)) } else { refusal };
    if let Some((shown, _)) = refusal.and(stored.or(latest)) {
        // Both players may ask for the same rematch.
        return (shown.clone(), notice.filter(|_| is_own || !moves.is_empty() || stored.is_none()));
    }
    // One's own link can be ahead, if the move was made in another browser.
    let name = if is_own || sent.name.is_empty() {
        known.and(stored.or(latest)).map(|(_, earlier)| earlier.name.clone()).unwrap_or_default()
    } else {
        sent.name.clone()
    };
    let color = if is_own { sent.color.other() } else { sent.color };
    let has_sent = is_own || has_invited || stored.is_some_and(|(_, round)| round.has_sent);
    let invitation = stored.map_or(sent.invitation, |(_, round)| round.invitation);
    linked.set_kind(Kind::Friend(Friend { invitation, color, name, has_sent, ..sent }));
    (linked, notice)
}

/// Whether `position` is one move on from a game that waits for the friend.
pub(super) fn is_awaited(position: &Game, player: &Player) -> bool {
    let before = position.moves().split_last().map(|(_, before)| before);
    player.friend_games().iter().any(|it| Turn::of(it) == Turn::Friend && Some(it.game().moves()) == before)
}

pub(super) fn panel(on_board: &Activity, notice: Option<Notice>, catalog: &Catalog) -> Option<FriendPanel> {
    let (friend, turn) = (on_board.friend()?, Turn::of(on_board));
    let (name, wins) = (name(friend, catalog), wins(on_board, friend));
    let [own, other] = [friend.color, friend.color.other()].map(|side| wins[side as usize].to_string());
    let color = hint_words::name(friend.color, catalog);
    let advice = match turn {
        Turn::Own if friend.has_sent => catalog.get(Key::MoveThenSend),
        Turn::Own if friend.id[1] > 0 => &catalog.fill(Key::RematchGreeting, &[color, &own, &other]),
        Turn::Own => &catalog.fill(Key::Greeting, &[&name, color]),
        Turn::Unsent if on_board.undo_point().is_some() => catalog.get(Key::CanTakeBack),
        Turn::Unsent => catalog.get(Key::FriendStarts),
        Turn::Friend => catalog.get(Key::ReplyComesAsLink),
        Turn::Over => "",
    };
    // A phone has no room for the score beside the large button or a notice.
    let has_room = turn != Turn::Unsent && notice.is_none();
    let has_score = turn == Turn::Over || (has_room && friend.has_sent && friend.id[1] > 0);
    let score = if has_score { catalog.fill(Key::FriendScore, &[&own, &other]) } else { String::new() };
    let send = match turn {
        Turn::Unsent => on_board.undo_point().map_or(Key::SendInvitation, |_| Key::SendMove),
        _ => Key::SendAgain,
    };
    Some(FriendPanel {
        text: narration::sentences(&[notice.map_or(advice, |(_, key)| catalog.get(key)), &score]),
        asks_name: turn == Turn::Unsent && !friend.has_sent && friend.id[1] == 0,
        turn,
        link: notice.map(|(hook, _)| hook),
        send: on_board.is_sender().then(|| catalog.get(send).to_owned()),
    })
}

/// The one that changed last comes first. A round is left out once its rematch has begun, and an invitation once it
/// is answered.
pub(super) fn rows(player: &Player, catalog: &Catalog) -> Vec<Row> {
    let games = player.friend_games();
    let row = |game: &Activity| {
        let (friend, turn) = (game.friend()?, Turn::of(game));
        let rematch = ActivityId::Friend([friend.id[0], friend.id[1].wrapping_add(1)]);
        let is_invitation = friend.id[1] == 0 && friend.is_host() && friend.settled < 2;
        let is_answered = is_invitation
            && games.iter().filter_map(Activity::friend).any(|it| it.invitation == friend.id[0]);
        if is_answered || (turn == Turn::Over && player.activity(&rematch).is_some()) {
            return None;
        }
        let (detail, position) = (narration::standing(game, catalog), game.game().position());
        let cells = Column::ALL
            .iter()
            .flat_map(|&column| (1..=6).map(move |row| position.disc(Cell { column, row })));
        let name = name(friend, catalog);
        let remove = catalog.fill(Key::RemoveGame, &[&name]);
        let name = if is_invitation { catalog.get(Key::Invitation).to_owned() } else { name };
        Some(Row {
            address: board_address(&game.id(), false),
            turn,
            is_invitation,
            name,
            detail,
            cells: cells.collect(),
            remove,
        })
    };
    games.iter().rev().filter_map(row).collect()
}

/// How many games wait for this player to move or to send, and the same in words unless there are none.
pub(crate) fn waiting(rows: &[Row], catalog: &Catalog) -> (u32, String) {
    let is_waiting = |row: &&Row| matches!(row.turn, Turn::Own | Turn::Unsent) && !row.is_invitation;
    let count = rows.iter().filter(is_waiting).count() as u32;
    (count, if count == 0 { String::new() } else { catalog.fill(Key::GamesWaiting, &[&count.to_string()]) })
}

/// Red's wins and yellow's, with this round's if it is over.
fn wins(game: &Activity, friend: &Friend) -> [u32; 2] {
    Side::ALL.map(|side| {
        friend.wins[side as usize].saturating_add((game.game().outcome() == Some(Outcome::Win(side))).into())
    })
}

fn name(friend: &Friend, catalog: &Catalog) -> String {
    if friend.name.is_empty() { catalog.get(Key::YourFriend).to_owned() } else { isolated(&friend.name) }
}
