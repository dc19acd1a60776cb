//! Binary arithmetic coding: a likely answer costs a small part of a bit.
//!
//! Both ends keep the same range of numbers. Each answer keeps its share of the range, and a leading
//! digit is written, or read past, as soon as the whole range agrees on it.

/// A digit fills only this much of its byte. The deflate that packs the page takes the rest out again.
const DIGIT_BITS: u32 = 6;
const DIGITS_IN_RANGE: u32 = 5;
const HIGHEST: u32 = (1 << (DIGIT_BITS * DIGITS_IN_RANGE)) - 1;

/// How likely a yes is, in 65,536ths.
pub(super) type Chance = u16;

struct Range {
    low: u32,
    high: u32,
}

impl Range {
    const WHOLE: Self = Self { low: 0, high: HIGHEST };

    /// The last number that means yes.
    fn split(&self, chance: Chance) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(chance)) >> 16) as u32
    }

    fn keep(&mut self, yes: bool, split: u32) {
        if yes {
            self.high = split;
        } else {
            self.low = split + 1;
        }
    }

    fn shift_out(&mut self) -> Option<u8> {
        let digit = leading_digit(self.low);
        (digit == leading_digit(self.high)).then(|| {
            (self.low, self.high) = (shifted(self.low, 0), shifted(self.high, (1 << DIGIT_BITS) - 1));
            digit
        })
    }
}

const fn leading_digit(number: u32) -> u8 {
    (number >> (DIGIT_BITS * (DIGITS_IN_RANGE - 1))) as u8
}

/// Without its leading digit, and with a new last one.
const fn shifted(number: u32, digit: u8) -> u32 {
    (number << DIGIT_BITS | digit as u32) & HIGHEST
}

pub(super) struct Encoder {
    range: Range,
    bytes: Vec<u8>,
}

impl Encoder {
    pub(super) const fn new() -> Self {
        Self { range: Range::WHOLE, bytes: Vec::new() }
    }

    pub(super) fn encode(&mut self, yes: bool, chance: Chance) {
        self.range.keep(yes, self.range.split(chance));
        while let Some(digit) = self.range.shift_out() {
            self.bytes.push(digit);
        }
    }

    pub(super) fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(
            (0..DIGITS_IN_RANGE).map(|place| leading_digit(self.range.low << (DIGIT_BITS * place) & HIGHEST)),
        );
        self.bytes
    }
}

pub(super) struct Decoder {
    range: Range,
    /// The digits that the range is about.
    window: u32,
    rest: std::slice::Iter<'static, u8>,
}

impl Decoder {
    pub(super) fn new(bytes: &'static [u8]) -> Self {
        let mut decoder = Self { range: Range::WHOLE, window: 0, rest: bytes.iter() };
        (0..DIGITS_IN_RANGE).for_each(|_| decoder.shift_in());
        decoder
    }

    /// `chance` must be the one that the encoder was given.
    pub(super) fn decode(&mut self, chance: Chance) -> bool {
        let split = self.range.split(chance);
        let yes = self.window <= split;
        self.range.keep(yes, split);
        while self.range.shift_out().is_some() {
            self.shift_in();
        }
        yes
    }

    fn shift_in(&mut self) {
        self.window = shifted(self.window, self.rest.next().copied().unwrap_or(0));
    }
}
