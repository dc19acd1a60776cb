//! Several players on one device.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::random_events::Deed;
use super::*;
use crate::player::Section;
use crate::storage::Store;

impl Tab {
    fn add_player(&mut self, name: &str) {
        self.send(Event::Players(players::Event::Add(name.to_owned())));
    }

    fn switch(&mut self, index: usize) {
        self.act(&format!("switch-player {}", self.view().players.rows[index].number));
    }

    /// With a star after the one who is playing.
    fn names(&self) -> String {
        let rows = self.view().players.rows;
        rows.iter()
            .map(|row| format!("{}{}", row.name, if row.is_playing { "*" } else { "" }))
            .collect::<Vec<_>>()
            .join(",")
    }
}

/// A device whose pages each have a seed of their own.
fn device(seed: u64) -> Tab {
    Tab::open(&Rc::new(Memory { seed: (seed * 1000).into(), ..Memory::default() }))
}

fn family() -> Tab {
    let mut tab = device(1);
    tab.send(named("Sara"));
    tab.add_player("Omar");
    tab
}

/// What is stored of the player with this number.
fn stored(memory: &Rc<Memory>, number: u32) -> Vec<Entry> {
    let mut player = Player::default();
    assert!(!Store::new(Rc::new(memory.clone()), number).load(&mut player));
    player.entries().cloned().collect()
}

#[test]
fn a_profile_of_the_release_becomes_the_first_player_whole_and_the_next_begins_with_nothing() {
    let memory = Rc::<Memory>::default();
    for (key, text) in crate::storage::EARLIER_KEYS.into_iter().zip(super::migration::RELEASED_PROFILE) {
        memory.write(key, text).unwrap();
    }
    let mut tab = Tab::open(&memory);
    let before = tab.view();
    assert!(before.progress.history.count > 0 && !before.friends.is_empty());
    tab.add_player("Lina");
    tab.reload();
    let (view, first) = (tab.view(), Tab::new().view());
    assert_eq!(
        (view.scores, view.progress, view.friends, view.finished),
        (first.scores, first.progress, first.friends, first.finished)
    );
    assert_eq!(view.puzzles, first.puzzles);
    tab.switch(0);
    let view = tab.view();
    assert_eq!((view.scores, view.progress, view.puzzles), (before.scores, before.progress, before.puzzles));
    assert_eq!((view.friends, view.finished, view.moves), (before.friends, before.finished, before.moves));
}

#[test]
fn a_name_is_any_short_text_and_an_empty_long_or_repeated_one_is_refused() {
    let mut tab = family();
    for (typed, cause) in
        [(" \u{200f}", "name-empty"), (" sara ", "name-taken"), (&"😀".repeat(21), "name-too-long 20")]
    {
        for event in [Event::Players(players::Event::Add(typed.to_owned())), named(typed)] {
            tab.send(event);
            assert_eq!(
                (tab.view().players.refusal, tab.names()),
                (Some(format!("players.{cause}")), "Sara,Omar*".to_owned())
            );
        }
    }
    let name = "👩\u{200d}🚀<b>علی\u{200c}رضا/❤\u{fe0f}";
    tab.send(named(name));
    tab.reload();
    assert_eq!((tab.names(), tab.offer()), (format!("Sara,{name}*"), Some("players.renamed".to_owned())));
    tab.exported();
    assert!(tab.others.iter().any(
        |it| matches!(it, Effect::SaveText { name: file, .. } if file.ends_with(&format!("{name}.txt")))
    ));
    tab.act("restore");
    assert_eq!(tab.names(), "Sara,Omar*");
}

#[test]
fn a_removed_player_comes_back_whole_until_the_offer_ends_and_is_then_erased() {
    let mut tab = family();
    tab.play_two(RED_WINS);
    let (number, record, mut other_tab) = (tab.app.records.number(), tab.record(), Tab::open(&tab.memory));
    tab.act("remove-player");
    tab.reload();
    other_tab.send(Event::StorageChanged);
    assert_eq!([tab.names(), other_tab.names()], ["Sara*", "Sara*"]);
    tab.act("restore");
    assert_eq!((tab.names().as_str(), tab.record()), ("Sara,Omar*", record));
    tab.act("remove-player");
    tab.act("remove-player");
    assert!(!stored(&tab.memory, number).is_empty());
    tab.act("dismiss");
    assert_eq!((tab.names().as_str(), stored(&tab.memory, number)), ("Sara*", Vec::new()));
    assert!(
        tab.memory.items.borrow().values().all(|text| !text.contains("4f6d6172")),
        "the name is still there"
    );
}

#[test]
fn with_a_full_storage_a_switch_loses_nothing() {
    let mut tab = family();
    tab.memory.full.set(true);
    tab.play_two(RED_WINS);
    tab.switch(0);
    assert!(tab.view().warning.is_some());
    tab.memory.full.set(false);
    tab.send(Event::StorageChanged);
    tab.reload();
    tab.switch(1);
    assert_eq!(tab.scores(), "1,0,0,");
}

#[test]
fn a_file_joins_its_own_player_or_becomes_a_new_one() {
    let (mut pupil, mut teacher) = (device(2), device(3));
    pupil.send(named("Sara"));
    pupil.play_two(RED_WINS);
    teacher.play_two(YELLOW_WINS);
    teacher.send(imported(&pupil.exported()));
    assert_eq!((teacher.names().as_str(), teacher.record()), ("tally.seat 1,Sara*", pupil.record()));

    pupil.play_two(RED_WINS);
    teacher.switch(0);
    teacher.send(imported(&pupil.exported()));
    assert_eq!((teacher.names().as_str(), teacher.scores().as_str()), ("tally.seat 1,Sara*", "2,0,0,"));

    let mut namesake = family();
    namesake.switch(0);
    let unnamed = "four-in-a-row-scores 1\nred 3\nend\n";
    [&namesake.exported(), unnamed, unnamed].into_iter().for_each(|file| teacher.send(imported(file)));
    assert_eq!(
        (teacher.names().as_str(), teacher.scores().as_str()),
        ("tally.seat 1,Sara,Sara 2,tally.seat 2*", "3,0,0,")
    );
    teacher.act("restore");
    teacher.switch(0);
    assert_eq!(
        (teacher.names().as_str(), teacher.scores().as_str()),
        ("tally.seat 1*,Sara,Sara 2", "0,1,0,")
    );
}

#[test]
fn two_named_players_have_their_own_score_whatever_the_colours_and_whoever_s_board_it_is() {
    let mut tab = family();
    tab.add_player("Lina");
    let pick = |tab: &mut Tab, name: &str| {
        tab.choose("mode", "two-players");
        let (value, ..) = tab.view().players.partners.into_iter().find(|it| it.1 == name).unwrap();
        tab.choose("partner", &value);
    };
    pick(&mut tab, "Omar");
    tab.act("alternate");
    for moves in [RED_WINS, YELLOW_WINS, YELLOW_WINS] {
        tab.press(moves);
        tab.reload();
        assert!(tab.view().status.starts_with("status.person-won"));
        tab.act("new-game");
    }
    assert_eq!(
        (tab.seats(), tab.view().status),
        (([2, 1], true), "status.person-turn \u{2068}Omar\u{2069}".to_owned())
    );
    for other in ["Sara", "players.guest"] {
        pick(&mut tab, other);
        assert_eq!(tab.seats().0, [0, 0]);
    }
    tab.switch(1);
    pick(&mut tab, "Lina");
    tab.press(RED_WINS);
    assert_eq!(
        (tab.seats().0, tab.view().seats.labels),
        ([2, 2], ["Omar", "Lina"].map(|it| format!("\u{2068}{it}\u{2069}")))
    );
}

#[test]
fn a_friend_s_reply_finds_the_player_who_waits_for_it_in_their_own_language() {
    let (mut tab, mut friend) = (family(), device(2));
    let open = |tab: &Tab, editions, address: &str| {
        let entry = HistoryEntry { address: address.to_owned(), board: String::new() };
        Tab::load_site(Site { editions, player: 0, ..tab.site.clone() }, &tab.memory, false, vec![entry], 0)
    };
    tab = open(&tab, "ar en", "");
    let reply = friend.reply_to(&tab.invite("4"), "3");
    let link = &reply[reply.find('#').unwrap()..];
    tab.switch(0);
    let english = open(&tab, "en ar", link);
    assert!(
        english.others.contains(&Effect::OpenEdition { code: "ar".to_owned(), address: link.to_owned() })
    );
    let arabic = open(&tab, "ar en", link);
    let view = arabic.view();
    assert_eq!((arabic.names().as_str(), view.moves.as_str(), view.waiting.0), ("Sara,Omar*", "43", 1));
    assert_eq!(view.friend.unwrap().link, None);
    // To open the other edition without a link is to choose it.
    open(&tab, "en ar", "#guide");
    assert_eq!(open(&tab, "en ar", link).moves(), "43");
}

#[test]
fn no_player_s_record_changes_while_another_plays() {
    let mut seen = BTreeMap::<&str, u32>::new();
    for seed in 1..=10 {
        let (mut rng, mut adviser, mut first) = (Rng::with_seed(seed), Computer::new(seed), device(seed));
        ["Omar", "Lina"].into_iter().for_each(|name| first.add_player(name));
        let (memory, numbers) =
            (first.memory.clone(), first.view().players.rows.iter().map(|it| it.number).collect::<Vec<_>>());
        let (mut tabs, mut files, mut front) = ([first, Tab::open(&memory)], Vec::<(u32, String)>::new(), 0);
        for _ in 0..500 {
            front ^= usize::from(rng.u8(..15) == 0);
            let are_apart = tabs[0].app.records.number() != tabs[1].app.records.number();
            let tab = &mut tabs[front];
            let (was_playing, is_half_done) = (tab.app.records.number(), tab.activity().is_half_done());
            let before: Vec<_> = numbers.iter().map(|&number| stored(&memory, number)).collect();
            let (case, playing) = match rng.u8(..100) {
                0..5 => {
                    let index = rng.usize(..3);
                    tab.switch(index);
                    (if is_half_done { "switch in mid-game" } else { "switch" }, numbers[index])
                }
                5..7 => {
                    files.push((was_playing, tab.exported()));
                    ("export", was_playing)
                }
                7..10 if !files.is_empty() => {
                    let (owner, file) = rng.choice(&files).unwrap();
                    tab.send(imported(file));
                    (if *owner == was_playing { "own file" } else { "another's file" }, *owner)
                }
                _ => {
                    let deed = Deed::random(&mut rng, tab, &mut adviser);
                    if !matches!(deed, Deed::Send(Event::Files(_))) {
                        deed.happen(tab);
                    }
                    tab.send(Event::StorageChanged);
                    (if are_apart { "tabs on different players" } else { "tabs on one player" }, was_playing)
                }
            };
            *seen.entry(case).or_default() += 1;
            assert_eq!(
                (tab.app.records.number(), tab.view().players.rows.len()),
                (playing, 3),
                "seed {seed}: {case}"
            );
            for (&number, before) in numbers.iter().zip(before) {
                let after = stored(&memory, number);
                if number == playing {
                    assert!(tab.player().entries().eq(&after), "seed {seed}: {case}");
                    let games =
                        |entries: &[Entry]| entries.iter().filter(|it| it.section == Section::Game).count();
                    assert!((0..=1).contains(&(games(&after) - games(&before))), "seed {seed}: {case}");
                } else {
                    assert_eq!(after, before, "seed {seed}: {case}");
                }
            }
        }
    }
    assert!(seen.len() == 7 && seen.values().all(|&count| count >= 10), "{seen:?}");
}
