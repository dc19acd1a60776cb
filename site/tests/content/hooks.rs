//! The page has every element that the game's `web` module looks for.

use std::fs;
use std::path::Path;

use game::{Action, Switch};
use scraper::{Html, Selector};

use crate::Folder;

/// Selectors for what only a painter makes, or for a state that the page is not built in.
const MADE_LATER: [&str; 14] = [
    "#game [data-disc]:not([data-still]), [data-added]",
    "#game [data-last]",
    "#game [data-still=late]",
    "#spoken p",
    ".lines i",
    ".partners input",
    ".progress #offer *",
    ".set-up *",
    ".set-up [tabindex='0']",
    ".sheet-choice[open]",
    ".tick",
    "[data-on-board]",
    "[data-panel=settings]",
    "[data-shown]",
];

fn sources(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

/// Each string that looks like a selector, or is given straight to one of the functions that find elements.
fn selectors(source: &str) -> Vec<String> {
    let mut found = Vec::new();
    for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
        let line = line.replace("\\\"", "'");
        let parts: Vec<&str> = line.split('"').collect();
        for pair in parts.chunks_exact(2) {
            let call = pair[0].rsplit_once('(').map_or("", |(before, _)| before);
            let is_sought =
                ["find", "find_in", "find_all", "find_all_in", "text_of"].iter().any(|it| call.ends_with(it));
            let is_whole = pair[1].len() > 1 && pair[1].matches('[').count() == pair[1].matches(']').count();
            if is_whole && ((is_sought && !pair[0].contains(')')) || pair[1].starts_with(['#', '.', '['])) {
                found.push(pair[1].to_owned());
            }
        }
    }
    found
}

fn missing(page: &Html, selectors: Vec<String>) -> Vec<String> {
    let is_there = |selector: &str| {
        let in_any_state = selector.replace(":not([hidden])", "").replace(":checked", "");
        page.select(&Selector::parse(&in_any_state).expect(selector)).next().is_some()
    };
    selectors
        .into_iter()
        .filter(|selector| !MADE_LATER.contains(&selector.as_str()) && !is_there(selector))
        .collect()
}

#[test]
fn every_selector_and_every_button_is_in_the_page() {
    // The guide's pages are elements by the time that a painter looks for them.
    let html = Folder::with_guide().page().replace("<noscript>", "").replace("</noscript>", "");
    let mut sought = selectors(&sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../game/src/web")));
    assert!(sought.len() > 100 && MADE_LATER.iter().all(|later| sought.iter().any(|it| it == later)));
    let rows =
        [Action::PastGame, Action::RemoveGame, Action::SwitchPlayer, Action::ToMove, Action::ChangeCell];
    let buttons = Action::ALL.iter().filter(|action| !rows.contains(action)).map(Action::to_string);
    let switches = Switch::ALL.iter().map(|switch| switch.name().to_owned());
    sought.extend(buttons.chain(switches).map(|name| format!("[data-action={name}], input[name={name}]")));
    assert_eq!(missing(&Html::parse_document(&html), sought.clone()), [""; 0]);

    let spoilt = html.replace("class=\"manner\"", "").replace("data-action=\"redo\"", "");
    let missed = missing(&Html::parse_document(&spoilt), sought).concat();
    assert!(missed.contains(".manner") && missed.contains("redo"), "{missed}");
}
