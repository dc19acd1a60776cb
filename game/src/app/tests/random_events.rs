use super::*;
use crate::rules::Outcome;

#[test]
fn random_events_keep_the_board_legal_and_count_each_game_once() {
    let mut finished = 0;
    for seed in 0..40 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let memory = Rc::default();
        let mut tab = Tab::open(&memory);
        let mut tally = [0; 3];
        for _ in 0..600 {
            let before = tab.view();
            let roll = rng.u8(..100);
            match roll {
                0..55 => tab.press(&rng.u8(1..=7).to_string()),
                55..80 => tab.let_computer_reply(),
                80..85 => drop(tab.app.think(rng.u32(1..50))),
                85..90 => tab.send(Event::Waited(rng.choice(tab.timers.clone()).unwrap_or(0))),
                90..93 => tab.send(Event::Thought),
                93..95 => tab.send(Event::Restore),
                95..97 => tab.send(Event::NewGame),
                97 => tab = Tab::open(&memory),
                _ => {
                    let choices = [
                        "mode computer",
                        "mode two-players",
                        "level easy",
                        "level medium",
                        "color red",
                        "color yellow",
                    ];
                    let (name, value) = rng.choice(choices).unwrap().split_once(' ').unwrap();
                    tab.choose(name, value);
                }
            }
            let view = tab.view();
            let outcome = game(&view.moves).outcome();
            if roll < 93 && view.moves != before.moves {
                assert_eq!(view.moves[..view.moves.len() - 1], before.moves, "seed {seed}");
                assert_eq!(before.state, if roll < 55 { "playing" } else { "thinking" }, "seed {seed}");
                if let Some(index) = Outcome::ALL.iter().position(|&known| Some(known) == outcome) {
                    tally[index] += 1;
                    finished += 1;
                }
            }
            let computer_s_turn =
                view.against_computer && !view.is_chosen("color", view.side.unwrap_or_default());
            let going_on = if computer_s_turn { "thinking" } else { "playing" };
            assert_eq!(view.state, outcome.map_or(going_on, Outcome::name), "seed {seed}");
            assert!(
                tab.scores().starts_with(&format!("{},{},{},", tally[0], tally[1], tally[2])),
                "seed {seed}"
            );
        }
    }
    assert!(finished > 100, "only {finished} games ended");
}
