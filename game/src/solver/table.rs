//! What earlier probes have proven, by position.

use super::score::{Bounds, Score};

/// 2 MB. A larger table saves a few nodes, and loses more time than that outside the processor's cache.
const PAIRS: usize = 1 << 17;
/// 64 KB. With less memory than this, nothing else would work either.
const FEWEST_PAIRS: usize = 1 << 12;
/// What a table leaves free for the rest of the game, in pairs.
const SPARE: usize = 1 << 14;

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
pub(super) struct Table {
    pairs: Box<[[u64; 2]]>,
}

impl Table {
    /// Where memory is short it is smaller, which costs time and changes no proof.
    pub(super) fn new() -> Self {
        let (mut pairs, mut size) = (Vec::new(), PAIRS);
        while size > FEWEST_PAIRS && pairs.try_reserve_exact(size + SPARE).is_err() {
            size /= 2;
        }
        pairs.resize(size, [0; 2]);
        Self { pairs: pairs.into() }
    }

    #[inline(always)]
    fn place(&self, key: u64) -> usize {
        scatter(key, PAIRS) & (self.pairs.len() - 1)
    }

    pub(super) fn clear(&mut self) {
        self.pairs.fill([0; 2]);
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Bounds {
        let [costly, latest] = self.pairs[self.place(key)];
        let entry = Entry(if Entry(costly).key() == key { costly } else { latest });
        if entry.key() == key { entry.bounds() } else { Bounds::UNKNOWN }
    }

    /// Adds the answer of a probe that took `nodes` to what is known of `key`.
    #[inline(always)]
    pub(super) fn put(&mut self, key: u64, goal: Score, bound: Score, nodes: u32) {
        let mut bounds = self.get(key);
        bounds.learn(goal, bound);
        let work = u64::from(((nodes | 1).ilog2() / 2).min(7));
        let pair = &mut self.pairs[self.place(key)];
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
