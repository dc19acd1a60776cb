//! Sound and vibration.

use serde_json::json;
use tests::{Engine, Source, Visit, wait_until};

use crate::{RED_WINS, assert_finished, phone};

/// Gives the page an audio context that renders to memory, and notes whether it is left running.
const RECORD: &str = "void (window.AudioContext = function () {
    window.audio = new OfflineAudioContext(1, 44100 * 3, 44100);
    return Object.assign(audio, { resume: async () => { audio.isOn = true; }, suspend: async () => { audio.isOn = false; } });
})";

#[test]
fn sound_is_off_at_first_then_quiet_and_short_and_leaves_the_audio_asleep() {
    let browser = Visit::new(Engine::Chromium, Source::File);
    browser.before_each_page(RECORD);
    browser.reopen();
    browser.play_two(&RED_WINS[..6]);
    assert!(browser.eval("window.audio").is_null());
    browser.act("sound");
    // This leaves the switch's own sample behind.
    browser.reopen();
    browser.type_keys(&RED_WINS[6..]);
    let heard = browser.eval(
        "audio.startRendering().then(sound => sound.getChannelData(0).map(Math.abs)).then(levels => [
            levels.reduce((a, b) => Math.max(a, b)),
            levels.findIndex(level => level > 0.001) / 44100,
            levels.findLastIndex(level => level > 0.001) / 44100,
        ])",
    );
    let [loudest, first, last]: [f64; 3] = serde_json::from_value(heard).unwrap();
    assert!(
        (0.05..0.2).contains(&loudest) && first > 0.25 && (0.9..1.5).contains(&last),
        "{loudest} {first} {last}"
    );
    wait_until("the audio to sleep", || browser.eval("audio.isOn") == false);
}

in_each_engine!(a_game_goes_on_with_sound);
fn a_game_goes_on_with_sound(engine: Engine) {
    play_with_sound(&Visit::new(engine, Source::File));
}

#[test]
fn a_game_goes_on_where_there_is_no_sound() {
    let browser = Visit::new(Engine::Chromium, Source::File);
    browser.before_each_page("delete window.AudioContext;");
    browser.reopen();
    play_with_sound(&browser);
    assert!(!browser.shows("[data-action=vibration]"), "it is offered with no touch screen");
}

fn play_with_sound(browser: &Visit) {
    assert_eq!(browser.count("[aria-pressed=true]"), 0);
    browser.act("sound");
    browser.play_two(RED_WINS);
    assert_eq!(browser.count("[data-action=sound][aria-pressed=true]"), 1);
    assert_finished(browser);
}

#[test]
fn a_phone_vibrates_only_when_asked_and_as_the_disc_lands() {
    let browser = phone();
    browser.eval("void (window.felt = [], navigator.vibrate = pattern => felt.push(pattern))");
    browser.play_two("4");
    browser.act("vibration");
    browser.key("1");
    browser.keep_still();
    browser.key("2");
    assert_eq!(browser.eval("felt"), json!([[0, 0, 15], [0, 400, 15], [0, 0, 15]]));
}
