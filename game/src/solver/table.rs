//! What earlier probes have proven, by position.

use super::score::{Bounds, Score};

/// 512 KB. A larger table saves a few nodes, and loses more time than that outside the processor's cache.
const PAIRS: usize = 1 << 15;

/// From the top: a key of 49 bits, the work in 3, and the least and the most score in 6 each.
/// The whole key is kept, so one position is never taken for another.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    const SCORE_OFFSET: Score = 32;

    #[inline(always)]
    fn new(key: u64, work: u64, bounds: Bounds) -> Self {
        let field = |score: Score| (score + Self::SCORE_OFFSET) as u64;
        Self(key << 15 | work << 12 | field(bounds.least) << 6 | field(bounds.most))
    }

    #[inline(always)]
    const fn key(self) -> u64 {
        self.0 >> 15
    }

    #[inline(always)]
    const fn work(self) -> u64 {
        self.0 >> 12 & 7
    }

    #[inline(always)]
    fn bounds(self) -> Bounds {
        let score = |field: u64| (field & 63) as Score - Self::SCORE_OFFSET;
        Bounds { least: score(self.0 >> 6), most: score(self.0) }
    }
}

/// A position can lie in one pair of entries: the first keeps the costliest proof, the second the latest.
#[derive(Clone, Copy, Default)]
pub(super) struct Pair([u64; 2]);

impl Pair {
    #[inline(always)]
    pub(super) fn bounds(self, key: u64) -> Bounds {
        let [costly, latest] = self.0;
        let entry = Entry(if Entry(costly).key() == key { costly } else { latest });
        if entry.key() == key { entry.bounds() } else { Bounds::UNKNOWN }
    }
}

pub(super) struct Table {
    pairs: Box<[[u64; 2]]>,
}

impl Table {
    pub(super) fn new() -> Self {
        Self { pairs: vec![[0; 2]; PAIRS].into() }
    }

    pub(super) fn clear(&mut self) {
        self.pairs.fill([0; 2]);
    }

    #[inline(always)]
    pub(super) fn pair(&self, key: u64) -> Pair {
        Pair(self.pairs[scatter(key, PAIRS)])
    }

    /// Adds the answer of a probe that took `nodes` to what is known of `key`.
    #[inline(always)]
    pub(super) fn put(&mut self, key: u64, goal: Score, bound: Score, nodes: u32) {
        let mut bounds = self.pair(key).bounds(key);
        bounds.learn(goal, bound);
        let work = u64::from(((nodes | 1).ilog2() / 2).min(7));
        let pair = &mut self.pairs[scatter(key, PAIRS)];
        let costly = Entry(pair[0]);
        if costly.key() == key {
            pair[0] = Entry::new(key, work.max(costly.work()), bounds).0;
        } else if work >= costly.work() {
            *pair = [Entry::new(key, work, bounds).0, costly.0];
        } else {
            pair[1] = Entry::new(key, work, bounds).0;
        }
    }
}

/// Spreads keys evenly below `size`, a power of two. The book's model uses it too.
#[inline(always)]
pub(super) const fn scatter(key: u64, size: usize) -> usize {
    // 2^64 divided by the golden ratio.
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - size.ilog2())) as usize
}
