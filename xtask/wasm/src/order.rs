//! Puts each function after those that it resembles, since gzip writes a near repeat in fewer bits.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload};

/// Two functions resemble each other by the runs of this many bytes that they share.
const RUN: usize = 6;
/// A run that more functions have is near wherever they stand.
const MOST_HOLDERS: usize = 40;
/// A function counts half as much once this many bytes have followed it.
const NEAR: usize = 2000;

/// `imports` is how many functions `wasm` imports.
pub(super) fn by_likeness(wasm: &[u8], imports: usize) -> Result<Vec<u8>> {
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::CodeSectionEntry(body) = payload? {
            bodies.push(body.as_bytes());
        }
    }
    let mut module = Module::new();
    Reordering { imports, order: order(&bodies) }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

fn order(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders = HashMap::<&[u8], Vec<usize>>::new();
    for (index, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN) {
            let holders = holders.entry(run).or_default();
            if holders.last() != Some(&index) {
                holders.push(index);
            }
        }
    }
    let mut shared = vec![vec![0; bodies.len()]; bodies.len()];
    for holders in holders.values().filter(|holders| holders.len() <= MOST_HOLDERS) {
        for &one in holders {
            holders.iter().for_each(|&other| shared[one][other] += 1);
        }
    }
    let (mut left, mut order) = (Vec::from_iter(0..bodies.len()), Vec::new());
    let mut likeness = vec![0; bodies.len()];
    while let Some(&next) = left.iter().max_by_key(|&&index| (likeness[index], Reverse(index))) {
        left.retain(|&index| index != next);
        order.push(next);
        for &index in &left {
            let faded = likeness[index] * NEAR / (NEAR + bodies[next].len());
            likeness[index] = faded + shared[next][index] * 10_000 / bodies[index].len();
        }
    }
    order
}

struct Reordering {
    imports: usize,
    /// The module's own functions, by their old places among those.
    order: Vec<usize>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        let place = self.order.iter().position(|own| self.imports + own == old as usize);
        Ok(place.map_or(old, |place| (self.imports + place) as u32))
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &index in &self.order {
            new.function(types[index]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader<'_>) -> Result<(), Error> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|index| self.parse_function_body(new, bodies[index].clone()))
    }
}

#[test]
fn a_function_follows_the_one_that_it_resembles() {
    let bodies = ["counts the discs", "paints a column", "counts the moves", "paints a cell"];
    assert_eq!(order(&bodies.map(str::as_bytes)), [0, 2, 1, 3]);
}
