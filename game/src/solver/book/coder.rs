//! Binary arithmetic coding: a likely answer costs a small part of a bit.
//!
//! Both ends keep the same range of numbers. Each answer keeps its share of the range, and a leading
//! byte is written, or read past, as soon as the whole range agrees on it.

/// How likely a yes is, in 65,536ths.
pub(super) type Chance = u16;

struct Range {
    low: u32,
    high: u32,
}

impl Range {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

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
        let byte = (self.low >> 24) as u8;
        (byte == (self.high >> 24) as u8).then(|| {
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
            byte
        })
    }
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
        while let Some(byte) = self.range.shift_out() {
            self.bytes.push(byte);
        }
    }

    pub(super) fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(self.range.low.to_be_bytes());
        self.bytes
    }
}

pub(super) struct Decoder {
    range: Range,
    /// The four bytes that the range is about.
    window: u32,
    rest: std::slice::Iter<'static, u8>,
}

impl Decoder {
    pub(super) fn new(bytes: &'static [u8]) -> Self {
        let mut decoder = Self { range: Range::WHOLE, window: 0, rest: bytes.iter() };
        (0..4).for_each(|_| decoder.shift_in());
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
        self.window = self.window << 8 | self.rest.next().map_or(0, |&byte| u32::from(byte));
    }
}
