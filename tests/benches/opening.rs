//! How soon a page takes a move on a slow phone, beside a blank page and another commit's.

use tests::Browser;

use crate::phone::{self, SLOWDOWN};
use crate::setup::{self, NO_SLOWER, Version};
use crate::timing::{Target, Times, take_turns};

const ROUNDS: usize = 9;
const OPENINGS: [&str; 2] = ["a first opening", "a later opening"];

#[derive(Default)]
struct Samples {
    blank: Times,
    /// For each of [`OPENINGS`].
    painted: [Times; 2],
    moved: [Times; 2],
    most_shift: f64,
}

/// Opens the page in a new browser, and then again, which resumes the game.
fn open_twice(version: &Version, round: usize, samples: &mut Samples) {
    let browser = Browser::launch();
    phone::open_anew(&browser, &phone::blank_page(), round);
    samples.blank.0.push(phone::seen(&browser, "painted"));
    for opening in 0..OPENINGS.len() {
        phone::open_anew(&browser, &version.page, round);
        samples.moved[opening].0.push(phone::seen(&browser, "moved"));
        samples.painted[opening].0.push(phone::seen(&browser, "painted"));
        samples.most_shift = samples.most_shift.max(phone::seen(&browser, "shift"));
        browser.await_reply();
        assert_eq!(browser.moves().len(), 2 * (opening + 1), "the game was not resumed");
    }
}

pub(crate) fn run() -> Vec<Target> {
    let versions = setup::versions();
    let samples = take_turns(&versions, ROUNDS, open_twice);
    let blank = Times(samples.iter().flat_map(|samples| samples.blank.0.clone()).collect());
    let mut targets = vec![Target::at_most("the layout shift until the move", samples[0].most_shift, 0.0)];
    for (opening, name) in OPENINGS.into_iter().enumerate() {
        Times::print_heading(&format!("From the navigation of {name}, CPU slowed {SLOWDOWN} times"));
        blank.print("a blank page, painted");
        for (version, samples) in versions.iter().zip(&samples) {
            samples.painted[opening].print(&format!("{}, painted", version.name));
            samples.moved[opening].print(&format!("{}, move taken", version.name));
        }
        let own = samples[0].moved[opening].median();
        println!("the move is taken at {:.1} times the blank page's paint", own / blank.median());
        if let Some(other) = samples.get(1) {
            let name = format!("{name} / {}'s", versions[1].name);
            targets.push(Target::at_most(name, own / other.moved[opening].median(), NO_SLOWER));
        }
    }
    targets
}
