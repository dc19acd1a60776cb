//! The app under random events, beside a small model of what must be counted.

use fastrand::Rng;

use super::*;
use crate::rules::{Game, Outcome};

/// What is known of a game from the events alone.
#[derive(Clone, Copy, Default)]
struct Life {
    ended: bool,
    linked: bool,
    helped: bool,
}

fn random_event(rng: &mut Rng, tab: &Tab) -> Event {
    let settings = [
        "mode computer",
        "mode computer",
        "mode two-players",
        "level easy",
        "level easy",
        "level medium",
        "color red",
        "color yellow",
    ];
    let (name, value) = rng.choice(settings).unwrap().split_once(' ').unwrap();
    match rng.u8(..24) {
        0..3 => Event::Waited(rng.choice(tab.timers.clone()).unwrap_or(0)),
        3..5 => Event::Thought,
        5..8 => Event::Undo,
        8..10 => Event::Redo,
        10 => Event::Hint,
        11 if rng.u8(..4) == 0 || tab.view().buttons.threats => Event::ToggleThreats,
        12 if rng.u8(..4) == 0 || tab.view().buttons.verdicts => Event::ToggleVerdicts,
        11..15 => Event::OpenReview,
        15 => Event::Step(rng.choice([Step::Back, Step::Forward, Step::To(3), Step::NextMistake]).unwrap()),
        16 => Event::Retry,
        17 => Event::Linked(format!(
            "#play={}",
            rng.choice(["44", "151417", RED_WINS, "48", "4444444"]).unwrap()
        )),
        18..20 => Event::Restore,
        20 => Event::NewGame,
        _ => Event::Choose { name: name.to_owned(), value: value.to_owned() },
    }
}

/// The game that is being played, whatever a review shows of it.
fn played(tab: &Tab) -> Game {
    tab.app.round.game.clone()
}

fn assert_board_is_legal(tab: &Tab, seed: u64) {
    let (view, game) = (tab.view(), played(tab));
    assert!(view.moves == game.digits() || (view.review.is_some() && game.digits().starts_with(&view.moves)));
    let discs = view.columns.iter().flat_map(|column| column.cells).filter(|cell| cell.disc.is_some());
    assert_eq!(discs.count(), super::game(&view.moves).moves().len(), "seed {seed}");
    let computer_s_turn = view.against_computer && !view.is_chosen("color", view.side.unwrap_or_default());
    let going_on = if computer_s_turn { "thinking" } else { "playing" };
    assert_eq!(view.state, game.outcome().map_or(going_on, Outcome::name), "seed {seed}");
}

#[test]
fn the_board_stays_legal_no_game_counts_twice_and_help_sets_no_record() {
    // First ends, later ends, wins over the computer with help, and records.
    let mut seen = [0; 4];
    for seed in 0..90 {
        let (mut rng, mut adviser, memory) = (Rng::with_seed(seed), Computer::new(seed), Rc::default());
        let mut tab = Tab::open(&memory);
        let (mut life, mut offered, mut tally) = (Life::default(), Vec::new(), [0; 3]);
        for _ in 0..500 {
            let (before, game, records) = (tab.view(), played(&tab), tab.app.store.data().scores().records);
            let old_line = tab.app.round.line();
            let mut may_move = None;
            match rng.u8(..100) {
                _ if game.outcome().is_some() && rng.u8(..8) == 0 => {
                    tab.send(Event::NewGame);
                    life = Life::default();
                }
                0..45 => {
                    let good = adviser.choose(Level::Medium, &game).filter(|_| rng.u8(..4) > 0);
                    tab.send(Event::Drop(good.unwrap_or(column(rng.u8(1..=7)))));
                    may_move = Some("playing");
                }
                45..78 if before.state == "thinking" => {
                    tab.let_computer_reply();
                    may_move = Some("thinking");
                }
                45..82 => drop(tab.app.think(rng.u32(1..500))),
                82..85 => {
                    tab = Tab::open(&memory);
                    offered.truncate(1);
                    assert_eq!(
                        (played(&tab), tab.view().settings),
                        (game.clone(), before.settings),
                        "seed {seed}"
                    );
                }
                _ => {
                    let (event, worth_restoring) =
                        (random_event(&mut rng, &tab), tab.app.round.is_worth_restoring());
                    tab.send(event.clone());
                    let view = tab.view();
                    match event {
                        Event::Waited(_) | Event::Thought => may_move = Some("thinking"),
                        Event::Undo | Event::Retry => life.helped |= played(&tab) != game,
                        Event::Hint => life.helped |= view.hint.is_some(),
                        Event::Restore => life = offered.pop().unwrap_or(life),
                        Event::Linked(link) if link.ends_with("48") || link.ends_with("444") => {
                            assert_eq!(played(&tab), game)
                        }
                        Event::Choose { .. } if view.settings == before.settings => {}
                        Event::NewGame | Event::Choose { .. } | Event::Linked(_) => {
                            if worth_restoring && old_line != tab.app.round.line() {
                                offered.push(life);
                            }
                            life = Life { linked: matches!(event, Event::Linked(_)), ..Life::default() };
                        }
                        _ => {}
                    }
                }
            }
            assert_board_is_legal(&tab, seed);
            let (now, scores) = (played(&tab), tab.app.store.data().scores());
            if let Some(state) = may_move.filter(|_| now != game) {
                assert_eq!(
                    (now.first(game.moves().len()), now.moves().len()),
                    (game.clone(), game.moves().len() + 1)
                );
                assert_eq!(before.state, state, "seed {seed}");
                if state == "playing" {
                    offered.clear();
                    life.helped |= before.buttons.threats || before.buttons.verdicts;
                }
                if let Some(index) = Outcome::ALL.iter().position(|&known| Some(known) == now.outcome()) {
                    let counts = !life.ended && !life.linked;
                    tally[index] += u32::from(counts);
                    seen[usize::from(!counts)] += 1;
                    seen[2] +=
                        u32::from(counts && life.helped && state == "playing" && before.against_computer);
                    life.ended = true;
                }
            }
            assert_eq!(scores.tally.0, tally, "seed {seed}");
            if scores.records != records {
                assert!(!life.helped && !life.linked, "seed {seed}");
                seen[3] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&count| count >= 10), "{seen:?}");
}
