//! Two tabs on one storage under random events, beside a model that knows only what was done.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::*;
use crate::app::control::Action;
use crate::app::progress;
use crate::player::Section;
use crate::player::activity::{ActivityId, Settings};
use crate::rules::Outcome;
use crate::storage::Store;

const SCORES_FILE: &str = "four-in-a-row-scores 1\nred 3\nyellow 4\ndraw 1\nlessons board:545453\nend\n";
const IN_FILE: &str = "board:545453";
const ADDRESSES: [&str; 15] = [
    "#game",
    "#guide",
    "#settings",
    "#/puzzles",
    "#/progress",
    "#/review",
    "#centre",
    "#board:1",
    "#rules",
    "#nowhere",
    "#/practice/4455",
    "#play=44",
    "#play=151417",
    "#play=48",
    "#game:new",
];

/// One thing that the player or the browser does.
#[derive(Clone, Debug)]
pub(super) enum Deed {
    Send(Event),
    Visit(&'static str),
    Travel(isize),
    Resize(bool),
    Reload,
    Think(u32),
    Reply,
}

impl Deed {
    pub(super) fn random(rng: &mut Rng, tab: &Tab, adviser: &mut Computer) -> Self {
        let address = rng.choice(ADDRESSES).unwrap();
        let radios =
            ["mode computer", "mode two-players", "level easy", "level medium", "color red", "color yellow"];
        let (name, value) = rng.choice(radios).unwrap().split_once(' ').unwrap();
        let (any_column, view) = (column(rng.u8(1..=7)), tab.view());
        let is_aided = tab.player().switches().give_help();
        Self::Send(match rng.u16(..1000) {
            0..150 if view.review.is_some() => {
                button(if rng.bool() { "review-retry" } else { "review-close" })
            }
            0..300 if view.play.can_review => button(if rng.bool() { "new-game" } else { "review" }),
            0..700 if view.play.state == "thinking" => return Self::Reply,
            0..60 if view.play.activity != "game" => button("own-game"),
            0..60 if is_aided => button(if view.is_on(Switch::Threats) { "threats" } else { "verdicts" }),
            660..700 => {
                let presses = [Press::Try(any_column), Press::Try(any_column), Press::MoveFocus(any_column)];
                in_figure(rng.u8(1..=6), rng.choice(presses).unwrap())
            }
            0..700 => {
                let good = adviser.choose(Level::Medium, &game(&view.moves)).filter(|_| rng.u8(..8) > 0);
                drop_in(good.unwrap_or(any_column))
            }
            700..850 => match *rng.choice(Action::ALL).unwrap() {
                Action::PlayFrom => button(rng.choice(["play-from 4455", "play-from 44443521535"]).unwrap()),
                Action::Opponent => button(&format!("opponent {}", rng.u8(1..=4))),
                Action::PastGame => button(&format!(
                    "past-game {}",
                    view.progress.history.rows.first().map_or("0", |row| &row.id)
                )),
                Action::RemoveGame => button(&format!(
                    "remove-game {}",
                    view.friends.first().map_or("#/game", |row| &row.address)
                )),
                // `household.rs` has the model of several players.
                Action::AddPlayer | Action::SwitchPlayer | Action::RemovePlayer => Event::StorageChanged,
                Action::ToMove => button(&format!("to-move {} {}", rng.u8(..3), rng.u8(..9))),
                Action::ChangeCell => button(&format!("change-cell {}", 6 * rng.u8(..7))),
                Action::StudyFrom => button("study-from 44443521535"),
                Action::Puzzle => button(&format!("puzzle {}", rng.u8(1..4))),
                action @ (Action::StepBack | Action::StepForward | Action::RetryExercise) => {
                    button(&format!("{action} board:{}", rng.u8(1..=3)))
                }
                action => button(action.name()),
            },
            850..860 => button(rng.choice(Switch::ALL).unwrap().name()),
            860..868 => chosen(name, value),
            868..876 => imported(rng.choice([SCORES_FILE, SCORES_FILE, "?"]).unwrap()),
            876..890 => button("restore"),
            890..893 => Event::Navigate(Navigate::Next(address.to_owned())),
            893..900 => Event::Navigate(Navigate::Follow(address.to_owned())),
            900..905 => Event::Navigate(Navigate::Bar(rng.choice(&ADDRESSES[..5]).unwrap().to_string())),
            905..915 => return Self::Visit(address),
            915..935 => return Self::Travel(rng.choice([-1, -1, 1]).unwrap()),
            935..955 => return Self::Reload,
            955..960 => return Self::Resize(rng.bool()),
            960..970 => return Self::Think(rng.u32(1..500)),
            _ => rng
                .choice([
                    Event::Waited(rng.clone().choice(tab.timers.clone()).unwrap_or(0)),
                    Event::Thought,
                    Event::StorageChanged,
                    Event::Friends(FriendsEvent::Copied),
                    pasted("448"),
                    step(Step::To(3)),
                    Event::Play(play::Event::Focused(any_column)),
                    Event::Play(play::Event::MoveFocus(any_column)),
                ])
                .unwrap(),
        })
    }

    pub(super) fn happen(&self, tab: &mut Tab) {
        match self.clone() {
            Self::Send(event) => tab.send(event),
            Self::Visit(address) => tab.visit(address),
            Self::Travel(steps) => tab.travel(steps),
            Self::Resize(is_wide) => tab.resize(is_wide),
            Self::Reload => tab.reload(),
            Self::Think(nodes) => {
                tab.app.think(nodes);
                tab.send(Event::Thought);
            }
            // The coach's work on an opening is slow, and is not what is tested here.
            Self::Reply => {
                for _ in 0..2000 {
                    if tab.app.think(100) != Progress::Working {
                        break;
                    }
                }
                tab.send(Event::Thought);
                tab.let_timers_run_out();
            }
        }
    }

    pub(super) fn is(&self, actions: &[&str]) -> bool {
        matches!(self, Self::Send(event) if actions.iter().any(|action| *event == button(action)))
    }

    fn may_drop_a_disc(&self) -> bool {
        let is_drop = |event: &Event| {
            matches!(event, Event::Play(play::Event::Drop(_)) | Event::Waited(_) | Event::Thought)
        };
        matches!(self, Self::Reply | Self::Think(_)) || matches!(self, Self::Send(event) if is_drop(event))
    }

    fn begins_a_game(&self) -> bool {
        let is_fresh_start = match self {
            Self::Send(Event::Navigate(Navigate::Follow(address) | Navigate::Next(address))) => {
                address == "#game:new"
            }
            Self::Visit(address) => *address == "#game:new",
            _ => false,
        };
        is_fresh_start
            || self.is(&["new-game"])
            || matches!(self, Self::Send(Event::Progress(progress::Event::Challenge(_))))
            || matches!(self, Self::Send(Event::Settings(settings::Event::Choose { .. })))
    }
}

/// What a new page would find.
pub(super) fn stored(memory: &Rc<Memory>) -> Player {
    let mut player = Player::new(Course::new("content:1", "/"));
    assert!(!Store::new(Rc::new(memory.clone()), 1).load(&mut player), "it is damaged");
    player
}

fn stored_lessons(player: &Player) -> BTreeSet<String> {
    let named = |section, kind: &'static str| {
        player.list(section).map(move |entry| format!("{kind}:{}", entry.name.split_once('/').unwrap().1))
    };
    named(Section::Exercise, "board").chain(named(Section::Page, "page")).collect()
}

fn moves_and_settings(activity: &Activity) -> (String, String, Settings) {
    (activity.game().digits(), activity.with_undone().digits(), activity.settings())
}

fn records(player: &Player) -> Vec<Option<u32>> {
    Opponent::all().map(|opponent| player.record(opponent)).collect()
}

#[derive(Default)]
struct Model {
    /// The ids of the player's own games that have ended, and of those in which they had help.
    ended: BTreeSet<u64>,
    helped: BTreeSet<u64>,
    /// How the games ended, each counted once.
    results: [u32; 3],
    /// How often each case that is worth testing came up.
    seen: BTreeMap<&'static str, u32>,
}

impl Model {
    fn note(&mut self, case: &'static str, has_come_up: bool) {
        *self.seen.entry(case).or_default() += u32::from(has_come_up);
    }

    /// `played` was on the tab's board before the deed, and `now` is after it.
    fn check_separation(
        &mut self,
        deed: &Deed,
        had_wall: bool,
        [played, now]: [&Activity; 2],
        [before, after]: [&Player; 2],
    ) {
        let own = &before.own_game();
        let is_fresh_start = format!("{deed:?}").contains("#game:new");
        let begins_a_game =
            deed.begins_a_game() && ((played.is_own() && !had_wall) || !own.is_half_done() || is_fresh_start);
        if begins_a_game {
            let chosen = match deed {
                Deed::Send(Event::Settings(settings::Event::Choose { name, value })) => {
                    own.settings().with(name, value)
                }
                Deed::Send(Event::Progress(progress::Event::Challenge(opponent))) => {
                    Settings { opponent: *opponent, ..own.settings().with("mode", "computer") }
                }
                _ => own.settings(),
            };
            assert_eq!(after.own_game().settings(), chosen, "settings were borrowed");
        }
        let side = before.list(Section::Side).map(|entry| Activity::from_line(&entry.value).unwrap());
        for old in &side.filter(Activity::is_begun).chain([own.clone()]).collect::<Vec<_>>() {
            let id = old.id();
            if id.is_past_game() && deed.is(&["clear-history"]) {
                continue;
            }
            let new =
                &after.activity(&id).or(old.is_own().then(Activity::default)).expect("an activity is lost");
            if moves_and_settings(old) == moves_and_settings(new) {
                self.note("waited", id != played.id() && played.game() != now.game());
                continue;
            }
            let is_in_trash = after
                .list(Section::Offer)
                .chain(after.list(Section::Waiting))
                .any(|it| it.value.ends_with(&old.line()));
            if id == ActivityId::Own && (begins_a_game || deed.is(&["restore", "resume-game"])) {
                assert!(!old.is_half_done() || is_in_trash, "the game is lost");
                self.note("discarded", is_in_trash);
            } else if deed.may_drop_a_disc()
                || deed.is(&["undo", "redo", "retry-puzzle"])
                || (deed.is(&["review-retry"]) && played.id() == now.id())
            {
                assert_eq!(
                    (&id, old.settings()),
                    (&played.id(), new.settings()),
                    "another activity has changed"
                );
                assert_eq!(played.game(), old.game(), "a tab has played on an old position");
            } else {
                // It was opened again from its start.
                assert!(id == now.id() && id != ActivityId::Own, "another activity has changed");
                let is_failed_puzzle =
                    old.attempt().is_some() && (!old.is_half_done() || old.undo_point().is_none());
                let left_the_link = !old.with_undone().digits().starts_with(&new.game().digits());
                assert!(new.with_undone() == old.with_undone() || is_failed_puzzle || left_the_link);
            }
        }
    }

    /// `before` and `after` are the stored lessons.
    fn check_lessons(&mut self, deed: &Deed, tab: &Tab, [before, after]: [&BTreeSet<String>; 2]) {
        let mut expected = before.clone();
        match deed {
            Deed::Send(Event::Learn(learn::Event::InFigure(figure, Press::Try(tried)))) => {
                let line = FIGURES.lines().find(|line| line.contains(figure.as_str())).unwrap_or_default();
                if let [_, _, start, "", grades] = line.split(' ').collect::<Vec<_>>()[..]
                    && grades.as_bytes()[tried.index()] == b's'
                {
                    self.note("exercise solved", expected.insert(format!("board:{start}")));
                }
            }
            Deed::Send(Event::Navigate(Navigate::Next(_))) => {
                expected.extend(after.get("page:rules").cloned())
            }
            Deed::Send(event) if *event == imported(SCORES_FILE) => drop(expected.insert(IN_FILE.to_owned())),
            _ if deed.is(&["restore"]) && !after.contains(IN_FILE) => drop(expected.remove(IN_FILE)),
            _ => {}
        }
        assert_eq!(*after, expected);
        let is_ticked = tab.view().finished.contains(&"strategy".to_owned());
        assert_eq!(is_ticked, after.contains("board:655332") && after.contains("board:334"));
        self.note("ticked", is_ticked);
    }

    fn check_scores(&mut self, deed: &Deed, [before, after]: [&Player; 2]) {
        let (old, new) = (&before.own_game(), &after.own_game());
        let is_same_game = new.game_id() == old.game_id() || old.game_id() == 0;
        let has_moved = deed.may_drop_a_disc() && new.game() != old.game();
        if has_moved {
            assert_eq!(new.game().first(new.game().moves().len() - 1), *old.game());
        }
        let is_aided = has_moved && old.awaits_person() && before.switches().give_help();
        if is_aided || (is_same_game && deed.is(&["undo", "review-retry"]) && new.game() != old.game()) {
            self.helped.insert(new.game_id());
        }

        let mut expected = (before.tally(), records(before));
        if let Some(outcome) = new.game().outcome().filter(|_| has_moved) {
            let (is_first_end, is_helped) =
                (self.ended.insert(new.game_id()), self.helped.contains(&new.game_id()));
            let index = Outcome::ALL.iter().position(|&known| known == outcome).unwrap();
            expected.0[index] += u32::from(is_first_end);
            self.results[index] += u32::from(is_first_end);
            let beats_computer =
                new.settings().computer().is_some() && old.awaits_person() && outcome != Outcome::Draw;
            if is_first_end && beats_computer && !is_helped {
                expected.1 = records(after);
            }
            self.note("first end", is_first_end);
            self.note("later end", !is_first_end);
            self.note("helped win", is_first_end && beats_computer && is_helped);
            self.note("record", records(after) != records(before));
        }
        if !deed.is(&["reset-tally", "clear-records", "restore"])
            && !matches!(deed, Deed::Send(Event::Files(_)))
        {
            assert_eq!((after.tally(), records(after)), expected);
        }
        // The file's counts can come in once, and no game can count twice.
        for (index, in_file) in [3, 4, 1].into_iter().enumerate() {
            assert!(after.tally()[index] <= self.results[index] + in_file, "the tally has doubled");
        }
        self.note("scores restored", deed.is(&["restore"]) && after.tally() != before.tally());
    }
}

fn check_view(tab: &Tab, stored: &Player) {
    let (view, activity) = (tab.view(), tab.activity());
    assert!(stored.activity(&activity.id()).is_none_or(|newest| newest == *activity), "the tab is behind");
    assert!(tab.player().entries().eq(stored.entries()));
    assert_eq!(stored.entries().find(|entry| !entry.is_sound()), None);
    let digits = activity.game().digits();
    let is_imagined = view.playback.is_some() || view.review.as_ref().is_some_and(|it| it.question.is_some());
    let lines =
        stored.variations(activity.game()).into_iter().map(|line| line.digits()).chain([digits.clone()]);
    let is_studied = view.review.is_some() && lines.into_iter().any(|line| line.starts_with(&view.moves));
    assert!(
        view.moves == digits || is_imagined || is_studied || view.set_up.is_some() || view.wall.is_some()
    );
    assert!(view.review.is_some() || view.wall.is_some() || !activity.is_study());
    let discs = view.columns.iter().flat_map(|column| column.cells).filter(|cell| cell.disc.is_some());
    assert_eq!(discs.count(), view.moves.len());
    let is_thinking = view.settings.is_against_computer
        && !activity.is_solved()
        && !view.is_chosen("color", activity.game().position().turn().name());
    let going_on = if is_thinking { "thinking" } else { "playing" };
    match view.wall {
        Some(_) => assert_eq!(view.play.state, game(&view.moves).outcome().map_or("playing", Outcome::name)),
        None => assert_eq!(view.play.state, activity.game().outcome().map_or(going_on, Outcome::name)),
    }
    let entry = &tab.history[tab.at];
    assert!(entry.address == view.address || (entry.address.is_empty() && entry.board == view.address));
}

#[test]
fn no_activity_changes_another_and_no_game_is_lost_or_counted_twice() {
    let mut seen = BTreeMap::new();
    for seed in 0..40 {
        let (mut rng, mut adviser, memory) = (
            Rng::with_seed(seed),
            Computer::new(seed),
            Rc::new(Memory { seed: 1.into(), ..Memory::default() }),
        );
        let (mut tabs, mut model) =
            ([Tab::open(&memory), Tab::open(&memory)], Model { seen, ..Model::default() });
        tabs[0].choose("level", "easy");
        let (mut front, mut planned) = (0, Vec::new());
        for _ in 0..700 {
            if planned.is_empty() && rng.u16(..400) == 0 {
                // Too rare to come by chance: a reset, an import and a restore, by the tabs in turn.
                planned = vec![button("restore"), imported(SCORES_FILE), button("reset-tally")];
            }
            // The tab behind hears nothing, as in the back/forward cache.
            front ^= usize::from(!planned.is_empty() || rng.u8(..20) == 0);
            let tab = &mut tabs[front];
            let deed = planned.pop().map_or_else(|| Deed::random(&mut rng, tab, &mut adviser), Deed::Send);
            let (played, before) = (tab.activity().clone(), stored(&memory));
            let is_behind =
                before.activity(&played.id()).is_some_and(|newest| newest.game() != played.game());
            model.note("tab behind", is_behind);
            let (lessons, wall) = (stored_lessons(&before), tab.view().wall);
            deed.happen(tab);
            tab.send(Event::StorageChanged);

            let after = stored(&memory);
            let checks = std::panic::AssertUnwindSafe(|| {
                model.check_separation(&deed, wall.is_some(), [&played, tab.activity()], [&before, &after]);
                model.check_scores(&deed, [&before, &after]);
                // A press on the big board is one in the figure that has it.
                let deed = match (&deed, &wall) {
                    (Deed::Send(Event::Play(play::Event::Drop(column))), Some(figure)) => {
                        Deed::Send(learn::Event::InFigure(figure.clone(), Press::Try(*column)).into())
                    }
                    _ => deed.clone(),
                };
                model.check_lessons(&deed, tab, [&lessons, &stored_lessons(&after)]);
                check_view(tab, &after);
            });
            assert!(std::panic::catch_unwind(checks).is_ok(), "seed {seed}: {deed:?}");
        }
        seen = model.seen;
    }
    assert!(seen.len() == 10 && seen.values().all(|&count| count >= 10), "{seen:?}");
}
