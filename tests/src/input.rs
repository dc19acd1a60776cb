//! Mouse, finger and keys, as trusted events that go through the browser's own hit testing.

use fantoccini::Locator;
use serde_json::{Value, json};

use crate::{Browser, Engine, wait_until};

/// Each one's name, its Windows key code, and its character in WebDriver.
const NAMED_KEYS: [(&str, u8, &str); 11] = [
    ("Tab", 9, "\u{e004}"),
    ("Enter", 13, "\u{e006}"),
    ("Escape", 27, "\u{e00c}"),
    ("PageUp", 33, "\u{e00e}"),
    ("PageDown", 34, "\u{e00f}"),
    ("End", 35, "\u{e010}"),
    ("Home", 36, "\u{e011}"),
    ("ArrowLeft", 37, "\u{e012}"),
    ("ArrowUp", 38, "\u{e013}"),
    ("ArrowRight", 39, "\u{e014}"),
    ("ArrowDown", 40, "\u{e015}"),
];

/// Scrolls to an element, and gives the middle of its part in view, or null while it moves or is covered there.
const CLICKABLE_POINT: &str = "it => {
    if (!it.closest('.bar')) it.scrollIntoView({ block: 'nearest' });
    const box = it.getClientRects()[0];
    if (!box || document.getAnimations().some(({ effect }) => !effect.pseudoElement && effect.target.contains(it))) return null;
    const x = (Math.max(box.left, 0) + Math.min(box.right, innerWidth)) / 2, y = (Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2;
    return it.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}";

/// What presses the screen.
#[derive(Clone, Copy, Debug)]
pub enum Pointer {
    /// A click.
    Mouse,
    /// A tap. WebKitGTK's driver has no touch, so there it is a click.
    Finger,
}

impl Browser {
    /// Goes to the element as [`Self::reach`] does, and clicks it.
    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.reach(selector);
        self.click_here(selector);
    }

    /// Scrolls to the element and clicks it. It fails if the element is on another screen, or covered.
    #[track_caller]
    pub fn click_here(&self, selector: &str) {
        if self.engine == Engine::Chromium {
            // chromedriver's own click does the same, at five times the cost.
            let mut point = None;
            wait_until(&format!("{selector} to be still, with nothing over it"), || {
                point = serde_json::from_value(self.eval(&format!("({CLICKABLE_POINT})($({selector:?}))")))
                    .unwrap();
                point.is_some()
            });
            let (x, y) = point.unwrap();
            return self.press_at(Pointer::Mouse, x, y);
        }
        // The drivers would leave it under the bar, and WebKit's gives up on one that is only partly in view.
        self.eval(&format!(
            "(it => it.closest('.bar') || it.scrollIntoView({{ block: 'nearest' }}))($({selector:?}))"
        ));
        let click = async { self.client.find(Locator::Css(selector)).await?.click().await };
        self.runtime.block_on(click).expect(selector);
    }

    /// Presses the middle of the element, where it is now.
    pub fn press(&self, pointer: Pointer, selector: &str) {
        let (x, y) = self.middle(selector);
        self.press_at(pointer, x, y);
    }

    /// Presses a point of the viewport.
    pub fn press_at(&self, pointer: Pointer, x: f64, y: f64) {
        let steps = [
            move_to(x, y),
            json!({ "type": "pointerDown", "button": 0 }),
            json!({ "type": "pointerUp", "button": 0 }),
        ];
        match (self.engine, pointer) {
            // chromedriver's own actions wait for frames, and would make each press a long one.
            (Engine::Chromium, Pointer::Mouse) => {
                for kind in ["mouseMoved", "mousePressed", "mouseReleased"] {
                    let button = if kind == "mouseMoved" { "none" } else { "left" };
                    let event = json!({ "type": kind, "x": x, "y": y, "button": button, "clickCount": 1 });
                    self.cdp("Input.dispatchMouseEvent", event);
                }
            }
            (Engine::Chromium, Pointer::Finger) => {
                let points = json!([{ "x": x, "y": y }]);
                self.cdp("Input.dispatchTouchEvent", json!({ "type": "touchStart", "touchPoints": points }));
                self.cdp("Input.dispatchTouchEvent", json!({ "type": "touchEnd", "touchPoints": [] }));
            }
            (Engine::Firefox, Pointer::Finger) => self.point("touch", &steps),
            _ => self.point("mouse", &steps),
        }
    }

    /// Moves the mouse to the middle of the element.
    pub fn hover(&self, selector: &str) {
        let (x, y) = self.middle(selector);
        self.point("mouse", &[move_to(x, y)]);
    }

    fn point(&self, kind: &str, steps: &[Value]) {
        let source =
            json!({ "type": "pointer", "id": kind, "parameters": { "pointerType": kind }, "actions": steps });
        self.post("actions", json!({ "actions": [source] }));
    }

    /// Presses a key of a US layout, named as in `KeyboardEvent.key`.
    pub fn key(&self, key: &str) {
        if self.engine == Engine::Chromium {
            return self.key_with(key, json!({}));
        }
        let value = NAMED_KEYS.iter().find(|named| named.0 == key).map_or(key, |named| named.2);
        let steps = ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": value }));
        self.post("actions", json!({ "actions": [{ "type": "key", "id": "keys", "actions": steps }] }));
    }

    /// Presses a key in Chromium, with more fields of `Input.dispatchKeyEvent`, such as its `code`.
    pub fn key_with(&self, key: &str, more: Value) {
        let (code, number, text) = match NAMED_KEYS.iter().find(|named| named.0 == key) {
            Some(named) => (key.to_owned(), named.1, if key == "Enter" { "\r" } else { "" }),
            None if key == " " => ("Space".to_owned(), 32, key),
            None if key.parse::<u8>().is_ok() => (format!("Digit{key}"), 0, key),
            None => (format!("Key{}", key.to_uppercase()), 0, key),
        };
        let mut event = json!({ "key": key, "code": code, "windowsVirtualKeyCode": number, "text": text });
        event.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        for kind in ["keyDown", "keyUp"] {
            event["type"] = json!(kind);
            self.cdp("Input.dispatchKeyEvent", event.clone());
        }
    }

    /// Presses each character's key in turn.
    pub fn type_keys(&self, keys: &str) {
        for key in keys.chars() {
            self.key(&key.to_string());
        }
    }
}

fn move_to(x: f64, y: f64) -> Value {
    json!({ "type": "pointerMove", "duration": 0, "x": x as i64, "y": y as i64 })
}
