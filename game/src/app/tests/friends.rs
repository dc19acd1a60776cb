//! Games with a friend by link, and two players who take turns to start.

use fastrand::Rng;

use super::*;
use crate::storage::FRIENDS_KEY;

const STORED: &str = include_str!("../../../../tests/data/friends-1.txt");
/// The next move in the second round of `STORED`.
const LINK: &str = "#play=4453&game=4242-1-0-1-4f6d6172-25982";

/// A browser of its own, with a game of the player's own under way.
fn device(seed: u64) -> Tab {
    let memory = Memory::holding("four-in-a-row 4\ngame 12 2 computer easy red 1\nlast-game 1\n");
    memory.seed.set(seed * 1000);
    Tab::open(&memory)
}

impl Tab {
    /// Gives the message.
    fn send_move(&mut self) -> String {
        self.send(Event::Friends(FriendsEvent::Share(Some("https://e.org/en/".to_owned()))));
        self.send(Event::Friends(FriendsEvent::Sent));
        self.shared.take().unwrap()
    }

    pub(super) fn reply_to(&mut self, message: &str, column: &str) -> String {
        self.open_link(message);
        self.press(column);
        self.send_move()
    }

    /// In a new page, as a chat program does. Gives the value of the `data-link` hook.
    fn open_link(&mut self, message: &str) -> Option<&'static str> {
        *self = Self::open_at(&self.memory, &message[message.find('#').unwrap()..]);
        self.view().friend.unwrap().link
    }

    fn turn(&self) -> &'static str {
        self.view().friend.unwrap().turn.name()
    }

    pub(super) fn invite(&mut self, column: &str) -> String {
        self.act("invite");
        self.press(column);
        self.send_move()
    }

    fn assert_own_game_is_untouched(&mut self) {
        self.act("own-game");
        assert_eq!((self.moves().as_str(), self.scores().as_str(), self.offer()), ("12", "0,0,0,", None));
    }
}

#[test]
fn the_friend_is_greeted_plays_only_their_own_colour_with_no_help_and_can_undo_until_it_is_sent() {
    let (mut host, mut guest) = (device(1), device(2));
    host.send(named("Sara"));
    host.act("invite");
    assert_eq!(host.view().friend.unwrap().send, None);
    host.press("345");
    assert_eq!((host.moves().as_str(), host.turn()), ("3", "unsent"));
    host.act("undo");
    host.press("4");
    let message = host.send_move();
    assert!(message.starts_with("friend.message-invitation\nhttps://e.org/en/#play=4&game="), "{message}");
    host.act("undo");
    assert_eq!((host.moves().as_str(), host.turn()), ("4", "friend"));

    ["threats", "verdicts"].into_iter().for_each(|switch| guest.act(switch));
    assert_eq!(guest.open_link(&message), None);
    assert_eq!(guest.spoken, ["friend.played 4 1", "friend.greeting \u{2068}Sara\u{2069} coach.yellow"]);
    assert!(guest.others.contains(&Effect::DropLastDisc));
    for action in ["undo", "hint", "nudge", "send-move"] {
        guest.act(action);
    }
    guest.finish_thinking();
    let view = guest.view();
    assert!(
        view.moves == "4" && view.play.hint.is_none() && view.columns.iter().all(|it| it.verdict.is_none())
    );
    assert_eq!((guest.shared.take(), view.alert.as_deref()), (None, Some("friend.nothing-to-send")));
    guest.press("55");
    guest.reload();
    assert_eq!((guest.moves().as_str(), guest.turn(), guest.offer()), ("45", "unsent", None));
    host.assert_own_game_is_untouched();
}

#[test]
fn a_link_that_is_old_repeated_forked_cut_or_one_s_own_is_told_and_changes_nothing() {
    let (mut host, mut guest) = (device(1), device(2));
    let first = host.invite("4");
    let second = guest.reply_to(&first, "4");
    let third = host.reply_to(&second, "5");
    let (fourth, forked) = (guest.reply_to(&third, "5"), device(3).reply_to(&third, "7"));
    host.open_link(&fourth);
    host.press("1");
    let stored = host.player().friend_games();
    for (message, told) in
        [(&fourth, "repeated"), (&second, "old"), (&forked, "forked"), (&first, "own"), (&third, "own")]
    {
        assert_eq!((host.open_link(message), host.moves().as_str()), (Some(told), "44551"));
        assert!(host.spoken[0].starts_with(&format!("friend.link-{told}")));
    }
    let link = &fourth[fourth.find('#').unwrap()..];
    let damaged = (link.find('&').unwrap() + 2..link.len()).map(|end| link[..end].to_owned());
    for cut in damaged.chain([link.replace("4455", "4456")]) {
        host.visit(&cut);
        assert_eq!(host.view().alert.as_deref(), Some("share.bad-link friend.link-cut"), "{cut}");
    }
    assert_eq!(host.player().friend_games(), stored);

    host.act(&format!("remove-game {}", host.view().friends[0].address));
    assert_eq!((host.view().friends.len(), host.offer().as_deref()), (0, Some("friend.removed")));
    host.reload();
    host.act("restore");
    assert_eq!(host.player().friend_games(), stored[1..], "only the answered invitation is gone");
}

#[test]
fn it_goes_on_by_pasted_text_and_in_a_browser_that_has_nothing_or_only_one_s_own_link() {
    let (mut host, mut in_chat) = (device(1), device(4));
    host.act("invite");
    host.press("4");
    host.act("send-move");
    let first = host.shared.take().unwrap();
    assert!(first.contains("friend.message-paste\n#play=4&"));
    in_chat.open_link(&first);
    let mut guest = device(2);
    guest.send(pasted(&format!("[1:05] «{}». 1 2", first.replace('\n', " "))));
    guest.press("3");
    let third = in_chat.reply_to(&guest.send_move(), "4");
    let fifth = host.reply_to(&device(3).reply_to(&third, "3"), "4");
    assert_eq!((guest.open_link(&fifth), guest.moves().as_str(), guest.turn()), (None, "43434", "own"));
}

#[test]
fn a_name_is_short_text_that_cannot_reorder_the_words_around_it() {
    for (typed, shown) in [
        ("  علی\u{200c}رضا\n", "علی\u{200c}رضا"),
        ("\u{2069}\u{202e}<b>\u{2029}x&game=1\0", "<b> x&game=1"),
        (&"😀".repeat(20), &"😀".repeat(20)),
    ] {
        let (mut host, mut guest) = (device(1), device(2));
        host.send(named(typed));
        guest.open_link(&host.invite("4"));
        assert_eq!(guest.view().friends[0].name, format!("\u{2068}{shown}\u{2069}"));
    }
}

#[test]
fn the_fixture_opens_whole_and_its_link_is_read_and_written_as_it_always_was() {
    let mut tab = device(1);
    tab.memory.write(FRIENDS_KEY, STORED).unwrap();
    tab.reload();
    let turns: Vec<_> = tab.view().friends.into_iter().map(|row| (row.address, row.turn.name())).collect();
    assert_eq!(turns, [("#/friend/77-0".to_owned(), "own"), ("#/friend/4242-1".to_owned(), "unsent")]);
    assert_eq!((tab.open_link(LINK), tab.view().players.own_name.as_str()), (None, "سارة"));
    assert_eq!(tab.view().friend.unwrap().text, "friend.move-then-send. friend.score 0 1");
    tab.reload();
    assert_eq!((tab.moves().as_str(), tab.memory.item(FRIENDS_KEY).as_deref()), ("4453", Some(STORED)));
}

#[test]
fn a_review_s_retry_leaves_the_game_as_it_ended() {
    let mut tab = device(1);
    tab.memory.write(FRIENDS_KEY, STORED).unwrap();
    tab.visit("#/friend/4242-0/review");
    let stored = tab.player().friend_games();
    tab.send(step(Step::To(6)));
    tab.act("review-retry");
    tab.press("1");
    assert_eq!((tab.moves().as_str(), tab.player().friend_games()), ("151411", stored));
}

#[test]
fn a_move_is_unsent_until_the_sheet_or_the_clipboard_has_taken_it() {
    for done in [FriendsEvent::Sent, FriendsEvent::Copied] {
        let mut host = device(1);
        host.act("invite");
        host.press("4");
        host.act("send-move");
        assert!(
            matches!(host.view().sharing, SharingView::Outgoing { advice, .. } if advice == "friend.send-file-too")
        );
        host.act("undo");
        host.press("5");
        host.send(Event::Friends(done.clone()));
        assert_eq!((host.moves().as_str(), host.turn()), ("5", "unsent"));
        host.act("send-move");
        host.send(Event::Friends(done));
        assert_eq!(host.turn(), "friend");
    }
}

#[test]
fn of_several_pasted_messages_the_newest_is_taken_and_each_wrong_text_has_its_cause() {
    let (mut host, mut guest) = (device(1), device(2));
    let first = host.invite("4");
    let second = guest.reply_to(&first, "4");
    let third = host.reply_to(&second, "5");
    let fourth = guest.reply_to(&third, "5");

    let cut = &fourth[..fourth.find("&game").unwrap()];
    for (text, cause) in [
        ("I have moved. Your turn:", "share.no-moves"),
        ("12:30 هذه نقلتي", "share.no-moves"),
        (cut, "friend.link-cut"),
    ] {
        host.send(pasted(text));
        assert_eq!(host.view().sharing, SharingView::Incoming { error: Some(cause.to_owned()) });
    }
    for (address, cause) in [("#play=4455", "friend.maybe-cut"), ("#/friend/5-0", "friend.no-such-game")] {
        host.visit(address);
        assert_eq!(host.view().alert.as_deref(), Some(cause));
    }
    for chat in [[&second, &fourth, &third], [&fourth, &third, &second]] {
        let mut other_browser = device(3);
        other_browser.send(pasted(&chat.map(String::as_str).join("\n")));
        assert_eq!(other_browser.moves(), "4455");
    }
}

#[test]
fn both_asking_for_a_rematch_gives_one_and_no_complaint() {
    let mut tabs = [device(1), device(2)];
    let mut message = tabs[0].invite("1");
    for (index, column) in (1..).zip(RED_WINS[1..].chars()) {
        message = tabs[index % 2].reply_to(&message, &column.to_string());
    }
    let [host, guest] = &mut tabs;
    guest.open_link(&message);
    host.act("rematch");
    guest.act("rematch");
    guest.press("4");
    let (asked, moved) = (host.send_move(), guest.send_move());
    assert_eq!((guest.open_link(&asked), host.open_link(&moved)), (None, None));
    assert!(tabs.iter().all(|tab| tab.moves() == "4" && tab.view().friends.len() == 1));
}

/// The host sends one invitation to two guests, and plays three rounds with each. The first guest also goes on with
/// a game whose link the release wrote. Every message that was ever sent may come at any time, to either side.
#[test]
fn with_links_late_twice_cancelled_out_of_order_and_to_the_wrong_side_both_boards_end_alike() {
    let (mut notices, mut cancelled, mut both_asked) = (std::collections::BTreeSet::new(), 0, 0);
    for seed in 0..5 {
        let (mut rng, mut tabs) = (Rng::with_seed(seed), [device(1), device(2), device(3)]);
        let invitation = tabs[0].invite("4");
        let replies = [1, 2].map(|guest| tabs[guest].reply_to(&invitation, "4"));
        let mut chats = replies.map(|reply| vec![invitation.clone(), reply]);
        let resumed = tabs[1].reply_to(LINK, "1");
        tabs[0].reply_to(&resumed, "1");
        chats[0].extend([LINK.to_owned(), resumed, tabs[0].send_move()]);
        // For each round, by its address, the moves that have been sent and the guest who plays it.
        let mut sent = std::collections::BTreeMap::<String, (String, usize)>::new();
        let is_done = |(tab, series): (&Tab, usize)| {
            let rows = tab.view().friends;
            rows.len() == series
                && rows.iter().all(|row| row.turn.name() == "over" && row.address.ends_with("-2"))
        };
        for step in 0.. {
            assert!(step < 20_000, "seed {seed} never ends");
            if step % 20 == 0 && tabs.iter().zip([3, 2, 1]).all(is_done) {
                break;
            }
            let guest = rng.usize(1..=2);
            let (tab, chat) = (&mut tabs[guest * rng.usize(..2)], &mut chats[guest - 1]);
            let from = if rng.u8(..4) > 0 { chat.len().saturating_sub(4) } else { 1 };
            let message = &chat[rng.usize(from.max(1)..chat.len())];
            notices.extend(tab.open_link(message));
            if tab.turn() == "over" && !tab.view().address.ends_with("-2") {
                both_asked += u32::from(sent.keys().any(|it| {
                    it[..it.len() - 1] == tab.view().address[..tab.view().address.len() - 1]
                        && *it > tab.view().address
                }));
                tab.act("rematch");
            }
            while tab.turn() == "own" && rng.u8(..4) > 0 {
                tab.press(&rng.u8(1..=7).to_string());
                if rng.u8(..5) == 0 {
                    tab.act("send-move");
                    cancelled += u32::from(tab.turn() == "unsent");
                    tab.act("undo");
                }
            }
            if tab.turn() == "unsent" && rng.u8(..4) > 0 {
                chat.push(tab.send_move());
                let (earlier, _) = sent.entry(tab.view().address).or_insert((String::new(), guest));
                assert!(
                    tab.moves().starts_with(earlier.as_str()) || tab.moves().is_empty(),
                    "a move was lost"
                );
                *earlier = tab.moves().max(earlier.clone());
            }
        }
        assert_eq!(sent.len(), 8);
        for (address, (moves, guest)) in &sent {
            let [one, other] = [0, *guest].map(|index| {
                let tab = &mut tabs[index];
                tab.follow(address);
                assert_eq!((&tab.moves(), tab.turn()), (moves, "over"));
                tab.activity().friend().unwrap().clone()
            });
            let series = sent.iter().filter(|(earlier, _)| {
                earlier[..earlier.len() - 1] == address[..address.len() - 1] && *earlier < address
            });
            let won = series.filter(|(_, (moves, _))| game(moves).result() != Some("draw")).count();
            let won = won + usize::from(address.contains("/4242-"));
            assert!(
                one.color != other.color
                    && one.wins == other.wins
                    && one.wins.iter().sum::<u32>() as usize == won
            );
        }
        // The invitation itself leads each of them to a game that has answered it.
        assert_eq!(tabs.each_mut().map(|tab| tab.open_link(&invitation)), ["own", "old", "old"].map(Some));
        tabs.iter_mut().for_each(Tab::assert_own_game_is_untouched);
    }
    assert_eq!(Vec::from_iter(notices), ["old", "own", "repeated"]);
    assert!(cancelled > 10 && both_asked > 10, "{cancelled} {both_asked}");
}

#[test]
fn two_players_take_turns_to_start_and_the_tally_still_counts_colours() {
    let mut tab = Tab::two_players(&Rc::default());
    tab.act("alternate");
    for (moves, starter) in [(RED_WINS, 1), ("44", 2), (RED_WINS, 2), (DRAW, 1), ("", 2)] {
        tab.reload();
        assert_eq!(tab.view().status, format!("status.seat-turn {starter} coach.red"));
        tab.press(moves);
        assert_eq!(tab.view().status == format!("status.seat-won {starter} coach.red"), moves == RED_WINS);
        tab.act("new-game");
    }
    assert_eq!((tab.scores().as_str(), tab.seats()), ("2,0,1,", ([1, 1], true)));
}

#[test]
fn each_of_two_players_has_their_wins_whatever_their_colour_and_there_is_no_record() {
    let mut tab = Tab::new();
    tab.finish_as(7, "red", RED_WINS);
    assert_eq!((tab.scores().as_str(), tab.seats()), ("1,0,0,4", ([0, 0], false)));
    tab.act("alternate");
    tab.play_two("1212121");
    tab.play_two("12121232");
    tab.reload();
    assert_eq!((tab.scores().as_str(), tab.seats()), ("2,1,0,", ([2, 0], true)));
    tab.act("reset-tally");
    assert_eq!(tab.view().seats.wins, [0, 0]);
}
