use fastrand::Rng;

use super::*;
use crate::ai::Opponent;

/// Few names and few stamps, so that entries often clash.
fn random_player(rng: &mut Rng) -> Player {
    let values: [(Section, &[&str]); 4] = [
        (
            Section::Game,
            &["", "07rrTLM 1 unaided - 1514171", "07ry-LM 1 helped - 67275737", "00yrT-- 2 unaided - -"],
        ),
        (Section::EarlierTally, &["", "3 4 1 0 0 0", "5 4 1 3 4 1"]),
        (Section::EarlierLadder, &["", "1 2 3", "2 2 3"]),
        (Section::Setting, &["", "on", "off"]),
    ];
    let mut player = Player::default();
    for _ in 0..rng.usize(..12) {
        let (section, values) = rng.choice(values).unwrap();
        let entry = Entry::new(section, &format!("7/{}", rng.u8(..3)), rng.choice(values).unwrap());
        player.merge([Entry { stamp: rng.u64(..3), ..entry }]);
    }
    player
}

fn merged(one: &Player, other: &Player) -> Player {
    let mut both = one.clone();
    both.merge(other.entries().cloned());
    both
}

/// The entries, and all that is derived from them step by step.
fn state(player: &Player) -> impl PartialEq + std::fmt::Debug + use<> {
    let ladder: Vec<_> = Opponent::all().map(|opponent| player.results(opponent)).collect();
    let entries: Vec<_> = player.entries().cloned().collect();
    (entries, player.tally(), player.seat_wins(), ladder, player.past_game_count())
}

#[test]
fn merge_is_commutative_associative_and_idempotent() {
    for seed in 0..2000 {
        let mut rng = Rng::with_seed(seed);
        let [a, b, c] = [(); 3].map(|()| random_player(&mut rng));
        assert_eq!(state(&merged(&a, &b)), state(&merged(&b, &a)), "seed {seed}");
        assert_eq!(state(&merged(&merged(&a, &b), &c)), state(&merged(&a, &merged(&b, &c))), "seed {seed}");
        assert_eq!(state(&merged(&a, &a)), state(&a), "seed {seed}");
        assert_eq!(state(&merged(&Player::default(), &a)), state(&a), "seed {seed}");
        assert!(
            b.entries()
                .all(|entry| merged(&a, &b).entry(entry.section, &entry.name).unwrap().stamp >= entry.stamp)
        );
    }
}
