//! Lists the site's files, and stamps the pages and the service worker with the build's hash.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE;
use sha2::{Digest, Sha256};

use super::files::{File, Program};
use super::inline::Inline;
use super::{assets, manifest, minify, page};
use crate::content::Content;

impl Content {
    /// The site's files, `index.html` first. The same input gives the same bytes.
    pub fn render(&self, program: &Program) -> Vec<File> {
        let inline = Inline::new(program, &self.settings);
        let folders: Vec<String> =
            self.editions.iter().map(|edition| edition.translation.language.folder()).collect();
        let manifests =
            self.editions.iter().map(|edition| manifest::render(&edition.translation, &self.settings));
        let extras: Vec<File> = manifests.chain(manifest::icons(self.settings.logo.as_deref())).collect();
        let worker = minify::script(assets::WORKER).replace("EDITION_FOLDERS", &folders.join(" ")).replace(
            "EXTRA_FILES",
            &extras.iter().map(|file| file.path.as_str()).collect::<Vec<_>>().join(" "),
        );
        let pages: Vec<String> =
            self.editions.iter().map(|edition| page::render(self, edition, &inline)).collect();
        let hash = pages.iter().fold(Sha256::new_with_prefix(&worker), Sha256::chain_update).finalize();
        let build = BASE64_URL_SAFE.encode(&hash[..12]);

        // The byte order mark overrides a wrong charset in the host's header.
        // The hash comes last, so that the worker can tell a complete page from a half-uploaded one.
        let page = |(folder, html)| File {
            path: format!("{folder}index.html"),
            bytes: format!("\u{feff}{html}\n<!-- build {build} -->\n</body>\n</html>").into_bytes(),
        };
        let mut files: Vec<File> = folders.iter().zip(pages).map(page).collect();
        files.insert(
            1,
            File { path: "sw.js".to_owned(), bytes: worker.replace("BUILD_HASH", &build).into_bytes() },
        );
        files.extend(extras);
        files
    }
}
