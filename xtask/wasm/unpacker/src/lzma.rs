//! Raw LZMA, with two bits of the previous byte as a literal's context and none of the position.

use core::hint::select_unpredictable;

/// Where each table of chances begins. The first three, and each third of the fourth, go by the coder's state.
const IS_MATCH: usize = 0;
const IS_REPEAT: usize = 12;
const IS_LONG: usize = 24;
const WHICH_REPEAT: usize = 36;
const LOW_BITS: usize = 72;
const SLOTS: usize = 88;
const NEAR_BITS: usize = 344;
const MATCH_LENGTH: usize = 472;
const REPEAT_LENGTH: usize = 746;
const LITERALS: usize = 1020;
const CHANCES: usize = 4096;
/// In the states below this, the last thing was a literal.
const AFTER_MATCH: usize = 7;

struct Decoder<'a> {
    input: core::slice::Iter<'a, u8>,
    range: u32,
    code: u32,
    /// Of a 0, in 2048ths.
    chances: [u16; CHANCES],
}

impl Decoder<'_> {
    #[inline(always)]
    fn shift_in(&mut self) {
        self.code = self.code << 8 | self.input.next().map_or(0, |&byte| u32::from(byte));
    }

    /// Gives whether the code lies in the upper part of the range, of which `lower` gives the rest.
    #[inline(always)]
    fn split(&mut self, lower: impl Fn(u32) -> u32) -> bool {
        if self.range < 1 << 24 {
            self.range <<= 8;
            self.shift_in();
        }
        let bound = lower(self.range);
        let is_upper = self.code >= bound;
        self.range = select_unpredictable(is_upper, self.range - bound, bound);
        self.code -= select_unpredictable(is_upper, bound, 0);
        is_upper
    }

    /// Most bits are read in two loops, where this keeps the range and the code in registers.
    #[inline(always)]
    fn bit_in_loop(&mut self, place: usize) -> usize {
        let chance = self.chances[place % CHANCES];
        let is_one = self.split(|range| (range >> 11) * u32::from(chance));
        self.chances[place % CHANCES] =
            select_unpredictable(is_one, chance - (chance >> 5), chance + ((2048 - chance) >> 5));
        is_one.into()
    }

    #[inline(never)]
    fn bit(&mut self, place: usize) -> usize {
        self.bit_in_loop(place)
    }

    fn even_bit(&mut self) -> usize {
        // Both halves have the same size, so an odd range loses its last number.
        let was = if self.range < 1 << 24 { self.range << 8 } else { self.range };
        let is_one = self.split(|range| range >> 1);
        self.range = was >> 1;
        is_one.into()
    }

    #[inline(never)]
    fn high_first(&mut self, table: usize, bits: usize) -> usize {
        (0..bits).fold(1, |node, _| 2 * node + self.bit_in_loop(table + node)) - (1 << bits)
    }

    fn low_first(&mut self, table: usize, bits: usize) -> usize {
        let high_first = self.high_first(table, bits);
        (0..bits).fold(0, |value, place| 2 * value + (high_first >> place & 1))
    }

    fn length(&mut self, table: usize) -> usize {
        let (least, bits) = match self.bit(table) {
            0 => (2, 3),
            _ if self.bit(table + 1) == 0 => (10, 3),
            _ => (18, 8),
        };
        least + self.high_first(table + least, bits)
    }

    /// Less one, for a match of this length.
    fn distance(&mut self, length: usize) -> usize {
        let slot = self.high_first(SLOTS + 64 * (length - 2).min(3), 6);
        if slot < 4 {
            return slot;
        }
        let (top, bits) = (2 | slot & 1, slot / 2 - 1);
        let (high, table, bits) = match slot {
            ..14 => (top << bits, NEAR_BITS + (top << bits) - slot, bits),
            _ => ((4..bits).fold(top, |high, _| 2 * high + self.even_bit()) << 4, LOW_BITS, 4),
        };
        high + self.low_first(table, bits)
    }

    /// After a match, the byte that would have continued it is a context until a bit differs.
    #[inline(never)]
    fn literal(&mut self, last: u8, expected: Option<usize>) -> u8 {
        let (table, mut node) = (LITERALS + 768 * usize::from(last >> 6), 1);
        // `trust` is 256 while the bits agree, and then 0.
        let (mut expected, mut trust) = expected.map_or((0, 0), |byte| (byte, 256));
        while node < 256 {
            expected <<= 1;
            let bit = self.bit_in_loop(table + node + trust + (expected & trust));
            (node, trust) = (2 * node + bit, trust & !(expected ^ bit << 8));
        }
        node as u8
    }
}

pub(crate) fn decompress(input: &[u8], output: &mut [u8]) {
    let mut decoder = Decoder { input: input.iter(), range: u32::MAX, code: 0, chances: [1024; CHANCES] };
    (0..5).for_each(|_| decoder.shift_in());
    // `recent` has the last four distances, the latest first.
    let (mut at, mut state, mut last, mut recent) = (0, 0, 0, [0; 4]);
    while at < output.len() {
        let is_after_match = state >= AFTER_MATCH;
        if decoder.bit(IS_MATCH + state) == 0 {
            last = decoder.literal(last, is_after_match.then(|| output[at - recent[0] - 1].into()));
            output[at] = last;
            (at, state) = (at + 1, state.saturating_sub(if state < 10 { 3 } else { 6 }));
            continue;
        }
        let (length, distance, mut replaced);
        if decoder.bit(IS_REPEAT + state) == 0 {
            length = decoder.length(MATCH_LENGTH);
            (distance, replaced, state) = (decoder.distance(length), 3, if is_after_match { 10 } else { 7 });
        } else {
            replaced = (0..3).find(|which| decoder.bit(WHICH_REPEAT + 12 * which + state) == 0).unwrap_or(3);
            let is_long = replaced > 0 || decoder.bit(IS_LONG + state) == 1;
            length = if is_long { decoder.length(REPEAT_LENGTH) } else { 1 };
            (distance, state) =
                (recent[replaced], if is_after_match { 11 } else { 9 - usize::from(is_long) });
        }
        while replaced > 0 {
            (recent[replaced], replaced) = (recent[replaced - 1], replaced - 1);
        }
        recent[0] = distance;
        for _ in 0..length {
            last = output[at - distance - 1];
            (output[at], at) = (last, at + 1);
        }
    }
}
