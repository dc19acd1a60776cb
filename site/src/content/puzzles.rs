//! `puzzles.txt`: a position, its goal and perhaps its theme on each line, every one proven.

use std::collections::HashMap;
use std::path::Path;

use game::{Game, Goal, LONGEST_DEFENCE, LONGEST_PUZZLE, Theme, pack_puzzle};

use super::proofs::{Proofs, numbers};
use crate::input::{Problems, Source, limits, plain_digits};

/// For content that has none of its own. The build of our own content proves them.
const OWN: &str = include_str!("../../../content/puzzles.txt");

/// In the file's order.
#[derive(Debug, Default)]
pub(crate) struct Puzzles(Vec<Puzzle>);

/// The position, its goal and its theme, and whether it is a starter.
type Puzzle = (Game, Goal, Theme, bool);

impl Puzzles {
    pub(crate) fn load(content: &Path, proofs: &mut Proofs, problems: &mut Problems) -> Self {
        let path = content.join("puzzles.txt");
        if !path.exists() {
            return Self::ours();
        }
        Source::read(content, &path, problems)
            .map(|source| Self::read(&source, proofs, problems))
            .unwrap_or_default()
    }

    fn ours() -> Self {
        let puzzle = |line| {
            let (line, is_starter) = without_mark(without_comment(line));
            let (game, goal, theme) = parse(line).ok()?;
            Some((game, goal, theme?, is_starter))
        };
        Self(OWN.lines().filter_map(puzzle).collect())
    }

    fn read(source: &Source, proofs: &mut Proofs, problems: &mut Problems) -> Self {
        let (mut puzzles, mut lines_by_shape) = (Self::default(), HashMap::new());
        let lines = source.text.lines().map(|line| plain_digits(without_comment(line)));
        let lines: Vec<_> =
            (source.line(0)..).zip(lines).filter(|(_, line)| !line.trim().is_empty()).collect();
        if let Some(&(line, _)) = lines.get(limits::PUZZLES) {
            source.report(source.offset(line), format!("more than {} puzzles", limits::PUZZLES), problems);
            return puzzles;
        }
        if lines.is_empty() {
            let advice = "to have none, write puzzles = false in site.toml; to have ours, delete this file";
            problems.add(&source.path, format!("holds no puzzle; {advice}"));
        }
        for (line, text) in lines {
            proofs.begin(&source.path, line);
            let (text, is_starter) = without_mark(&text);
            let checked = parse(text).and_then(|(game, goal, theme)| {
                match *lines_by_shape.entry(game.shape()).or_insert(line) {
                    first if first == line => prove(&game, goal, theme, proofs)
                        .map(|theme| puzzles.0.push((game, goal, theme, is_starter))),
                    first => Err(format!("the same puzzle as on line {first}, or its mirror image")),
                }
            });
            if let Err(cause) = checked {
                source.report(source.offset(line), cause, problems);
            }
        }
        puzzles
    }

    /// What the page hands to the wasm.
    pub(crate) fn packed(&self) -> String {
        self.0
            .iter()
            .map(|(game, goal, theme, is_starter)| pack_puzzle(game, *goal, *theme, *is_starter))
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub(crate) const fn len(&self) -> usize {
        self.0.len()
    }

    /// Starters belong to no kind.
    pub(crate) fn count(&self, is_wanted: impl Fn(Goal) -> bool) -> usize {
        self.0.iter().filter(|&&(_, goal, _, is_starter)| !is_starter && is_wanted(goal)).count()
    }
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

/// The rest of the line, and whether it begins with the word `starter`.
fn without_mark(line: &str) -> (&str, bool) {
    line.trim_start().strip_prefix("starter").map_or((line, false), |rest| (rest, true))
}

/// The position, its goal, and its theme if the line gives one.
fn parse(line: &str) -> Result<(Game, Goal, Option<Theme>), String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let (moves, kind, most, rest): (_, fn(u32) -> Goal, _, _) = match &words[..] {
        [moves, "defend", rest @ ..] => (*moves, Goal::Defend, LONGEST_DEFENCE, rest),
        [moves, rest @ ..] => (*moves, Goal::Win, LONGEST_PUZZLE, rest),
        [] => ("", Goal::Win, LONGEST_PUZZLE, &[]),
    };
    let form = || match kind(1) {
        Goal::Win(_) => format!("a puzzle is its moves, a space, and a number from 1 to {most}"),
        Goal::Defend(_) => format!("a defence is its moves, the word defend, and a number from 1 to {most}"),
    };
    let ([length] | [length, _]) = rest else { return Err(form()) };
    let length = length.parse().ok().filter(|length| (1..=most).contains(length)).ok_or_else(form)?;
    let theme = |name: &&str| {
        Theme::named(name).ok_or(format!("`{name}` is no theme; leave it out, and the build finds it"))
    };
    let game = moves.parse().map_err(|error| format!("illegal position: {error}"))?;
    Ok((game, kind(length), rest.get(1).map(theme).transpose()?))
}

/// Gives its theme.
fn prove(game: &Game, goal: Goal, claimed: Option<Theme>, proofs: &mut Proofs) -> Result<Theme, String> {
    match goal {
        Goal::Win(length) => {
            match proofs.wins_in(game, length).map_err(|truth| format!("false claim: {truth}"))? {
                [_] => {}
                several => {
                    return Err(format!("more than one first move wins in {length}: {:?}", numbers(several)));
                }
            }
        }
        Goal::Defend(length) => match proofs.defences(game, length)[..] {
            [] => return Err(format!("false claim: no move stops a win in {length}")),
            [only] if proofs.signs(game)[usize::from(only) - 1] < Some(0) => {
                return Err(format!("false claim: column {only} holds out longest, but it loses too"));
            }
            [_] => {}
            ref several => return Err(format!("more than one move stops a win in {length}: {several:?}")),
        },
    }
    match (proofs.theme(game, goal), claimed) {
        (truth, Some(claimed)) if truth != claimed => {
            Err(format!("false claim: the theme is {}, not {}", truth.name(), claimed.name()))
        }
        (truth, _) => Ok(truth),
    }
}
