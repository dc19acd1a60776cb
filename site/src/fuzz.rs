//! What must hold of a page and of a `board` block, whatever is in them.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::Path;

use crate::content::{Proofs, guide_of_text};
use crate::input::Problems;
use crate::locale::{MAIN_LANGUAGE, Translation};
use crate::render::render_articles;

/// Proving a claim in the opening can take minutes, so a block that may hold one gets a late position.
const CLAIMS: [&str; 6] = ["best", "win", "outcome", "verdicts", "steps", "\\"];
const LATE_POSITION: &str = "moves = \"7123465724471567141246556477\"\n";
const VOID_TAGS: [&str; 4] = ["br", "hr", "img", "input"];

/// The block is drawn with its text as text, or each of its problems has a line of the page. Panics if not.
pub fn fence(text: &str) {
    let text = text.replace('\r', "\n").replace("```", "");
    let plain: String = text.chars().filter(|letter| letter.is_ascii()).collect();
    let position = if CLAIMS.iter().any(|claim| plain.contains(claim)) { LATE_POSITION } else { "" };
    let page = format!("# T\n\n````board\n{position}{text}\n````\n");
    if let Some(html) = build(&page, 3..=page.split('\n').count()) {
        assert_eq!(html.matches("<figure ").count(), 1);
    }
}

/// The page gives sound markup, or each of its problems has one of its lines. Panics if not.
pub fn page(text: &str) {
    // Claims are left to `fence`. No image is read, since the page is in no content folder.
    let harmless = |text: String, word: &&str| text.replace(word, &word.replace(['s', 'i', 'o', '\\'], "x"));
    let in_board = text.to_lowercase().contains("board");
    let text = CLAIMS.iter().filter(|_| in_board).fold(text.replace('\r', "\n"), harmless);
    let text = if in_board { text.replace(game::is_invisible, "") } else { text };
    build(&text, 1..=text.split('\n').count());
}

/// The page's HTML, if it has no errors.
fn build(page: &str, lines: RangeInclusive<usize>) -> Option<String> {
    thread_local! {
        static ARABIC: Translation = {
            let content = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../content"));
            Translation::load(content, MAIN_LANGUAGE, &mut Problems::default())
        };
        static PROOFS: RefCell<Proofs> = RefCell::default();
    }
    ARABIC.with(|Translation { language, catalog }| {
        let mut problems = Problems::default();
        let pages = PROOFS.with_borrow_mut(|proofs| guide_of_text(page, language, proofs, &mut problems));
        let report = problems.annotated();
        for problem in problems.to_string().lines().chain(problems.warning_lines().iter().map(String::as_str))
        {
            let line = problem
                .strip_prefix("page.md:")
                .and_then(|rest| rest.split(':').next()?.parse::<usize>().ok());
            assert!(line.is_some_and(|line| lines.contains(&line)), "{report}");
        }
        let article = render_articles(&pages, language, catalog).pop().filter(|_| !problems.has_errors())?;
        check_markup(&article.html);
        let places: BTreeSet<_> = article.places.iter().collect();
        assert!(places.len() == article.places.len() && places.iter().all(|id| !id.contains([' ', '\n'])));
        assert!(page.contains(['\u{fdd0}', '&', '\\', '%']) || !article.html.contains('\u{fdd0}'));
        Some(article.html)
    })
}

/// Every element is closed in its turn, and none can run a script or bring in a style.
fn check_markup(html: &str) {
    let mut open = Vec::new();
    for tag in html.split('<').skip(1).map(|rest| rest.split_once('>').expect("a tag has no end").0) {
        let name = tag.split(' ').next().unwrap_or_default();
        if let Some(name) = name.strip_prefix('/') {
            assert_eq!(open.pop(), Some(name), "{html}");
        } else if !VOID_TAGS.contains(&name) && !tag.ends_with('/') {
            open.push(name);
        }
        assert!(
            !["script", "style", "iframe"].contains(&name) && tag.matches('"').count() % 2 == 0,
            "{html}"
        );
        let pieces: Vec<&str> = tag.split('"').collect();
        for [key, value] in pieces.as_chunks().0 {
            assert!(!key.contains(" on") && !key.contains(" style"), "{html}");
            let is_safe = |start: &&str| value.to_lowercase().starts_with(start);
            assert!(
                !key.ends_with(" href=") || ["#", "http://", "https://", "mailto:"].iter().any(is_safe),
                "{html}"
            );
        }
    }
    assert!(open.is_empty(), "{html}");
}
