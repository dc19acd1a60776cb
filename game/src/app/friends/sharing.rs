//! The text in which a game leaves, and the reading of one that arrives.

use super::friend_link;
use super::grid::{self, Unclear};
use super::link::{self, Unreadable};
use crate::app::context::Context;
use crate::app::route::LINK_MARK;
use crate::coach::Goal;
use crate::player::activity::{Activity, Origin};
use crate::player::{Player, Solved};
use crate::rules::{Game, Layout, NotationError, Refusal};
use crate::text::{Catalog, Key};

/// The words that go before a friend's link.
const MESSAGES: [Key; 4] =
    [Key::InvitationMessage, Key::RematchMessage, Key::LastMoveMessage, Key::MoveMessage];

pub(crate) enum Incoming {
    /// With the goal that the link claims for it.
    Position(Game, Option<Goal>),
    FriendGame(Activity),
    /// A game, and then its variations.
    Study(Vec<Game>),
    Grid(Layout),
}

/// The panel under the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum SharingView {
    #[default]
    Closed,
    /// The link or the digits to pass on, and what to do with them.
    Outgoing {
        text: String,
        advice: String,
        when_copied: Key,
    },
    Incoming {
        error: Option<String>,
    },
}

/// The text to pass on, and the advice before and after it is copied. A puzzle goes as it began, with its goal.
pub(super) fn outgoing(
    page: Option<String>,
    on_board: &Activity,
    player: &Player,
    context: &Context,
) -> (String, [Key; 2]) {
    if let Some(friend) = on_board.friend() {
        let (game, has_page) = (on_board.game(), page.is_some());
        let words = match (game.moves().len(), friend.id[1]) {
            (..=1, 0) => Key::InvitationMessage,
            (..=1, _) => Key::RematchMessage,
            _ if on_board.is_over() => Key::LastMoveMessage,
            _ => Key::MoveMessage,
        };
        let words = context.catalog.join(&[words, Key::PasteMessage][..if has_page { 1 } else { 2 }]);
        let link = friend_link::write(game, friend, &player.name());
        return (
            [&words, "\n", &page.unwrap_or_default(), &link].concat(),
            if has_page {
                [Key::SendMessage, Key::MessageCopied]
            } else {
                [Key::SendFileToo, Key::CopiedSendFileToo]
            },
        );
    }
    let Some(attempt) = on_board.attempt_of(Origin::Puzzle) else {
        let moves = on_board.game().notation();
        return match page {
            Some(page) => ([&page, LINK_MARK, &moves].concat(), [Key::SendLink, Key::LinkCopied]),
            None => (moves, [Key::SendDigits, Key::DigitsCopied]),
        };
    };
    let (catalog, (goal, moves)) = (&context.catalog, attempt.goal.parts());
    let advice =
        if page.is_some() { [Key::SendPuzzle, Key::PuzzleCopied] } else { [Key::SendText, Key::TextCopied] };
    let mut text = String::new();
    if let Some(solved) = player.daily_result(attempt, context.time.day) {
        let lines = [
            &catalog.fill(Key::ResultTitle, &[&catalog.moves(moves)]),
            catalog.get(if solved == Solved::WithHelp { Key::ResultHinted } else { Key::ResultUnaided }),
            &catalog.fill(Key::ResultStreak, &[&player.streak(context.time.day).to_string()]),
        ];
        lines.into_iter().for_each(|line| text += &[line, "\n"].concat());
    }
    let page = page.unwrap_or_default();
    (
        [&text, &page, LINK_MARK, &attempt.start.notation(), "&", goal, "=", &moves.to_string()].concat(),
        advice,
    )
}

/// The error is the cause, in the player's words.
pub(super) fn incoming(text: &str, catalog: &Catalog) -> Result<Incoming, String> {
    if let Some(study) = for_study(text, catalog) {
        return study;
    }
    let cut = || catalog.get(Key::LinkCut).to_owned();
    let is_message = MESSAGES.iter().any(|&words| text.contains(catalog.get(words)));
    let text = newest(text);
    let start = link::read(text).map_err(|error| cause(error, catalog))?;
    Ok(match friend_link::read(text, &start).map_err(|_| cut())? {
        Some(game) => Incoming::FriendGame(game),
        None if is_message && !link::links(text).is_empty() => return Err(cut()),
        None => Incoming::Position(start, Goal::find(&|name| link::field(text, name)?.parse().ok())),
    })
}

/// `None` unless `text` holds the address of a study or a grid, and no other link.
pub(crate) fn for_study(text: &str, catalog: &Catalog) -> Option<Result<Incoming, String>> {
    if text.len() > link::MOST_BYTES || !link::links(text).is_empty() {
        return None;
    }
    if let Some(lines) = link::read_study(text) {
        return Some(lines.map(Incoming::Study).map_err(|error| cause(error, catalog)));
    }
    let words = |unclear| if unclear == Unclear::Size { Key::GridSize } else { Key::GridColours };
    Some(grid::read(text)?.map(Incoming::Grid).map_err(|unclear| catalog.get(words(unclear)).to_owned()))
}

/// The game that a friend's link holds, as its receiver has it.
pub(crate) fn linked_game(text: &str, catalog: &Catalog) -> Option<Activity> {
    if let Incoming::FriendGame(game) = incoming(text, catalog).ok()? { Some(game) } else { None }
}

/// Of several links the last, unless another is further on in the same series: a chat may be copied in any order.
pub(crate) fn newest(text: &str) -> &str {
    let place = |link: &str| {
        let game = friend_link::read(link, &link::read(link).ok()?).ok()??;
        let friend = game.friend()?;
        Some(([friend.id[0], friend.invitation], (friend.id[1], friend.settled)))
    };
    let [ref earlier @ .., mut best] = link::links(text)[..] else { return text };
    for &link in earlier {
        let is_further =
            place(link).zip(place(best)).is_some_and(|(it, best)| it.0.contains(&best.0[0]) && it.1 > best.1);
        best = if is_further { link } else { best };
    }
    if earlier.is_empty() { text } else { best }
}

fn cause(error: Unreadable, catalog: &Catalog) -> String {
    let NotationError { ply, found, refusal } = match error {
        Unreadable::TooLong => return catalog.get(Key::TooLong).to_owned(),
        Unreadable::NoMoves => return catalog.get(Key::NoMoves).to_owned(),
        Unreadable::Moves(error) => error,
    };
    let ply = (ply as u32).to_string();
    match refusal {
        // Isolated, so that a bracket is not mirrored and a letter does not reorder the sentence.
        None => catalog.fill(Key::NotAColumn, &[&ply, &String::from_iter(['\u{2066}', found, '\u{2069}'])]),
        Some(Refusal::ColumnFull) => catalog.fill(Key::OverfullColumn, &[&ply]),
        Some(Refusal::GameOver) => catalog.fill(Key::MoveAfterEnd, &[&ply]),
    }
}
