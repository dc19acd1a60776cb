//! Every screen and state of the game, one after another.

use std::path::Path;

use crate::{Browser, long_history, wait_until};

/// The code and the page of each language.
pub const EDITIONS: [(&str, &str); 2] = [("ar", "index.html"), ("en", "en/index.html")];

const LONG_WIN: &str = "4747547442455666655";
const FRIEND_S_LINK: &str = "play=4453&game=4242-1-0-1-4f6d6172-25982";
const FAR_WIN: &str = "44443512554311577";

/// Takes a scene's name, and an element that only that scene shows.
type Scene<'a> = &'a mut dyn FnMut(&str, &str);

/// Leads a newly opened game through its screens, and calls `look` with the name of each.
/// On the way the page is loaded anew several times.
pub fn tour(browser: &Browser, mut look: impl FnMut(&str)) {
    let mut scene = |name: &str, sign: &str| {
        wait_until(name, || browser.count(sign) > 0 && browser.shows(sign));
        // The page scrolls and passes the focus on by a timer.
        browser.eval("new Promise(done => setTimeout(done))");
        look(name);
    };
    for part in [play, finish_and_share, study, learn, puzzles, progress, path, friend, players, failures] {
        part(browser, &mut scene);
    }
}

fn home(browser: &Browser) -> String {
    browser.string("location.href.split('#')[0]")
}

fn play(browser: &Browser, scene: Scene) {
    scene("first", "#game[data-moves='']");
    for key in ["4", "3", "5", "5", "4", "6"] {
        browser.key(key);
        browser.await_reply();
    }
    browser.hover("[data-column='3']");
    scene("playing", "#game [data-last]");

    browser.key("u");
    browser.eval("$('[data-action=threats]').click()");
    browser.hover("#status");
    browser.act("nudge");
    scene("nudge", "#hint[data-step=nudge]");
    browser.key("h");
    scene("hint", "#hint[data-best]");
    browser.eval("$('[data-action=threats]').click()");

    browser.key("n");
    browser.eval("$('[data-column=\"4\"]').focus()");
    scene("offer", "#game #offer");

    browser.reach("[name=mode]");
    scene("settings", "#settings");
    browser.act("add-player");
    scene("settings-unfolded", "#name-error");
    browser.choose("mode", "two-players");

    browser.eval("void (location.hash = 'play=4485')");
    scene("bad-link", "#link-error");
}

fn finish_and_share(browser: &Browser, scene: Scene) {
    browser.type_keys(LONG_WIN);
    scene("won", "#game [data-winning]");
    browser.act("review");
    browser.await_review();
    scene("review", "#review");
    browser.act("review-more");
    scene("review-more", "[data-action=review-retry]");
    browser.act("review-try");
    browser.key("1");
    scene("question", "#review[data-question=wrong]");
    browser.act("review-close");

    browser.eval(&format!("void (location.hash = 'play={FAR_WIN}')"));
    wait_until("the link", || browser.moves() == FAR_WIN);
    browser.key("h");
    browser.await_hint();
    browser.act("hint-show");
    wait_until("the plan", || {
        browser.eval("$('[data-action=review-forward]').click()");
        browser.count("#game [data-share]") > 0
    });
    scene("plan", "#game [data-share]");
    browser.act("line-close");
    browser.go("play");

    browser.act("share");
    scene("share", "#outgoing");
    browser.act("paste");
    browser.type_keys("448");
    browser.key("Enter");
    scene("paste", "#paste-error");
}

fn study(browser: &Browser, scene: Scene) {
    browser.eval(&format!("void (location.hash = '/study/{FAR_WIN}')"));
    scene("study", "#game[data-activity=study] [data-distance]");
    browser.type_keys("23");
    scene("variation", "[data-action=main-line]");
    browser.act("set-up");
    browser.click(".set-up [value='19']");
    browser.act("study-set-up");
    scene("set-up", ".comment[data-error]");
    browser.go("play");
}

fn learn(browser: &Browser, scene: Scene) {
    browser.go("learn");
    scene("contents", ".contents");
    browser.reach("#keyboard");
    scene("page", "#keyboard");
    for (name, part) in
        [("tree", "#how-it-thinks img"), ("verdicts", ".with-lane"), ("diagram", "#double-threat")]
    {
        browser.reach(part);
        browser.eval(&format!("$('{part}').scrollIntoView()"));
        scene(name, part);
    }
    browser.click("#double-threat [data-action=step-forward]");
    scene("line", "#double-threat [data-step='1']");
    exercises(browser, scene);
    browser.click("#double-threat [data-action=play-from]");
    browser.await_reply();
    scene("practice", "#game[data-activity=practice] .way-back");
}

/// A JavaScript function that gives an exercise's grades: a letter for each column, which is `s` if it solves it.
pub const GRADES_OF: &str = r"(({ id }) => $('#game').dataset.figures.split(` ${id} `)[1].split(/\s/)[2])";

/// Fails a lesson's first exercise, and then solves them all.
fn exercises(browser: &Browser, scene: Scene) {
    let columns = |grades| {
        format!(
            "$$('#double-threat [data-exercise]').map(it =>
                it.querySelectorAll('[data-try]')[{GRADES_OF}(it).search(/{grades}/)])"
        )
    };
    browser.eval(&format!("{}[0].click()", columns("[^sx]")));
    browser.eval("$('[data-exercise=wrong]').scrollIntoView()");
    scene("wrong", "[data-exercise=wrong]");
    browser.eval(&format!("{}.reverse().forEach(it => it.click())", columns("s")));
    scene("right", "figure .pager");
    browser.go("learn");
    scene("ticked", ".tick");
}

fn puzzles(browser: &Browser, scene: Scene) {
    browser.go("puzzles");
    scene("puzzles", "[data-action=daily-puzzle]");
    browser.click("[data-action=puzzle][value='2']");
    scene("puzzle", "#puzzle[data-state=open]");
    browser.key(&browser.wrong_column().to_string());
    browser.await_reply();
    scene("slipped", "#puzzle[data-state=slipped]");
    browser.act("retry-puzzle");
    browser.solve_puzzle();
    scene("solved", "#puzzle[data-state=solved]");
    browser.act("defence-puzzle");
    scene("defence", "#puzzle[data-defend]");
    browser.act("daily-puzzle");
    browser.solve_puzzle();
    scene("daily", "[data-action=share-result]");
    browser.act("share-result");
    scene("result", "#outgoing");
}

fn progress(browser: &Browser, scene: Scene) {
    browser.go("progress");
    scene("progress", ".progress");
    browser.act("reset-tally");
    scene("progress-offer", ".progress #offer");
    browser.act("restore");
    browser.import(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/data/stored-1.txt")));
    scene("bad-file", "#file-note[data-error]");
}

fn path(browser: &Browser, scene: Scene) {
    for (name, line) in [
        ("gentler", "416151 6 computer medium yellow"),
        ("lost-win", "1212325 7 computer perfect red"),
        ("first-win", "151417 6 computer easy red"),
        ("perfect", "151417 6 computer perfect red"),
    ] {
        browser.open_with_stored(&home(browser), &format!("four-in-a-row 4\ngame {line} 0\n"));
        browser.key("1");
        scene(name, if name == "lost-win" { ".lost-win" } else { "#outlook" });
    }
    browser.replace_storage(&[("four-in-a-row:journal", &long_history(browser.today()))]);
    browser.open(&home(browser));
    browser.go("puzzles");
    scene("streak", ".streak");
    browser.go("progress");
    scene("long-history", ".mistake");
    for (name, part) in [("results", ".met"), ("past-games", "[data-action=training]")] {
        browser.eval(&format!("$('{part}').scrollIntoView()"));
        scene(name, part);
    }
    browser.act("drill");
    scene("drill", "#game[data-activity=drill]");
    browser.act("training");
    scene("training", "#game[data-activity=training] [data-mark]");
    browser.eval("void (location.hash = '/training/444445555521777777')");
    wait_until("the stage", || browser.moves().len() == 18);
    browser.key("1");
    scene("slip", "[data-action=show-slip]");
    browser.act("repertoire");
    browser.key("1");
    scene("corrected", "#game[data-activity=opening] [data-mark=best]");
}

fn friend(browser: &Browser, scene: Scene) {
    browser.eval(&format!("void (location.hash = '{FRIEND_S_LINK}')"));
    scene("greeting", "#friend[data-turn=own]");
    browser.key("4");
    scene("unsent", "[data-action=send-move]");
    browser.act("send-move");
    browser.await_true("$('#friend[data-turn=friend]')");
    scene("sent", "#outgoing");
    browser.eval(&format!("void (location.hash = '{FRIEND_S_LINK}')"));
    scene("old-link", "#friend[data-link=old]");
    browser.reach(".friends");
    browser.eval("$('.friends').scrollIntoView()");
    scene("friends", ".friends .games");
    browser.close_settings();
}

fn players(browser: &Browser, scene: Scene) {
    browser.eval("void ($('[name=player-name]').value = 'عمر 🦊', $('[data-action=add-player]').click())");
    browser.reach(".players");
    scene("players", ".players");
    browser.click("[value=two-players]");
    browser.choose("partner", &format!("'{}'", browser.string("$('[name=partner]').value")));
    scene("two-players", "[data-seat]");
    browser.act("remove-player");
    scene("player-removed", "#game #offer");
    browser.act("dismiss");
}

fn failures(browser: &Browser, scene: Scene) {
    browser.open_with_stored(&home(browser), "<b>{[");
    scene("damaged", "#link-error");

    browser.eval("void (Storage.prototype.setItem = () => { throw new Error(); })");
    browser.type_keys("n4");
    browser.await_reply();
    scene("unsaved", "#warning");
    browser.eval("void (MessagePort.prototype.postMessage = () => { throw new Error(); })");
    browser.key("h");
    // With the game gone, every page of the guide shows.
    scene("crashed", "#crashed");
    browser.eval("void ($('#crashed').hidden = true, $('#unsupported').hidden = false)");
    scene("unsupported", "#unsupported");
}
