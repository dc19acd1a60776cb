//! The `game` field of a friend's link: `SERIES-ROUND-RED-YELLOW-NAME-CHECK`. With the moves it is the whole game, so
//! a browser that has nothing stored can play on. `docs/formats.md` describes it.

use super::link;
use crate::app::route::LINK_MARK;
use crate::player::activity::{Activity, Friend, Kind, decode_name, encode_name};
use crate::rules::Game;

const FIELD: &str = "game";
/// Names the invitation that a guest's first move answers.
const REPLY_FIELD: &str = "re";

/// The link has lost its end, or was changed on its way.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Cut;

/// From its `#`. `name` is the sender's.
pub(crate) fn write(game: &Game, friend: &Friend, name: &str) -> String {
    let is_reply = friend.invitation != 0 && game.moves().len() == 2;
    let reply = if is_reply {
        ["&", REPLY_FIELD, "=", &friend.invitation.to_string()].concat()
    } else {
        String::new()
    };
    let value = value(game, [friend.id, friend.wins], &encode_name(name));
    [LINK_MARK, &game.notation(), &reply, "&", FIELD, "=", &value].concat()
}

fn value(game: &Game, numbers: [[u32; 2]; 2], name: &str) -> String {
    let mut value = String::new();
    for number in numbers.as_flattened() {
        value += &[&number.to_string(), "-"].concat();
    }
    value += &[name, "-"].concat();
    // FNV-1a, as five digits, so that one that is cut is too short.
    let hash = (game.digits() + &value)
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    value + &(10_000 + hash % 90_000).to_string()
}

/// The round as its receiver has it, if `text` is a friend's link. `game` is its moves.
pub(crate) fn read(text: &str, game: &Game) -> Result<Option<Activity>, Cut> {
    let invitation = link::field(text, REPLY_FIELD);
    let Some(found) = link::field(text, FIELD) else {
        let has_begun = [FIELD, REPLY_FIELD].iter().any(|name| link::ends_within_name(text, name));
        return if has_begun || invitation.is_some() { Err(Cut) } else { Ok(None) };
    };
    let mut parts = found.split('-');
    let mut number = || parts.next().and_then(|part| part.parse().ok()).unwrap_or(0);
    let (id, wins, name) = ([number(), number()], [number(), number()], parts.next().unwrap_or_default());
    if value(game, [id, wins], name) != found {
        return Err(Cut);
    }
    let (color, settled) = (game.position().turn(), game.moves().len());
    let invitation = invitation.and_then(|series| series.parse().ok()).unwrap_or(0);
    let friend = Friend { id, invitation, color, wins, name: decode_name(name), settled, has_sent: false };
    Ok(Activity::resumed(Kind::Friend(friend), game.clone(), settled))
}
