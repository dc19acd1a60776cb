//! The address and the history, through `address.js`, which alone touches them.

use wasm_bindgen::prelude::*;

use crate::app::effect::{Arrival, HistoryEntry};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = currentAddress)]
    fn current_address() -> String;
    #[wasm_bindgen(js_name = currentBoard)]
    fn current_board() -> String;
    #[wasm_bindgen(js_name = writeEntry)]
    fn write_entry(address: &str, board: &str, is_new: bool);
    #[wasm_bindgen(js_name = enterPlace)]
    fn enter_place(id: &str, arrival: &str);

    /// Notes the scroll position in the current entry.
    #[wasm_bindgen(js_name = rememberPlace)]
    pub(crate) fn remember_place();
    /// The id of the figure that the reader has scrolled to, if another one is on the big board.
    #[wasm_bindgen(js_name = reachedFigure)]
    pub(crate) fn reached_figure() -> Option<String>;
    /// As `Setup` wants them.
    pub(crate) fn editions() -> String;
    #[wasm_bindgen(js_name = openEdition)]
    pub(crate) fn open_edition(code: &str, address: &str);
    /// `None` for a saved file of a site that has not said where it stands.
    #[wasm_bindgen(js_name = publicAddress)]
    pub(crate) fn public() -> Option<String>;
}

pub(crate) fn entry() -> HistoryEntry {
    HistoryEntry { address: current_address(), board: current_board() }
}

pub(crate) fn write(entry: &HistoryEntry, is_new: bool) {
    write_entry(&entry.address, &entry.board, is_new);
}

pub(crate) fn enter(id: &str, arrival: Arrival) {
    let arrival = match arrival {
        Arrival::Link => "link",
        Arrival::Bar => "bar",
        Arrival::History => "history",
    };
    enter_place(id, arrival);
}
