//! Tells the second half of a double click from a press of its own.

/// The usual system setting. After it, someone who keeps clicking one spot means to.
const DOUBLE_CLICK_MS: f64 = 500.0;
/// Not every browser counts taps, so two this close together are taken as one.
const DOUBLE_TAP_MS: f64 = 250.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Click {
    pub(crate) at_ms: f64,
    /// The browser's count of clicks in quick succession; 0 for a key or a screen reader.
    pub(crate) count: i32,
    pub(crate) by_touch: bool,
    /// Whether it is on the same button as the click before.
    pub(crate) same_target: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Clicks {
    accepted_at_ms: f64,
}

impl Clicks {
    /// Whether `click` should act.
    pub(crate) fn accept(&mut self, click: Click) -> bool {
        let since = click.at_ms - self.accepted_at_ms;
        let echo = match click.count {
            0 => false,
            1 => click.by_touch && click.same_target && since < DOUBLE_TAP_MS,
            _ => click.same_target && since < DOUBLE_CLICK_MS,
        };
        if !echo {
            self.accepted_at_ms = click.at_ms;
        }
        !echo
    }
}

#[test]
fn only_the_echo_of_a_click_is_dropped() {
    for (after_ms, count, by_touch, same_target, acts) in [
        (200.0, 2, false, true, false),
        (600.0, 3, false, true, true),
        (50.0, 1, false, true, true),
        (150.0, 1, true, true, false),
        (400.0, 1, true, true, true),
        (150.0, 2, true, false, true),
        (10.0, 0, true, true, true),
    ] {
        let mut clicks = Clicks::default();
        assert!(clicks.accept(Click { at_ms: 1000.0, count: 1, by_touch, same_target: false }));
        let second = Click { at_ms: 1000.0 + after_ms, count, by_touch, same_target };
        assert_eq!(clicks.accept(second), acts, "{second:?}");
    }
}
