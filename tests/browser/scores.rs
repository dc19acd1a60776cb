//! The tally and the settings, in a real localStorage.

use std::fs;

use tempfile::TempDir;
use tests::{Visit, built, wait_until, words};

use crate::screens::script_choose;
use crate::{RED_WINS, YELLOW_WINS, assert_quiet, chromium};

in_chromium!(the_tally_and_the_settings_outlast_a_reload);
fn the_tally_and_the_settings_outlast_a_reload(browser: &Visit) {
    browser.play_two(RED_WINS);
    for (name, value) in [("mode", "computer"), ("level", "hard"), ("color", "yellow")] {
        script_choose(browser, name, value);
    }
    browser.reopen();
    assert_eq!(browser.scores(), "1,0,0,");
    assert_eq!(
        browser.string("$$('[type=radio]:checked').map(radio => radio.value).join()"),
        "computer,yellow,hard"
    );
    browser.await_reply();
    assert_eq!(browser.moves().len(), 1);
}

#[test]
fn blocked_or_full_storage_never_stops_a_game() {
    for sabotage in [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no', 'SecurityError'); } });",
        "Object.defineProperty(window, 'localStorage', { value: null });",
        "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); };",
    ] {
        let browser = chromium();
        browser.before_each_page(sabotage);
        browser.open(&built().address());
        browser.choose("mode", "two-players");
        browser.type_keys(&format!("{RED_WINS}n{RED_WINS}"));
        assert_eq!(browser.scores(), "2,0,0,", "{sabotage}");
        assert!(browser.shows("#warning") && !browser.text("#warning").is_empty(), "{sabotage}");
        assert_quiet(&browser);
    }
}

across_engines!(a_storage_that_is_really_full_stops_nothing_and_catches_up);
fn a_storage_that_is_really_full_stops_nothing_and_catches_up(browser: &Visit) {
    browser.eval(
        "(() => { for (let size = 1 << 22, n = 0; size; ) {
            try { localStorage.setItem(`filler ${n++}`, 'x'.repeat(size)); } catch { size >>= 1; }
        } })()",
    );
    browser.play_two(RED_WINS);
    assert_eq!((browser.scores(), browser.shows("#warning")), ("1,0,0,".into(), true));
    browser.eval("Object.keys(localStorage).filter(key => key.startsWith('filler')).forEach(key => localStorage.removeItem(key))");
    browser.key("n");
    browser.reopen();
    assert_eq!((browser.scores(), browser.shows("#warning")), ("1,0,0,".into(), false));
}

everywhere!(two_tabs_lose_no_result_and_show_each_other_s);
fn two_tabs_lose_no_result_and_show_each_other_s(browser: &Visit) {
    browser.play_two(&RED_WINS[..6]);
    let first = browser.new_tab();
    browser.reopen();
    assert_eq!(browser.moves(), RED_WINS[..6]);
    browser.type_keys(&format!("n{YELLOW_WINS}"));
    browser.switch_to(&first);
    wait_until("the second tab's result", || browser.scores() == "0,1,0,");
    assert_eq!(browser.moves(), YELLOW_WINS);
    browser.type_keys(&format!("n{RED_WINS}"));
    browser.reopen();
    assert_eq!(browser.scores(), "1,1,0,");
}

across_engines!(scores_leave_in_a_file_and_come_back_and_a_wrong_file_is_refused);
fn scores_leave_in_a_file_and_come_back_and_a_wrong_file_is_refused(browser: &Visit) {
    let folder = TempDir::new().unwrap();
    browser.play_two(RED_WINS);
    let file = browser.download("export-scores", folder.path());
    assert_eq!(*file.file_name().unwrap(), *format!("{}.txt", words("ar", "files.scores-name")));

    browser.replace_storage(&[]);
    browser.reopen();
    for (name, bytes, cause) in [
        ("huge.txt", vec![b'x'; 20_000_000], "files.too-large"),
        ("picture.txt", include_bytes!("../../site/assets/icons/icon-192.png").to_vec(), "files.not-scores"),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
        browser.import(&folder.path().join(name));
        wait_until(cause, || browser.text("#file-note").contains(&words("ar", cause)));
        assert!(browser.shows("#file-note[data-error]") && browser.scores() == "0,0,0,");
    }
    // The second time shows that choosing the same file again is noticed.
    for note in ["files.imported", "files.nothing-new"] {
        browser.import(&file);
        wait_until(note, || browser.text("#file-note") == words("ar", note));
        assert!(browser.shows("#file-note:not([data-error])") && browser.scores() == "1,0,0,");
    }
    assert_quiet(browser);
}
