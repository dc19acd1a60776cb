//! Several players on one device.

use std::fs;

use tempfile::TempDir;
use tests::{Browser, Visit, words};

use crate::layout::is_in_view;
use crate::{RED_WINS, assert_quiet};

const NAME: &str = "<b>علی\u{200c}رضا 👩\u{200d}🚀";

/// With a star after the one who is playing.
fn names(browser: &Browser) -> String {
    browser.string(
        "$$('[data-action=switch-player]').map(it => it.textContent + (it.ariaCurrent ? '*' : '')).join()",
    )
}

in_chromium!(a_second_player_is_added_by_keyboard_and_each_tab_keeps_its_own);
fn a_second_player_is_added_by_keyboard_and_each_tab_keeps_its_own(browser: &Visit) {
    browser.as_phone();
    browser.play_two(RED_WINS);
    browser.click("[name=player-name]");
    assert!(!browser.shows(".players") && !browser.shows("[data-action=remove-player]"));
    browser.key("Enter");
    assert!(
        is_in_view(browser, "#name-error")
            && browser.text("#name-error") == words("ar", "players.name-empty")
    );
    browser.eval(&format!("void ($('[name=player-name]').value = {})", serde_json::json!(NAME)));
    browser.key("Enter");
    assert_eq!((names(browser), browser.scores()), (format!("اللاعب 1,{NAME}*"), "0,0,0,".into()));
    assert!(browser.text("#status").contains(NAME) && browser.count("#status *, .names b") == 0);

    let folder = TempDir::new().unwrap();
    let file = browser.download("export-scores", folder.path());
    assert!(
        file.to_str().unwrap().contains("علی") && fs::read_to_string(file).unwrap().contains("\nidentity ")
    );

    let first = browser.new_tab();
    browser.reopen();
    browser.click_here("#rival");
    browser.click_here("[data-action=switch-player]");
    assert_eq!((browser.scores().as_str(), browser.count("[data-panel=settings]")), ("1,0,0,", 0));
    browser.switch_to(&first);
    browser.reload();
    assert_eq!(names(browser), format!("اللاعب 1,{NAME}*"));
    assert_quiet(browser);
}
