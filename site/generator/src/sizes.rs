//! The size report, and the pages' budget.

use std::io::Write;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use site::File;

/// A page that is heavier after gzip gets a warning, where the site sets no budget. A KB is 1,000 bytes.
const ADVISED_KB: usize = 250;

pub(crate) struct Sizes<'a>(Vec<Size<'a>>);

struct Size<'a> {
    name: &'a str,
    plain: usize,
    gzipped: usize,
}

impl<'a> Size<'a> {
    fn of(name: &'a str, bytes: &[u8]) -> Result<Self> {
        // The best level takes twice as long over a long guide, and makes our own page no more than 0.2 % smaller.
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(bytes)?;
        Ok(Self { name, plain: bytes.len(), gzipped: encoder.finish()?.len() })
    }

    fn row(&self) -> String {
        format!("{:<24}{:>8}{:>8}", self.name, self.plain, self.gzipped)
    }
}

impl<'a> Sizes<'a> {
    pub(crate) fn of(files: &'a [File]) -> Result<Self> {
        files.iter().map(|file| Size::of(&file.path, &file.bytes)).collect::<Result<_>>().map(Self)
    }

    pub(crate) fn table(&self) -> String {
        let heading = format!("{:<24}{:>8}{:>8}", "", "bytes", "gzip");
        [heading].into_iter().chain(self.0.iter().map(Size::row)).collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn wasm_row(wasm: &[u8]) -> Result<String> {
        Ok(Size::of("the wasm by itself", wasm)?.row())
    }

    /// A page over its budget is an error. With no budget, this gives a warning for each heavy page.
    pub(crate) fn check_budget(&self, budget_kb: Option<usize>) -> Result<Vec<String>> {
        let limit = budget_kb.unwrap_or(ADVISED_KB).saturating_mul(1000);
        let heavy = self.0.iter().filter(|size| size.name.ends_with(".html") && size.gzipped > limit);
        let (excess, remedy) = match budget_kb {
            Some(_) => (format!("over its budget of {limit}"), "raise budget-kb in site.toml or --budget-kb"),
            None => (format!("and over {limit} is slow on a poor connection"), "set budget-kb in site.toml"),
        };
        let describe = |Size { name, gzipped, .. }: &Size| {
            format!(
                "{name} is {gzipped} bytes after gzip, {excess}; make it smaller (pictures weigh most), or {remedy}"
            )
        };
        let lines: Vec<String> = heavy.map(describe).collect();
        ensure!(lines.is_empty() || budget_kb.is_none(), "{}", lines.join("\nerror: "));
        Ok(lines)
    }
}
