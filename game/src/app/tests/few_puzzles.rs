//! A site with one puzzle, or none.

use super::*;

const ONLY: &str = "44443521134";

fn site(puzzles: &str, memory: &Rc<Memory>, address: &str) -> Tab {
    let entry = HistoryEntry { address: address.to_owned(), board: String::new() };
    Tab::load_with(puzzles, memory, false, vec![entry], 0)
}

#[test]
fn the_only_puzzle_is_every_day_s_and_follows_itself_from_its_start() {
    let mut tab = site(&format!("bd{ONLY}"), &Rc::default(), "");
    tab.act("puzzle 1");
    assert_eq!(tab.view().attempt, None);
    for day in [0, 1, 20_000] {
        tab.set_day(day);
        tab.act("daily-puzzle");
        assert_eq!(tab.moves(), ONLY);
    }
    tab.play_on_like(Level::Perfect, 1);
    assert_eq!(tab.view().puzzles.counts[..2], [(0, 0), (1, 1)]);
    for _ in ["solved", "half done"] {
        tab.act("next-puzzle");
        assert_eq!((tab.moves().as_str(), tab.view().attempt.unwrap().state), (ONLY, "open"));
        tab.press("7");
        tab.let_computer_reply();
    }
}

#[test]
fn with_none_their_addresses_and_a_stored_one_show_the_player_s_game() {
    let mut other = Tab::two_players(&Rc::default());
    other.press("12");
    other.act("puzzle 3");
    let address = other.view().address;
    other.press("7");
    for address in ["", "#/puzzles", &address] {
        let mut tab =
            site("", &Rc::new(Memory { items: other.memory.items.clone(), ..Memory::default() }), address);
        for action in ["dismiss", "daily-puzzle", "resume-puzzle", "next-puzzle"] {
            tab.act(action);
            let view = tab.view();
            assert_eq!((view.navigation.screen, view.play.activity, &*view.moves), ("play", "game", "12"));
        }
    }
}
