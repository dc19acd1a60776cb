//! Where the keyboard's focus goes, and what is scrolled into view.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::app::effect::Part;
use crate::web::dom::{
    by_id, callback, column, document, find, find_all_in, find_if_there, find_in, set_timeout,
};

const SLIDER: &str = "#review:not([hidden]) .stepper:not([hidden]) .plot:not([hidden]) input";
const CURSOR: &str = "#game [data-column][tabindex=\"0\"]";
const SET_UP_CURSOR: &str = ".set-up [tabindex=\"0\"]";
const LINE_TOGGLE: &str = "#review:not([hidden]) [data-action=line-toggle]:not([hidden])";

// Focusing and scrolling lay out on the spot all that was just painted. Together with the painting that is
// too long a task for a slow phone, so these run in a task of their own.
thread_local! {
    static FOCUS: Function = callback(|selector| found(&selector).iter().for_each(focus));
    static PASS_ON: Function = callback(|selector| {
        // The event may have given the focus a place of its own.
        if document().active_element().is_none_or(|holder| is_hidden(&holder) || holder.matches("body").unwrap_throw()) {
            found(&selector).iter().for_each(focus);
        }
    });
    static SCROLL: Function = callback(|element| scroll_to(element.unchecked_ref()));
}

pub(crate) fn reveal(part: Part) {
    match part {
        Part::Column(number) => focus(&column(number)),
        Part::Cursor => focus(&find(CURSOR)),
        Part::Try(figure, number) => {
            let figure = by_id(&figure).unwrap_throw();
            focus(&find_all_in(&figure, "[data-try]")[usize::from(number - 1)]);
            scroll_soon_to(&find_in(&figure, "figcaption"));
        }
        Part::Figure(figure) => scroll_soon_to(&by_id(&figure).unwrap_throw()),
        // Not a column: Space, pressed to scroll on, would drop a disc there.
        Part::Board => focus(&find("#game")),
        Part::Opponent => focus(&find("#rival")),
        // A phone opens its keyboard only for a field that is focused during the press.
        Part::PasteField => {
            focus(&find("[name=pasted]"));
            scroll_soon("#incoming");
        }
        Part::SharedText => {
            let field = find("#outgoing-text");
            focus(&field);
            field.unchecked_ref::<HtmlInputElement>().select();
            // The link is the last line.
            field.set_scroll_top(1000);
            scroll_soon("#outgoing");
        }
        Part::Review => focus_soon(SLIDER),
        Part::Answers => scroll_soon(".answers"),
        Part::Playback => focus_soon(LINE_TOGGLE),
        Part::SetUpCursor => focus(&find(SET_UP_CURSOR)),
        Part::Hint => scroll_soon(".shelf"),
        Part::Offer => scroll_soon("#offer"),
        Part::Tally => scroll_soon(".progress .tally"),
        Part::Alert => scroll_soon("#link-error"),
        Part::NameRefusal => scroll_soon("#name-error"),
        Part::FileNote => scroll_soon("#file-note"),
    }
}

fn found(selector: &JsValue) -> Option<Element> {
    find_if_there(&selector.as_string()?)
}

fn is_hidden(element: &Element) -> bool {
    element.closest("[hidden]").unwrap_throw().is_some()
}

fn focus(element: &Element) {
    element.unchecked_ref::<HtmlElement>().focus().unwrap_throw();
}

fn scroll_to(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

fn focus_soon(selector: &'static str) {
    FOCUS.with(|focus| set_timeout(focus, 0, &selector.into()));
}

fn scroll_soon(selector: &'static str) {
    scroll_soon_to(&find(selector));
}

fn scroll_soon_to(element: &Element) {
    SCROLL.with(|scroll| set_timeout(scroll, 0, element));
}

/// The element that has the focus before a view is painted.
pub(super) struct Holder(Option<Element>);

impl Holder {
    pub(super) fn now() -> Self {
        Self(document().active_element())
    }

    /// A control that has vanished passes the focus to the one that took its place, or else to the board.
    pub(super) fn pass_on_if_hidden(self) {
        let Some(holder) = self.0.filter(is_hidden) else { return };
        let is = |selector| holder.matches(selector).unwrap_throw();
        if is("#game #offer .restore") {
            // A game that is restored is played on at once.
            return focus_soon(CURSOR);
        }
        let heir = if is("[data-action=redo]") {
            "[data-action=undo]"
        } else if is("[data-action=review-try], [data-action=review-retry], [data-action=main-line]") {
            CURSOR
        } else if is("#review *, .set-up *, .hint *, [data-action=nudge], [data-action=review]") {
            let heirs = [LINE_TOGGLE, "#review:not([hidden]) .answers .primary", SLIDER];
            let heir = heirs.into_iter().find(|heir| find_if_there(heir).is_some());
            heir.unwrap_or("[data-action=nudge]:not([hidden]), [data-action=review]:not([hidden])")
        } else if is("[data-action=more-games]") {
            ".earlier summary"
        } else if is(".progress #offer *") {
            ".progress .care button"
        } else {
            CURSOR
        };
        PASS_ON.with(|pass_on| set_timeout(pass_on, 0, &heir.into()));
    }
}
