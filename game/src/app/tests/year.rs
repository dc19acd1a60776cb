//! A year on two devices that swap files, one with two tabs that often write in the same instant, beside a model
//! that knows only what was done.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::random_events::Deed;
use super::tabs::in_one_instant;
use super::*;

/// What one device should know.
#[derive(Clone, Default)]
struct Known {
    /// By its id, each way in which a game has first ended. Only two tabs in one instant can find two.
    games: BTreeMap<u64, Vec<Ending>>,
    days: BTreeSet<u32>,
    puzzles: BTreeSet<String>,
}

/// The moves, the opponent's index unless two people played, and the player's colour.
type Ending = (String, Option<usize>, &'static str);

impl Known {
    /// Notes what the board shows after a deed, before which it showed `before`.
    fn watch(&mut self, tab: &Tab, before: &Activity) {
        let now = tab.activity();
        let has_moved = now.id() == before.id() && now.game().moves().len() > before.game().moves().len();
        if now.is_own() && now.is_over() && has_moved && !self.games.contains_key(&now.game_id()) {
            let settings = now.settings();
            let opponent = settings.computer().map(|_| settings.opponent.index());
            self.games.insert(now.game_id(), vec![(now.game().digits(), opponent, settings.color.name())]);
        }
        if let Some(attempt) = now.attempt().filter(|_| now.is_solved() && now.id().is_of_a_course()) {
            self.puzzles.insert(attempt.start.digits());
            self.days.extend(attempt.day);
        }
    }

    fn learn_from(&mut self, other: &Self) {
        for (id, endings) in &other.games {
            self.games.entry(*id).or_default().extend(endings.clone());
            self.games.get_mut(id).unwrap().dedup();
        }
        self.days.extend(&other.days);
        self.puzzles.extend(other.puzzles.clone());
    }

    fn check(&mut self, tab: &mut Tab, today: u32) {
        tab.set_day(today);
        let (mut tally, mut ladder) = ([0; 3], [[0; 3]; 12]);
        for (&id, endings) in &mut self.games {
            let kept = tab.player().past_game(id).expect("a game is lost").moves;
            endings.retain(|ending| ending.0 == kept);
            endings.truncate(1);
            let (result, (_, opponent, color)) = (game(&kept).result().unwrap(), &endings[0]);
            tally[["red", "yellow", "draw"].iter().position(|&it| it == result).unwrap()] += 1;
            if let Some(opponent) = *opponent {
                ladder[opponent][if result == "draw" { 2 } else { usize::from(result != *color) }] += 1;
            }
        }
        let view = tab.view();
        assert_eq!(view.progress.ladder.rungs.iter().map(|rung| rung.counts).collect::<Vec<_>>(), ladder);
        assert_eq!((tab.player().tally(), view.progress.history.count), (tally, self.games.len()));
        let before = (1..).take_while(|back| self.days.contains(&(today - back))).count();
        let onwards = (today..).take_while(|day| self.days.contains(day)).count();
        assert_eq!((view.puzzles.streak as usize, view.puzzles.daily.1), (before + onwards, onwards > 0));
        assert!(self.puzzles.iter().all(|position| tab.player().puzzle(position).is_some()));
        assert!(view.warning.is_none() && view.alert.as_deref() != Some("tally.damaged"));
    }
}

/// Plays a whole game, solves the daily puzzle, or does a few things of any kind that discards no score.
fn act(tab: &mut Tab, known: &mut Known, rng: &mut Rng) {
    let mut adviser = Computer::new(rng.u64(..));
    let mut step = |tab: &mut Tab, deed: Deed| {
        let before = tab.activity().clone();
        deed.happen(tab);
        known.watch(tab, &before);
    };
    match rng.u8(..3) {
        0 => {
            step(tab, Deed::Send(button("own-game")));
            step(tab, Deed::Send(button(&format!("opponent {}", rng.usize(1..=6)))));
            for _ in 0..100 {
                if tab.activity().is_over() {
                    break;
                }
                let chosen = adviser.choose(Level::Easy, tab.activity().game()).unwrap();
                step(
                    tab,
                    if tab.activity().awaits_computer() { Deed::Reply } else { Deed::Send(drop_in(chosen)) },
                );
            }
        }
        1 => {
            tab.act("daily-puzzle");
            tab.act("retry-puzzle");
            let before = tab.activity().clone();
            while tab.view().play.can_hint {
                let win = (1..=6).find_map(|length| super::practising::solutions(&tab.moves(), length).pop());
                tab.press(&win.unwrap().to_string());
                while tab.activity().awaits_computer() {
                    Deed::Reply.happen(tab);
                }
            }
            known.watch(tab, &before);
        }
        _ => {
            for _ in 0..12 {
                let deed = Deed::random(rng, tab, &mut adviser);
                let is_import = matches!(deed, Deed::Send(Event::Files(FilesEvent::Import(_))));
                if !is_import && !deed.is(&["reset-tally", "clear-history"]) {
                    step(tab, deed);
                }
            }
        }
    }
}

#[test]
fn the_totals_equal_the_games_played_the_streak_is_right_and_nothing_is_doubled_or_lost() {
    let mut rng = Rng::with_seed(15);
    let memories = [1, 1_000_000].map(|seed| Rc::new(Memory { seed: seed.into(), ..Memory::default() }));
    let mut tabs = [0, 0, 1].map(|device| Tab::open(&memories[device]));
    let (mut known, mut files) = ([Known::default(), Known::default()], Vec::<(String, Known)>::new());
    let (mut longest_streak, mut races) = (0, 0);
    for date in TODAY..TODAY + 365 {
        // Some days are skipped, and on some the clock is wrong.
        for _ in 0..rng.usize(..5) {
            let today = date + rng.choice([[0; 36].as_slice(), &[1, 2, 700, 701]].concat()).unwrap();
            let index = rng.usize(..3);
            let known = &mut known[index / 2];
            known.check(&mut tabs[index], today);
            match (rng.u8(..16), &mut tabs) {
                (0..5, [first, second, _]) if index < 2 => {
                    [&mut *first, &mut *second].into_iter().for_each(|tab| known.check(tab, today));
                    let (mut other, mut other_rng) = (known.clone(), rng.fork());
                    in_one_instant(
                        &memories[0],
                        rng.u64(..),
                        &mut || act(first, known, &mut rng),
                        &mut || act(second, &mut other, &mut other_rng),
                    );
                    known.learn_from(&other);
                    races += 1;
                }
                (0..11, tabs) => act(&mut tabs[index], known, &mut rng),
                (11 | 12, tabs) => files.push((tabs[index].exported(), known.clone())),
                (13 | 14, tabs) if !files.is_empty() => {
                    let (tab, (file, held)) =
                        (&mut tabs[index], &files[files.len() - 1 - rng.usize(..files.len().min(4))]);
                    tab.act("dismiss");
                    let before = tab.record();
                    (0..2).for_each(|_| tab.send(imported(file)));
                    if rng.u8(..4) == 0 && tab.offer().is_some() {
                        tab.act("restore");
                        assert_eq!(tab.record(), before);
                    } else {
                        known.learn_from(held);
                    }
                    tab.act("dismiss");
                }
                (_, tabs) => {
                    let tab = &mut tabs[index];
                    tab.act("dismiss");
                    ["reset-tally", "clear-history"].into_iter().for_each(|action| tab.act(action));
                    assert_eq!((tab.player().tally(), tab.view().progress.history.count), ([0; 3], 0));
                    tab.reload();
                    (0..2).for_each(|_| tab.act("restore"));
                }
            }
            known.check(&mut tabs[index], today);
            longest_streak = longest_streak.max(tabs[index].view().puzzles.streak);
        }
    }
    for [from, to] in [[0, 2], [2, 1]] {
        let (file, held) = (tabs[from].exported(), known[from / 2].clone());
        tabs[to].send(imported(&file));
        known[to / 2].learn_from(&held);
        known[to / 2].check(&mut tabs[to], TODAY + 365);
    }
    let games = known[0].games.len();
    assert!(games > 200 && longest_streak >= 4 && races > 100, "{games} {longest_streak} {races}");
}
