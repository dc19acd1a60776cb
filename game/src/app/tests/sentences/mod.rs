//! Each sentence of the coach, read from the page and judged by a plain grid and a solver of its own.
//!
//! `COACH_GAMES` sets how many seeded games are played.

mod claims;
mod exercises;
mod grid;
mod judge;
mod plans;
mod referee;
mod said;
mod training;
mod visits;

use std::rc::Rc;

use fastrand::Rng;

use self::claims::Scene;
use self::judge::Judge;
use self::visits::MIDDLE_GAME;
use super::{DRAW, Tab, drop_in, puzzles};
use crate::ai::{Computer, Opponent};
use crate::fixtures::game;
use crate::rules::{Game, Outcome, Side};
use crate::solver::Solver;
use crate::text::Catalog;

const SAMPLE: u64 = 80;
/// A new page must unpack the book again, and an old one has a long history.
const GAMES_ON_A_PAGE: u64 = 50;

/// What need not always hold, with the least share in per cent for which it must.
const SPECIFIC_REASON: &str = "a hint has a specific reason";
const PLANNED_WIN: &str = "a far win has a plan";
const CONCRETE_LESSON: &str = "a lesson has rings, a short line or a plan";
const SEEN_ONLY_MOVE: &str = "an only move has a reason on the board";
const SHARES: [(&str, u32); 4] =
    [(SPECIFIC_REASON, 80), (PLANNED_WIN, 80), (CONCRETE_LESSON, 95), (SEEN_ONLY_MOVE, 80)];

/// Positions for a hint and finished games for a review, in which the coach says what a small sample may lack.
const RARE: &str = "44443512554311577 44473544334 44532733333166726 33636466313374445575544715122665111777 \
    463236674261 44443265556653263334224 6423323322626634 4545445151411455333 444444533367355525276 \
    4444326555665326333422466553711112211 4524455213353233447754322757772 44444453373633666355 33445 4345 \
    444435212223546167 444444352152 445 4444326555665326333424325522171 \
    43266554253166 44443256266513 4747474 43455334422134634665556 44232322344134332247771755511171755";

const SECTIONS: [&str; 8] =
    ["nudge.", "hint.", "review.", "line.", "plan.", "exercise.", "training.", "repertoire."];
/// The messages of those sections that claim nothing of the board.
const PROMPTS: &str = "hint.pending review.can-review review.begun review.progress review.find-better \
    review.choose-column review.retrying line.pause line.resume line.replay line.closed exercise.try-another \
    exercise.again exercise.solved-before exercise.lesson-finished exercise.tick training.stage training.advice \
    training.keep training.slipped training.best training.won training.helped training.done training.opening \
    training.learn-line training.from-there repertoire.known repertoire.play repertoire.done repertoire.begin \
    repertoire.rule repertoire.again";
/// The build chooses the columns that get it, and the tests of `site` check them.
const PROVEN_BY_THE_BUILD: &str = "exercise.correct";

/// The language of `Tab`.
fn catalog() -> Catalog {
    Catalog::collect(|message, _| {
        message.placeholders.iter().fold(message.name.to_owned(), |text, name| format!("{text} {{{name}}}"))
    })
}

/// A stand-in for a person plays the computer and takes hints. Then come the review, and after a loss its drill.
fn play(judge: &mut Judge, tab: &mut Tab, seed: u64) -> Game {
    let (mut rng, mut person) = (Rng::with_seed(seed), Computer::new(seed));
    // Most players are beginners, and choose gentle opponents.
    let (skill, opponent) =
        (Opponent::numbered(rng.u32(1..=7)).unwrap(), rng.u32(1..=12).min(rng.u32(1..=12)));
    let (color, early_hint) = (Side::ALL[rng.usize(..2)], rng.usize(..MIDDLE_GAME));
    tab.choose("color", color.name());
    tab.act(&format!("opponent {opponent}"));
    tab.act("new-game");
    tab.let_computer_reply();
    let mut played = game(&tab.moves());
    while let Some(column) = person.choose(skill, &played) {
        let discs = played.moves().len();
        if discs == early_hint {
            judge.take_hint(tab);
        } else if discs >= MIDDLE_GAME && judge.take_hint(tab) {
            judge.watch_hint(tab);
        }
        tab.send(drop_in(column));
        tab.let_computer_reply();
        played = game(&tab.moves());
    }
    judge.review(tab, Some(color));
    if played.outcome() == Some(Outcome::Win(color.other())) {
        tab.act("drill");
        if tab.view().attempt.is_some() {
            judge.attempt(tab);
        }
        tab.act("own-game");
    }
    played
}

fn solve_puzzle(judge: &mut Judge, tab: &mut Tab, moves: &str) {
    tab.visit(&format!("#/puzzle/{moves}"));
    judge.take_hint(tab);
    let Some(&slip) = judge.attempt(tab).first() else { return };
    if moves.len() >= MIDDLE_GAME {
        tab.send(drop_in(slip));
        tab.let_computer_reply();
        tab.act("nudge");
        if let Some(hint) = tab.view().play.hint {
            judge.hear(&hint.text, &Scene::new(&game(moves), Some(slip)));
        }
    }
}

#[test]
fn the_coach_says_nothing_false() {
    let games =
        std::env::var("COACH_GAMES").map_or(SAMPLE, |games| games.parse().expect("a number of games"));
    let (mut judge, solver, catalog) = (Judge::default(), Solver::new(), catalog());
    let mut tab = Tab::two_players(&Rc::default());
    for moves in RARE.split(' ').chain([DRAW]) {
        tab.act("new-game");
        tab.press(moves);
        if game(moves).outcome().is_some() {
            judge.review(&mut tab, None);
        } else if judge.take_hint(&mut tab) {
            judge.watch_hint(&mut tab);
        }
    }
    let count = puzzles().count();
    for (moves, ..) in puzzles().step_by(count.div_ceil(games.max(1) as usize)) {
        solve_puzzle(&mut judge, &mut tab, moves);
    }
    for seed in 0..games {
        if seed % GAMES_ON_A_PAGE == 0 {
            tab = Tab::new();
        }
        let played = play(&mut judge, &mut tab, seed);
        for discs in (MIDDLE_GAME..played.moves().len()).rev().step_by(3) {
            judge.exercise(&played.first(discs), &solver, &catalog);
        }
    }
    judge.train(games);
    judge.print();

    let falls_short = |(name, count): (&String, &judge::Count)| {
        let least = SHARES.iter().find(|share| share.0 == name).map_or(100, |share| share.1);
        (100 * (count.all - count.failed) < least * count.all).then(|| name.clone())
    };
    assert_eq!(judge.counts.iter().filter_map(falls_short).collect::<Vec<_>>(), [""; 0], "these fail");

    let packed = catalog.packed();
    let keys = packed.lines().filter_map(|line| line.split(' ').next());
    let is_exempt = |key: &str| key == PROVEN_BY_THE_BUILD || PROMPTS.split(' ').any(|prompt| prompt == key);
    let is_due = |key: &&str| SECTIONS.iter().any(|section| key.starts_with(section)) && !is_exempt(key);
    let unjudged: Vec<_> = keys.filter(is_due).filter(|key| !judge.counts.contains_key(*key)).collect();
    assert_eq!(unjudged, [""; 0], "never judged: each needs a claim, and a position in `RARE`");
}
