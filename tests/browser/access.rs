//! What a screen reader is given.

use game::Level;
use serde_json::{Value, json};
use tests::{Browser, words};

use crate::{RED_WINS, two_players};

pub(crate) fn tree(browser: &Browser) -> Vec<Value> {
    let nodes = browser.cdp("Accessibility.getFullAXTree", json!({}))["nodes"].take();
    nodes.as_array().unwrap().iter().filter(|node| node["ignored"] == false).cloned().collect()
}

pub(crate) fn name(node: &Value) -> &str {
    node["name"]["value"].as_str().unwrap_or_default().trim()
}

pub(crate) fn property<'a>(node: &'a Value, name: &str) -> Option<&'a Value> {
    Some(&node["properties"].as_array()?.iter().find(|property| property["name"] == name)?["value"]["value"])
}

pub(crate) fn with_role<'a>(tree: &'a [Value], role: &str) -> Vec<&'a Value> {
    tree.iter().filter(|node| node["role"]["value"] == role).collect()
}

#[test]
fn each_column_is_a_button_named_with_its_room_and_its_discs() {
    let tree = tree(&two_players("4444111111222223"));
    let [toolbar] = with_role(&tree, "toolbar")[..] else { panic!("there must be one toolbar") };
    let child = |id: &Value| tree.iter().find(|node| node["nodeId"] == *id);
    let columns: Vec<_> = toolbar["childIds"].as_array().unwrap().iter().filter_map(child).collect();
    assert!(columns.len() == 7 && columns.iter().all(|node| node["role"]["value"] == "button"));
    assert_eq!(
        columns[..5].iter().map(|node| name(node)).collect::<Vec<_>>(),
        [
            "العمود 1، ممتلئ، أقراصه من الأسفل إلى الأعلى: أحمر، أصفر، أحمر، أصفر، أحمر، أصفر",
            "العمود 2، فيه خانة فارغة واحدة، أقراصه من الأسفل إلى الأعلى: أحمر، أصفر، أحمر، أصفر، أحمر",
            "العمود 3، فيه 5 خانات فارغة، أقراصه من الأسفل إلى الأعلى: أصفر",
            "العمود 4، فيه خانتان فارغتان، أقراصه من الأسفل إلى الأعلى: أحمر، أصفر، أحمر، أصفر",
            "العمود 5، فيه 6 خانات فارغة، ولا أقراص فيه",
        ]
    );
    assert_eq!([0, 1].map(|index| property(columns[index], "disabled")), [Some(&json!(true)), None]);
    assert_eq!(property(columns[0], "focusable"), Some(&json!(true)));
}

#[test]
fn the_controls_and_pages_have_their_names() {
    let browser = Browser::with_game();
    let has = |role, names: &[&str]| {
        let tree = tree(&browser);
        let found: Vec<_> = with_role(&tree, role).into_iter().map(name).collect();
        assert!(names.iter().all(|name| found.contains(name)), "{role}: {found:?}");
        assert!(!found.contains(&""), "a {role} has no name");
    };
    has("button", &["لعبة جديدة", "تراجع", "تلميح"]);
    has("term", &["فوز الأحمر", "فوز الأصفر", "تعادل", "أسرع فوز"]);
    let screens = ["screens.play", "screens.learn", "puzzle.puzzles", "screens.progress"];
    has("link", &screens.map(|key| words("ar", key)).each_ref().map(String::as_str));
    browser.reach("[data-action=save-copy]");
    has(
        "radio",
        &["ضد الكمبيوتر", "لاعبان", "سهل القطة", "متوسط الغزال", "صعب الجمل", "مثالي الصقر", "الأحمر", "الأصفر"],
    );
    has("button", &[&words("ar", "files.save-copy")]);
    has("group", &["النمط", "الصعوبة", "تلعب بـ"]);
    browser.go("progress");
    has("button", &["تصفير النتيجة"]);
    for (page, title) in [
        ("#how-to-play", "طريقة اللعب"),
        ("#keyboard", "التحكم بلوحة المفاتيح"),
        ("#how-it-thinks", "كيف يفكر الكمبيوتر؟"),
        ("#strategy", "نصائح استراتيجية"),
    ] {
        browser.reach(page);
        has("heading", &["أربعة في صف", title]);
        let headings = browser.count(&format!("h1, {page} :is(h2, h3, h4)"));
        assert_eq!(with_role(&tree(&browser), "heading").len() as u64, headings, "{page}");
    }
    let tree = tree(&browser);
    let live: Vec<_> = tree.iter().filter_map(|node| property(node, "live")).collect();
    assert_eq!(live, ["polite"]);
    assert_eq!(browser.string("document.documentElement.lang + document.dir"), "arrtl");
}

#[test]
fn the_computer_is_heard_each_time_it_answers_in_one_column() {
    let browser = Browser::with_game();
    let mut heard = Vec::new();
    browser.play_out(Level::Easy, 1, |key| {
        browser.key(&key.to_string());
        browser.await_reply();
        let reply = browser.moves().pop().unwrap();
        let spoken = browser.text("#spoken");
        assert!(spoken.starts_with(&format!("لعبتَ في العمود {key}")), "the player's move is gone: {spoken}");
        assert!(spoken.contains(&format!("الكمبيوتر في العمود {reply}")), "{spoken}");
        heard.push((reply, browser.text("#spoken > :last-child")));
    });
    let same_column: Vec<_> = heard.windows(2).filter(|pair| pair[0].0 == pair[1].0).collect();
    assert!(!same_column.is_empty() && same_column.iter().all(|pair| pair[0].1 != pair[1].1), "{heard:?}");
}

#[test]
fn the_result_is_spoken_with_the_last_move() {
    assert!(two_players(RED_WINS).text("#spoken").contains("الأحمر في العمود 1، الصف 4. فاز الأحمر!"));
}

#[test]
fn with_reduced_motion_nothing_moves_and_the_computer_still_replies() {
    let browser = Browser::with_game();
    browser.keep_still();
    assert_eq!(browser.eval("($('[data-column]').click(), document.getAnimations().length)"), 0);
    browser.await_reply();
    assert_eq!(browser.moves().len(), 2);
}
