//! A player who has the accessibility tree and a keyboard, and neither hooks nor shortcuts.

use game::{Computer, Game, LONGEST_PUZZLE, Level, Solver};
use serde_json::{Value, json};
use tests::{EDITIONS, Shared, built, wait_until};

use crate::access::{name, property, tree, with_role};
use crate::chromium;

/// The words that this player knows.
struct Words {
    column: &'static str,
    /// Red, then yellow.
    discs: [&'static str; 2],
    reply: &'static str,
    hint: &'static str,
    /// What each of its three steps says.
    hints: [&'static str; 3],
    review: &'static str,
    lesson: &'static str,
    /// The lesson's buttons, and what follows each: show, done, try, and the better move.
    show: [&'static str; 2],
    done: &'static str,
    attempt: [&'static str; 3],
    better: [&'static str; 2],
    /// One of these is said of the better move, when it is played.
    accepted: [&'static str; 2],
    retry: &'static str,
    puzzles: &'static str,
    kinds: &'static str,
    puzzle: &'static str,
    solved: &'static str,
}

const ARABIC: Words = Words {
    column: "العمود ",
    discs: ["أحمر", "أصفر"],
    reply: "الكمبيوتر في العمود ",
    hint: "تلميح",
    hints: ["ابحث عن نقلة", "الخانات المحدّدة", "يضمن الفوز"],
    review: "مراجعة المباراة",
    lesson: "درس المباراة",
    show: ["أرني كيف", "ويفوز"],
    done: "تم",
    attempt: ["سأجرّب بنفسي", "اختر عمودًا", "لا ينفع"],
    better: ["النقلة الأفضل", "الأفضل: العمود "],
    accepted: ["يتجنّب الخطأ", "يضمن الفوز."],
    retry: "العب من هنا",
    puzzles: "ألغاز",
    kinds: "اختر نوع",
    puzzle: "الفوز في نقلتين",
    solved: "حللتَ اللغز",
};

const ENGLISH: Words = Words {
    column: "Column ",
    discs: ["red", "yellow"],
    reply: "The computer played column ",
    hint: "Hint",
    hints: ["Start building", "ringed cells", "keeps the win"],
    review: "Review",
    lesson: "The lesson",
    show: ["Show me", "and wins"],
    done: "Done",
    attempt: ["Let me try", "Choose a column", "Not column"],
    better: ["Better move", "Better: Column "],
    accepted: ["avoids the mistake", "wins."],
    retry: "Play from here",
    puzzles: "Puzzles",
    kinds: "Choose a kind",
    puzzle: "Win in 2 moves",
    solved: "puzzle solved",
};

struct Player {
    browser: Shared,
    words: Words,
}

impl Player {
    /// The role and the name of what has the focus.
    fn focus(&self) -> (String, String) {
        // One node costs far less than the whole tree.
        let element = self.browser.cdp("Runtime.evaluate", json!({ "expression": "document.activeElement" }));
        let asked = json!({ "objectId": element["result"]["objectId"], "fetchRelatives": false });
        let node = &self.browser.cdp("Accessibility.getPartialAXTree", asked)["nodes"][0];
        (node["role"]["value"].as_str().unwrap().to_owned(), name(node).to_owned())
    }

    /// What is in the live region.
    fn heard(&self) -> String {
        fn text(tree: &[Value], node: &Value) -> String {
            if node["role"]["value"] == "StaticText" {
                return format!("{} ", name(node));
            }
            let children = tree.iter().filter(|child| child["parentId"] == node["nodeId"]);
            children.map(|child| text(tree, child)).collect()
        }
        let tree = tree(&self.browser);
        text(&tree, tree.iter().find(|node| property(node, "live").is_some()).unwrap())
    }

    fn hear(&self, words: &str) -> String {
        wait_until(words, || self.heard().contains(words));
        self.heard()
    }

    /// Goes by Tab, or Shift and Tab, to the control whose name has these words.
    fn go_to(&self, words: &str, is_back: bool) {
        let is_there = |_| {
            self.focus().1.contains(words) || {
                self.browser.key_with("Tab", json!({ "modifiers": if is_back { 8 } else { 0 } }));
                false
            }
        };
        assert!((0..40).any(is_there), "Tab does not lead to {words}");
    }

    fn drop_in(&self, column: u8) {
        self.go_to(self.words.column, true);
        self.browser.key("Home");
        (1..column).for_each(|_| self.browser.key("ArrowRight"));
        assert!(self.focus().1.starts_with(&format!("{}{column}", self.words.column)));
        self.browser.key("Enter");
    }

    /// Some game that leads to the discs which the columns' names list.
    fn board(&self) -> Game {
        let tree = tree(&self.browser);
        let names = with_role(&tree, "button")
            .into_iter()
            .map(name)
            .filter(|name| name.starts_with(self.words.column));
        let stack = |name: &str| {
            let discs = name.split('.').next().unwrap().rsplit(": ").next().unwrap();
            let side = |word: &str| self.words.discs.iter().position(|disc| word.starts_with(disc));
            discs.split_whitespace().filter_map(side).collect()
        };
        let mut stacks: Vec<Vec<usize>> = names.map(stack).collect();
        moves_to(&mut stacks).expect("no game leads to this board").parse().unwrap()
    }
}

/// Takes the discs off from the top, a colour at a time.
fn moves_to(stacks: &mut [Vec<usize>]) -> Option<String> {
    let Some(last) = stacks.iter().map(Vec::len).sum::<usize>().checked_sub(1) else {
        return Some(String::new());
    };
    (0..7).find_map(|index| {
        let disc = stacks[index].pop_if(|disc| *disc == last % 2)?;
        let before = moves_to(stacks);
        stacks[index].push(disc);
        Some(format!("{}{}", before?, index + 1))
    })
}

/// Watches the punishment, repeats the mistake, has the better move revealed, and plays that.
fn study_lesson(player: &Player, moves: &str) {
    let (browser, words) = (&player.browser, &player.words);
    let mistake = moves.as_bytes()[player.board().to_string().len() - 1] - b'0';
    let press = |name: &str, is_back: bool| {
        player.go_to(name, is_back);
        browser.key("Enter");
    };
    press(words.show[0], false);
    player.hear(words.show[1]);
    assert!(player.board().result().is_some());
    press(words.done, false);
    wait_until("the focus", || player.focus().1 == words.attempt[0]);

    press(words.attempt[0], false);
    player.hear(words.attempt[1]);
    player.drop_in(mistake);
    player.hear(words.attempt[2]);
    press(words.better[0], false);
    let better = player.hear(words.better[1]).split_once(words.better[1]).unwrap().1.as_bytes()[0] - b'0';
    wait_until("the focus", || player.focus().1 == words.retry);
    player.drop_in(better);
    wait_until("the verdict", || {
        words.accepted.iter().any(|verdict| player.heard().contains(&format!("{better} {verdict}")))
    });
}

fn play_everything(page: &str, words: Words) {
    let player = Player { browser: chromium(), words };
    let (browser, words) = (&player.browser, &player.words);
    browser.keep_still();
    browser.open(&built().address_of(page));
    player.go_to(words.hint, false);
    let [nudge, place, whole] = words.hints.map(|step| {
        browser.key("Enter");
        player.hear(step).replace(|letter: char| !letter.is_ascii_digit(), "")
    });
    assert!(
        nudge.is_empty() && place.len() == 3 && place.contains('4') && whole == "4",
        "{nudge} {place} {whole}"
    );

    let (mut moves, mut adviser) = (String::new(), Computer::new(2));
    while let Some(column) = adviser.choose(Level::Easy, &moves.parse().unwrap()) {
        player.drop_in(column.number());
        moves += &column.number().to_string();
        if moves.parse::<Game>().unwrap().result().is_none() {
            moves += &player.hear(words.reply).split_once(words.reply).unwrap().1[..1];
        }
    }
    assert_eq!(player.board().shape(), moves.parse::<Game>().unwrap().shape());
    player.hear(words.review);

    player.go_to(words.review, false);
    browser.key("Enter");
    let lesson = player.hear(words.lesson);
    assert_eq!(player.focus().0, "slider");
    study_lesson(&player, &moves);
    player.go_to(words.retry, false);
    browser.key("Home");
    assert!(player.heard() != lesson && player.board().to_string() == moves[..1]);
    browser.key("Escape");

    player.go_to(words.puzzles, true);
    browser.key("Enter");
    assert_eq!(player.focus().0, "heading");
    player.go_to(words.kinds, false);
    browser.key("Enter");
    player.go_to(words.puzzle, false);
    browser.key("Enter");
    assert_eq!(player.focus().0, "region");
    player.go_to(words.column, false);
    for answer in [words.reply, words.solved] {
        player.drop_in(Solver::new().quickest_win(&player.board(), LONGEST_PUZZLE).unwrap().1[0].number());
        player.hear(answer);
    }
}

#[test]
fn a_game_a_hint_a_review_and_a_puzzle_in_arabic() {
    play_everything(EDITIONS[0].1, ARABIC);
}

#[test]
fn a_game_a_hint_a_review_and_a_puzzle_in_english() {
    play_everything(EDITIONS[1].1, ENGLISH);
}
