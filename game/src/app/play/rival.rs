//! Who is on the other side of the board, and the look on their face.

use crate::ai::Opponent;
use crate::app::board::{isolated, level_of, name_of};
use crate::app::context::Context;
use crate::coach::Goal;
use crate::player::activity::{Activity, Origin};
use crate::rules::Outcome;
use crate::text::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    Thinking,
    Surprised,
    Pleased,
    Beaten,
}

impl Mood {
    /// It follows only from what anyone can see on the board, and gives no warning while the player is to move.
    fn of(activity: &Activity) -> Self {
        let (game, position) = (activity.game(), activity.game().position());
        let has_blocked = game.moves().split_last().is_some_and(|(&last, earlier)| {
            let before = game.first(earlier.len()).position();
            before.threats() & before.landing(last) != 0
        });
        let is_thinking = activity.awaits_computer();
        match game.outcome() {
            Some(Outcome::Win(side)) if activity.settings().computer() == Some(side) => Self::Pleased,
            Some(Outcome::Win(_)) => Self::Beaten,
            Some(Outcome::Draw) => Self::Calm,
            None if is_thinking && position.threats() != 0 && activity.attempt().is_none() => Self::Surprised,
            None if is_thinking => Self::Thinking,
            None if has_blocked && activity.attempt().is_none() => Self::Pleased,
            None => Self::Calm,
        }
    }

    /// The value of the `data-mood` hook.
    pub(crate) const fn name(self) -> &'static str {
        ["calm", "thinking", "surprised", "pleased", "beaten"][self as usize]
    }

    fn words(self) -> Option<Key> {
        [
            None,
            Some(Key::MoodThinking),
            Some(Key::MoodSurprised),
            Some(Key::MoodPleased),
            Some(Key::MoodBeaten),
        ][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RivalView {
    /// What the picture shows: `face`, `people`, `friend` or `puzzle`.
    pub(crate) kind: &'static str,
    pub(crate) face: Option<(Opponent, Mood)>,
    pub(crate) name: String,
    /// The smaller words under the name.
    pub(crate) detail: String,
    /// The mood, for a screen reader.
    pub(crate) look: String,
}

pub(super) fn view(activity: &Activity, context: &Context) -> RivalView {
    let (catalog, settings) = (&context.catalog, activity.settings());
    let faceless = |kind, name: &str, detail: &str| RivalView {
        kind,
        face: None,
        name: name.to_owned(),
        detail: detail.to_owned(),
        look: String::new(),
    };
    let two_players = catalog.get(Key::TwoPlayers);
    match (activity.friend(), activity.attempt().filter(|attempt| !attempt.origin.is_training())) {
        (Some(friend), _) if friend.name.is_empty() => {
            faceless("friend", catalog.get(Key::YourFriend), catalog.get(Key::ByLink))
        }
        (Some(friend), _) => faceless("friend", &isolated(&friend.name), catalog.get(Key::ByLink)),
        (_, Some(attempt)) => {
            let goal = match attempt.goal {
                Goal::Win(Goal::EVER) => catalog.get(Key::Win),
                Goal::Win(moves) => &catalog.fill(Key::PuzzleLength, &[&catalog.moves(moves)]),
                Goal::Defend(_) => catalog.get(Key::ADefence),
            };
            faceless(
                "puzzle",
                catalog.get(if attempt.origin == Origin::Drill { Key::AnExercise } else { Key::APuzzle }),
                goal,
            )
        }
        _ if settings.computer().is_none() => {
            match context.names.partner.as_ref().filter(|_| activity.is_own()) {
                Some(partner) => faceless("people", partner, two_players),
                None => faceless("people", two_players, ""),
            }
        }
        _ => {
            let (opponent, mood) = (settings.opponent, Mood::of(activity));
            RivalView {
                face: Some((opponent, mood)),
                look: catalog.join(mood.words().as_slice()),
                ..faceless(
                    "face",
                    name_of(opponent, catalog),
                    level_of(opponent, catalog).unwrap_or_default(),
                )
            }
        }
    }
}
