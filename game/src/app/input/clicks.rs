//! Tells the second half of a double click from a press of its own.
//!
//! It goes by place and not by button: the second half may slip over a column's edge, or land on
//! whatever the first half uncovered.

use crate::app::event::Event;
use crate::app::learn::{self, Press};
use crate::app::play;
use crate::app::study::{review, set_up};

/// The usual system setting. After it, someone who keeps clicking one spot means to.
const DOUBLE_CLICK_MS: f64 = 500.0;
/// Not every browser counts taps, so two this close together are taken as one.
const DOUBLE_TAP_MS: f64 = 250.0;
/// More than a finger drifts, and less than a column's width.
const SAME_SPOT_PX: u32 = 30;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Click {
    pub(crate) at_ms: f64,
    pub(crate) x: i32,
    pub(crate) y: i32,
    /// The browser's count of clicks in quick succession; 0 for a key.
    pub(crate) count: i32,
    pub(crate) by_touch: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Clicks {
    accepted: Option<(Click, Event)>,
}

impl Clicks {
    /// Whether `click` should act. Undo, redo, steps and the cells of a set-up are meant to be pressed again and again.
    pub(crate) fn accept(&mut self, click: Click, meaning: &Event) -> bool {
        let window_ms = match click.count {
            2.. => DOUBLE_CLICK_MS,
            1 if click.by_touch => DOUBLE_TAP_MS,
            _ => f64::NEG_INFINITY,
        };
        let echo = self.accepted.as_ref().is_some_and(|(first, meant)| {
            let repeats = meant == meaning
                && matches!(
                    meaning,
                    Event::Play(play::Event::Undo | play::Event::Redo)
                        | Event::Review(review::Event::Step(_) | review::Event::NextMistake)
                        | Event::SetUp(set_up::Event::Change(_))
                        | Event::Learn(learn::Event::InFigure(_, Press::Step(_)))
                );
            let drift = first.x.abs_diff(click.x).max(first.y.abs_diff(click.y));
            !repeats && click.at_ms - first.at_ms < window_ms && drift < SAME_SPOT_PX
        });
        if !echo {
            self.accepted = Some((click, meaning.clone()));
        }
        !echo
    }
}

#[test]
fn only_the_echo_of_a_click_is_dropped() {
    for (at_ms, x, count, by_touch, acts) in [
        (200.0, 3, 2, false, false),
        (600.0, 0, 3, false, true),
        (50.0, 0, 1, false, true),
        (150.0, 12, 1, true, false),
        (400.0, 0, 1, true, true),
        (150.0, 44, 2, true, true),
        (10.0, 0, 0, true, true),
    ] {
        let mut clicks = Clicks::default();
        assert!(clicks.accept(
            Click { at_ms: 0.0, x: 0, y: 0, count: 1, by_touch },
            &Event::Play(play::Event::NewGame)
        ));
        let second = Click { at_ms, x, y: 0, count, by_touch };
        assert_eq!(clicks.accept(second, &Event::Play(play::Event::NewGame)), acts, "{second:?}");
    }
}

#[test]
fn undo_repeats_but_takes_no_echo_of_another_button() {
    let click = |at_ms, count| Click { at_ms, x: 0, y: 0, count, by_touch: false };
    for (first, acts) in
        [(Event::Play(play::Event::Undo), true), (Event::Review(review::Event::Retry), false)]
    {
        let mut clicks = Clicks::default();
        assert!(clicks.accept(click(0.0, 1), &first));
        assert_eq!(clicks.accept(click(150.0, 2), &Event::Play(play::Event::Undo)), acts);
    }
}
