//! Mouse, finger and keys, as trusted events that go through the browser's own hit testing.

use fantoccini::Locator;
use serde_json::{Value, json};

use crate::Browser;

/// What presses the screen.
#[derive(Clone, Copy, Debug)]
pub enum Pointer {
    /// A click.
    Mouse,
    /// A tap.
    Finger,
}

impl Browser {
    /// Scrolls to the element and clicks it. It fails if something covers the element.
    #[track_caller]
    pub fn click(&self, selector: &str) {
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
        match pointer {
            Pointer::Mouse => {
                for kind in ["mouseMoved", "mousePressed", "mouseReleased"] {
                    let button = if kind == "mouseMoved" { "none" } else { "left" };
                    let event = json!({ "type": kind, "x": x, "y": y, "button": button, "clickCount": 1 });
                    self.cdp("Input.dispatchMouseEvent", event);
                }
            }
            Pointer::Finger => {
                let points = json!([{ "x": x, "y": y }]);
                self.cdp("Input.dispatchTouchEvent", json!({ "type": "touchStart", "touchPoints": points }));
                self.cdp("Input.dispatchTouchEvent", json!({ "type": "touchEnd", "touchPoints": [] }));
            }
        }
    }

    /// Moves the mouse to the middle of the element.
    pub fn hover(&self, selector: &str) {
        let (x, y) = self.middle(selector);
        self.cdp("Input.dispatchMouseEvent", json!({ "type": "mouseMoved", "x": x, "y": y }));
    }

    /// Presses a key of a US layout, named as in `KeyboardEvent.key`.
    pub fn key(&self, key: &str) {
        self.key_with(key, json!({}));
    }

    /// Presses a key, with more fields of `Input.dispatchKeyEvent`, such as its `code`.
    pub fn key_with(&self, key: &str, more: Value) {
        let (code, number, text) = match key {
            "Tab" => (key.to_owned(), 9, ""),
            "Enter" => (key.to_owned(), 13, "\r"),
            " " => ("Space".to_owned(), 32, key),
            "Escape" => (key.to_owned(), 27, ""),
            "End" => (key.to_owned(), 35, ""),
            "Home" => (key.to_owned(), 36, ""),
            "ArrowLeft" => (key.to_owned(), 37, ""),
            "ArrowRight" => (key.to_owned(), 39, ""),
            _ if key.parse::<u8>().is_ok() => (format!("Digit{key}"), 0, key),
            _ => (format!("Key{}", key.to_uppercase()), 0, key),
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
