//! Taking turns, a stopwatch, a table of times, and targets.

use std::fmt;
use std::hint::black_box;
use std::ops::RangeInclusive;
use std::time::Instant;

/// Measures each contender in each round, and gives the samples of each.
/// They take turns to go first, so that a machine whose speed drifts favours none.
pub(crate) fn take_turns<C, S: Default>(
    contenders: &[C],
    rounds: usize,
    mut measure: impl FnMut(&C, usize, &mut S),
) -> Vec<S> {
    let mut samples: Vec<S> = contenders.iter().map(|_| S::default()).collect();
    for round in 0..rounds {
        eprintln!("round {} of {rounds}", round + 1);
        for index in (0..contenders.len()).map(|turn| (round + turn) % contenders.len()) {
            measure(&contenders[index], round, &mut samples[index]);
        }
    }
    samples
}

/// What `work` gives, and how long it takes.
pub(crate) fn milliseconds<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (black_box(work()), start.elapsed().as_secs_f64() * 1000.0)
}

/// Measurements in milliseconds.
#[derive(Default)]
pub(crate) struct Times(pub(crate) Vec<f64>);

impl Times {
    /// Prints the table's title and the names of its columns.
    pub(crate) fn print_heading(title: &str) {
        println!(
            "{title}, in ms\n{:<44}{:>8}{:>10}{:>10}{:>10}",
            "", "count", "shortest", "median", "longest"
        );
    }

    /// Prints one row of the table.
    pub(crate) fn print(&self, name: &str) {
        let times = self.longest_first();
        let (shortest, median, longest) = (times[times.len() - 1], self.median(), times[0]);
        println!("{name:<44}{:>8}{shortest:>10.1}{median:>10.1}{longest:>10.1}", times.len());
    }

    pub(crate) fn median(&self) -> f64 {
        self.longest_first()[self.0.len() / 2]
    }

    pub(crate) fn longest_first(&self) -> Vec<f64> {
        let mut times = self.0.clone();
        times.sort_by(|one, other| other.total_cmp(one));
        times
    }

    pub(crate) fn total(&self) -> f64 {
        self.0.iter().sum()
    }
}

/// A figure, and the range in which it must lie.
pub(crate) struct Target {
    name: String,
    measured: f64,
    wanted: RangeInclusive<f64>,
}

impl Target {
    pub(crate) fn within(name: impl Into<String>, measured: f64, wanted: RangeInclusive<f64>) -> Self {
        Self { name: name.into(), measured, wanted }
    }

    pub(crate) fn at_most(name: impl Into<String>, measured: f64, limit: f64) -> Self {
        Self::within(name, measured, 0.0..=limit)
    }

    pub(crate) fn is_met(&self) -> bool {
        self.wanted.contains(&self.measured)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, measured, wanted } = self;
        let verdict = if self.is_met() { "met" } else { "MISSED" };
        write!(out, "{verdict:<8}{name}: {measured:.3}, wanted {} to {}", wanted.start(), wanted.end())
    }
}
