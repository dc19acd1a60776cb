//! Several players on one device: their names, which of them is playing, and whose a file is.

use crate::app::context::Context;
use crate::app::effect::{Effect, Part};
use crate::player::activity::{LONGEST_NAME, Settings, plain_name};
use crate::player::words::hex;
use crate::player::{Member, Player, Roster};
use crate::text::{Catalog, Key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Add(String),
    /// With the player's number.
    Switch(u32),
    /// These two are about whoever is playing.
    Rename(String),
    Remove,
}

pub(crate) enum Outcome {
    Added(String),
    Chosen(u32),
    Renamed(String),
    RemovalAsked,
}

#[derive(Default)]
pub(crate) struct Players {
    /// The number of whoever is playing.
    pub(crate) number: u32,
    /// What is wrong with the name that was typed.
    refusal: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlayersView {
    pub(crate) own_name: String,
    /// The first one first. Someone who is alone has a row too, which is not shown.
    pub(crate) rows: Vec<Row>,
    /// The value and the label of each choice of a second player, and whether it is checked.
    pub(crate) partners: Vec<(String, String, bool)>,
    pub(crate) refusal: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub(crate) number: u32,
    pub(crate) name: String,
    pub(crate) is_playing: bool,
}

/// Only the first player can lack a name, from the time when they were alone.
pub(crate) fn shown_name(name: &str, catalog: &Catalog) -> String {
    if name.is_empty() { catalog.fill(Key::Seat, &["1"]) } else { name.to_owned() }
}

/// A name for the new player whom a file brings: its own if that is free, and else with a number.
pub(crate) fn free_name(wanted: &str, taken: &[Member], catalog: &Catalog) -> String {
    let numbered = |number: u32| match wanted.chars().take(LONGEST_NAME - 4).collect::<String>() {
        start if start.is_empty() => catalog.fill(Key::Seat, &[&number.to_string()]),
        start => [&start, " ", &number.to_string()].concat(),
    };
    let mut names = [wanted.to_owned()].into_iter().chain((2..).map(numbered));
    names.find(|name| !name.is_empty() && !is_taken(name, taken, catalog)).unwrap_or_default()
}

fn is_taken(name: &str, members: &[Member], catalog: &Catalog) -> bool {
    members.iter().any(|member| shown_name(&member.name, catalog).eq_ignore_ascii_case(name))
}

impl Players {
    pub(crate) fn update(
        &mut self,
        event: Event,
        roster: &Roster,
        player: &Player,
        context: &mut Context,
    ) -> Option<Outcome> {
        let mut members = self.members(roster, player);
        let (name, is_new) = match event {
            Event::Switch(number) => {
                return members.iter().any(|it| it.number == number).then_some(Outcome::Chosen(number));
            }
            Event::Remove => return (members.len() > 1).then_some(Outcome::RemovalAsked),
            Event::Add(typed) => (plain_name(&typed), true),
            Event::Rename(typed) => (plain_name(&typed), false),
        };
        members.retain(|member| is_new || member.number != self.number);
        let catalog = &context.catalog;
        let refusal = match name.chars().count() {
            0 if !members.is_empty() => catalog.get(Key::NameEmpty).to_owned(),
            length if length > LONGEST_NAME => {
                catalog.fill(Key::NameTooLong, &[&(LONGEST_NAME as u32).to_string()])
            }
            _ if is_taken(&name, &members, catalog) => catalog.get(Key::NameTaken).to_owned(),
            _ => return Some(if is_new { Outcome::Added(name) } else { Outcome::Renamed(name) }),
        };
        context.say_words(refusal.clone());
        context.ask(Effect::Reveal(Part::NameRefusal));
        self.refusal = Some(refusal);
        None
    }

    pub(crate) fn forget_refusal(&mut self) {
        self.refusal = None;
    }

    /// Someone who has always been alone is not in the roster.
    pub(crate) fn members(&self, roster: &Roster, player: &Player) -> Vec<Member> {
        let members = roster.members();
        if members.is_empty() {
            vec![Member { number: self.number, identity: 0, name: player.name() }]
        } else {
            members
        }
    }

    /// `own` are the settings of the player's own game.
    pub(crate) fn view(
        &self,
        own: Settings,
        roster: &Roster,
        player: &Player,
        catalog: &Catalog,
    ) -> PlayersView {
        let members = self.members(roster, player);
        let others = members.iter().filter(|member| member.number != self.number);
        let mut partners: Vec<_> = others
            .map(|it| (hex(it.identity), shown_name(&it.name, catalog), it.identity == own.partner))
            .collect();
        partners.push((hex(0), catalog.get(Key::Guest).to_owned(), partners.iter().all(|it| !it.2)));
        let row = |member: &Member| Row {
            number: member.number,
            name: shown_name(&member.name, catalog),
            is_playing: member.number == self.number,
        };
        PlayersView {
            own_name: player.name(),
            rows: members.iter().map(row).collect(),
            partners,
            refusal: self.refusal.clone(),
        }
    }
}
