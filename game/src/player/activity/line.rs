//! An activity as text: `MOVES SHOWN MODE OPPONENT COLOR`, then its flags, of which some have `:` and a value.

use super::attempt::{Attempt, Origin};
use super::friend::{Friend, decode_name, encode_name};
use super::kind::{Kind, Match};
use super::moves::Activity;
use super::settings::Settings;
use crate::ai::Opponent;
use crate::coach::Goal;
use crate::player::words::{from_hex, hex, number, words};
use crate::rules::Game;

/// Ends the line of a puzzle that can be resumed, so that one can be found without replaying them all.
pub(crate) const UNDER_WAY: &str = "under-way";
const FRIEND_FIGURES: [&str; 5] = ["friend", "round", "red", "yellow", "settled"];

impl Activity {
    pub(crate) fn line(&self) -> String {
        let Settings { mode, opponent, color, partner } = self.settings();
        let [shown, opponent] =
            [self.game().moves().len() as u32, opponent.number()].map(|it| it.to_string());
        let mut line =
            [&self.with_undone().notation(), &shown, mode.name(), &opponent, color.name()].join(" ");
        let figure = |number: usize| Some((number as u32).to_string());
        let flag = |is_set: bool| is_set.then(String::new);
        let fields = match self.kind() {
            Kind::Match(own) => vec![
                ("id", (own.id != 0).then(|| hex(own.id))),
                ("with", (partner != 0).then(|| hex(partner))),
                ("helped", flag(own.is_helped)),
                ("counted", flag(own.is_counted)),
                ("swapped", flag(own.is_swapped)),
            ],
            Kind::Link { start } => vec![("link", Some(start.notation()))],
            Kind::Past { start, .. } => vec![("past", Some(start.notation()))],
            Kind::Study { .. } => vec![("study", flag(true))],
            Kind::Practice { .. } => vec![("given", figure(self.given()))],
            Kind::Puzzle(attempt) => vec![
                (attempt.origin.name(), flag(true)),
                ("given", figure(self.given())),
                ("line", (attempt.origin == Origin::Opening).then(|| attempt.start.notation())),
                (attempt.goal.parts().0, figure(attempt.goal.parts().1 as usize)),
                ("slip", attempt.slip.and_then(figure)),
                ("day", attempt.day.map(|day| day.to_string())),
                ("held", flag(attempt.has_held)),
                ("hinted", flag(attempt.is_helped)),
                (UNDER_WAY, flag(self.is_under_way())),
            ],
            Kind::Friend(friend) => {
                let figures = friend.id.into_iter().chain(friend.wins).chain([friend.settled as u32]);
                let figures = FRIEND_FIGURES.into_iter().zip(figures.map(|it| Some(it.to_string())));
                let invitation = (friend.invitation != 0).then(|| friend.invitation.to_string());
                let name = Some(encode_name(&friend.name));
                figures.chain([("re", invitation), ("name", name), ("sent", flag(friend.has_sent))]).collect()
            }
        };
        for (name, value) in fields {
            if let Some(value) = value {
                line += &[" ", name, if value.is_empty() { "" } else { ":" }, &value].concat();
            }
        }
        line
    }

    pub(crate) fn from_line(line: &str) -> Option<Self> {
        let [moves, shown, mode, opponent, color, ref flags @ ..] = words(line)[..] else { return None };
        let (moves, shown): (Game, usize) = (moves.parse().ok()?, number(shown)? as usize);
        let value = |name: &str| flags.iter().find_map(|flag| flag.strip_prefix(name)?.strip_prefix(':'));
        let figure = |name: &str| number(value(name)?);
        let has = |flag: &str| flags.contains(&flag);
        let opponent = Opponent::numbered(number(opponent)?)?;
        let settings = Settings { opponent, ..Settings::default() }.with("mode", mode).with("color", color);

        let given = figure("given").map(|given| given as usize);
        let start = given.filter(|&given| given <= shown.min(moves.moves().len())).map(|it| moves.first(it));
        let start = value("line").map_or(start, |line| line.parse().ok());
        let kind = match (value("link"), value("past"), start, Goal::find(&figure)) {
            _ if value("friend").is_some() => {
                let [series, round, red, yellow, settled] = FRIEND_FIGURES.map(figure);
                Kind::Friend(Friend {
                    id: [series?, round?],
                    invitation: figure("re").unwrap_or(0),
                    color: settings.color,
                    wins: [red?, yellow?],
                    name: decode_name(value("name").unwrap_or_default()),
                    settled: Some(settled? as usize).filter(|&settled| settled <= shown)?,
                    has_sent: has("sent"),
                })
            }
            _ if has("study") => Kind::Study { game: moves.clone() },
            (Some(start), ..) => Kind::Link { start: start.parse().ok()? },
            (_, Some(start), ..) => Kind::Past { start: start.parse().ok()?, settings },
            (.., Some(start), Some(goal)) => Kind::Puzzle(Attempt {
                origin: Origin::ALL.into_iter().find(|origin| has(origin.name())).unwrap_or(Origin::Puzzle),
                start,
                goal,
                slip: figure("slip").map(|index| index as usize),
                has_held: has("held"),
                is_helped: has("hinted"),
                day: figure("day"),
            }),
            (.., Some(start), None) => Kind::Practice { start, opponent },
            _ => Kind::Match(Match {
                settings: settings.with("partner", value("with").unwrap_or_default()),
                id: value("id").map_or(Some(0), from_hex)?,
                is_counted: has("counted"),
                is_helped: has("helped"),
                is_swapped: has("swapped"),
            }),
        };
        Self::resumed(kind, moves, shown)
    }
}
