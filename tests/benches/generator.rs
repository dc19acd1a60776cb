//! The installed program beside mdBook, on the same prose, and how its time grows with the content.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::setup;
use crate::timing::{Target, Times, milliseconds, take_turns};

const PAGES: usize = 100;
const ROUNDS: usize = 9;
const PEER_LIMIT: f64 = 2.0;
const GROWTH: usize = 10;
/// "About ten times".
const GROWTH_LIMIT: f64 = 11.0;

/// A page of about 700 words, drawn at random from our Arabic strings so that it compresses no better than prose.
fn page(number: usize) -> String {
    let is_arabic = |letter: char| ('\u{621}'..='\u{652}').contains(&letter);
    let strings = include_str!("../../content/ar/strings.toml");
    let words: Vec<&str> =
        strings.split(|letter| !is_arabic(letter)).filter(|word| !word.is_empty()).collect();
    let mut random = fastrand::Rng::with_seed(number as u64);
    let mut say =
        |count: usize| (0..count).map(|_| words[random.usize(..words.len())]).collect::<Vec<_>>().join(" ");
    let mut page = format!("# {}\n", say(3));
    for _ in 0..6 {
        let [heading, start, bold, link, end, first, second] = [3, 40, 2, 2, 50, 10, 10].map(&mut say);
        page += &format!(
            "\n## {heading}\n\n{start} **{bold}** [{link}](0-p0.md).\n\n{end}.\n\n- {first}\n- {second}\n"
        );
    }
    page
}

/// Our site in `content/ar`, and a book of mdBook's over the same files.
fn sources(pages: usize) -> TempDir {
    let folder = TempDir::new().unwrap();
    let [ours, theirs] = ["content/ar", "src"].map(|name| folder.path().join(name));
    let mut summary = String::new();
    for number in 0..pages {
        let (name, text) = (format!("{number}-p{number}.md"), page(number));
        for place in [&ours, &theirs] {
            fs::create_dir_all(place).and_then(|()| fs::write(place.join(&name), &text)).unwrap();
        }
        summary += &format!("- [{number}]({name})\n");
    }
    fs::write(theirs.join("SUMMARY.md"), summary).unwrap();
    // We build no search index, so neither does it.
    fs::write(folder.path().join("book.toml"), "[output.html.search]\nenable = false").unwrap();
    folder
}

/// The time of `build` by the program that `variable` names, into a folder `out` that is not there yet.
fn build(variable: &str, folder: &Path, out: &str) -> f64 {
    let program = setup::path(variable);
    let (output, time) =
        milliseconds(|| Command::new(program).arg("build").current_dir(folder).output().unwrap());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    fs::remove_dir_all(folder.join(out)).unwrap();
    time
}

pub(crate) fn run() -> Vec<Target> {
    let (site, larger) = (sources(PAGES), sources(PAGES * GROWTH));
    let builds = [
        (format!("mdBook, {PAGES} pages"), "MDBOOK", &site, "book"),
        (format!("ours, {PAGES} pages"), "FOUR_IN_A_ROW", &site, "dist"),
        (format!("ours, {} pages", PAGES * GROWTH), "FOUR_IN_A_ROW", &larger, "dist"),
    ];
    let times = take_turns(&builds, ROUNDS, |(_, program, folder, out), _, times: &mut Times| {
        times.0.push(build(program, folder.path(), out));
    });
    Times::print_heading("A build");
    builds.iter().zip(&times).for_each(|((name, ..), times)| times.print(name));
    let [peer, time, more_time] = [0, 1, 2].map(|index| times[index].median());
    vec![
        Target::at_most("our time / mdBook's", time / peer, PEER_LIMIT),
        Target::at_most("the growth in time", more_time / time, GROWTH_LIMIT),
    ]
}
