//! Content and wasm in, the site's files out. It starts no process and writes nothing.

mod assets;
mod bundle;
mod guide;
mod ids;
mod labels;
mod markdown;
mod problem;
mod source;
mod strings;
mod wasm_text;

use std::path::Path;

pub use bundle::{File, Program};
pub use problem::Problems;

use game::Catalog;
use guide::Page;
use labels::Labels;
use strings::Strings;

/// Everything that a player reads, checked and ready to render.
#[derive(Debug)]
pub struct Content {
    catalog: Catalog,
    labels: Labels,
    pages: Vec<Page>,
}

impl Content {
    /// Reads the `ar` folder in `folder`, and reports all that is wrong with it at once.
    pub fn load(folder: &Path) -> Result<Self, Problems> {
        let folder = folder.join("ar");
        let mut problems = Problems::default();
        let pages = guide::load(&folder, &mut problems);
        let Some(mut strings) = Strings::load(&folder.join("strings.toml"), &mut problems) else {
            return Err(problems);
        };
        let catalog = Catalog::collect(|message, form| strings.message(message, form));
        let labels = Labels::collect(|name| strings.label(name));
        strings.finish();
        problems.or(Self { catalog, labels, pages })
    }

    /// The site's files, `index.html` first. The same input gives the same bytes.
    pub fn render(&self, program: &Program) -> Vec<File> {
        bundle::files(self, program)
    }
}
