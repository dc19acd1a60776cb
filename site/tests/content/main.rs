//! Content folders, good and bad, through the crate's public interface.

mod boards;
mod course;
mod directions;
mod drawings;
mod editions;
mod errors;
mod front_matter;
mod hooks;
mod html;
mod links;
mod markdown;
mod metadata;
mod missing_strings;
mod phrases;
mod pictures;
mod planted;
mod saving;
mod sections;
mod settings;
mod steps;
mod typing;
mod unpublished;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};

use site::{Content, File, Problems, Program, Proofs};
use tempfile::TempDir;

/// A content folder to change.
struct Folder(TempDir);

impl Folder {
    fn own() -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../content")
    }

    /// The project's content, with no pages.
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        copy(&Self::own(), folder.0.path(), &|path| path.extension().is_none_or(|ending| ending != "md"));
        folder
    }

    /// With the project's guide.
    fn with_guide() -> Self {
        let folder = Self(TempDir::new().unwrap());
        copy(&Self::own(), folder.0.path(), &|_| true);
        folder
    }

    /// With the Arabic pages of release b4db38e.
    fn with_released_pages() -> Self {
        let (folder, pages) = (Self::new(), "tests/content/released/b4db38e-pages");
        copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join(pages), &folder.path(""), &|_| true);
        folder
    }

    /// With one page, `ar/01-x.md`, whose `body` begins on line 3.
    fn with_body(body: &str) -> Self {
        let folder = Self::new();
        folder.write("01-x.md", format!("# X\n\n{body}"));
        folder
    }

    fn load(&self) -> Result<Content, Problems> {
        static PROOFS: LazyLock<Mutex<Proofs>> = LazyLock::new(Mutex::default);
        Content::load_with(self.0.path(), &mut PROOFS.lock().unwrap())
    }

    /// `name` leads from the Arabic folder.
    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("ar").join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    /// Replaces the first line of `strings.toml` that starts with `start`, and gives its number.
    fn set_line(&self, start: &str, line: &str) -> usize {
        let text = fs::read_to_string(self.path("strings.toml")).unwrap();
        let mut lines: Vec<_> = text.lines().collect();
        let index = lines.iter().position(|old| old.starts_with(start)).unwrap();
        lines[index] = line;
        self.write("strings.toml", lines.join("\n"));
        index + 1
    }

    fn files(&self) -> Vec<File> {
        self.load().unwrap().render(&Program { wasm: vec![0, 1], glue: String::new() })
    }

    fn page(&self) -> String {
        String::from_utf8(self.files().remove(0).bytes).unwrap()
    }

    /// The HTML between the title of the page `id` and its links to other pages.
    fn article(&self, id: &str) -> String {
        let article =
            between(&self.page(), &format!("<article id=\"{id}\">"), "<nav class=\"pager\"").to_owned();
        article.split_once("</h2>\n").unwrap().1.trim_end().to_owned()
    }

    fn warnings(&self) -> Vec<String> {
        let root = format!("{}/", self.0.path().display());
        self.load().unwrap().warnings().iter().map(|line| line.replace(&root, "")).collect()
    }

    fn problems(&self) -> Vec<String> {
        let text = self.load().unwrap_err().to_string();
        text.lines().map(|line| line.replace(&format!("{}/", self.0.path().display()), "")).collect()
    }
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

/// Each Markdown gives its HTML, line ends aside, and no warning. They are the pages of one site.
fn assert_gives(cases: &[(&str, &str)]) {
    let folder = Folder::new();
    for (index, (markdown, _)) in cases.iter().enumerate() {
        folder.write(&format!("{index}-p{index}.md"), format!("# X\n\n{markdown}"));
    }
    assert_eq!(folder.warnings(), [""; 0]);
    let (page, mut faults) = (folder.page(), String::new());
    for (index, (markdown, html)) in cases.iter().enumerate() {
        let article = between(&page, &format!("<article id=\"p{index}\">"), "<nav class=\"pager\"");
        let built = article.split_once("</h2>\n").unwrap().1.replace(">\n<", "><");
        if built.trim_end() != *html {
            faults += &format!("{markdown:?}\n  gives {:?}\n    not {html:?}\n", built.trim_end());
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

fn copy(from: &Path, to: &Path, is_wanted: &dyn Fn(&Path) -> bool) {
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            fs::create_dir(&target).unwrap();
            copy(&entry.path(), &target, is_wanted);
        } else if is_wanted(&entry.path()) {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

#[test]
fn pages_are_ordered_by_number_and_linked_by_name() {
    let page =
        Folder::new().write("100-last.md", "# Z").write("20-new.md", "# The *new* page\n\n## Part").page();
    let ids: Vec<_> =
        page.split("<article id=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(ids, ["new", "last"]);
    assert!(page.contains("<a href=\"#new\"><bdi dir=\"ltr\">The new page</bdi><small>"));
    assert!(page.contains("<h2 dir=\"ltr\">The new page</h2>\n<h3 id=\"part\" dir=\"ltr\">Part</h3>"));
}

#[test]
fn markup_in_content_stays_text() {
    let folder = Folder::new();
    folder.write(
        "05-x.md",
        "# <marquee>\n\n<marquee>a</marquee>\n\nb <marquee>\n\n## c {onclick=marquee .marquee}",
    );
    folder.set_line("title", "title = '\"><marquee>'");
    folder.set_line("your-turn", "your-turn = '\"><marquee>'");
    let page = folder.page();
    assert!(!page.contains("<marquee") && page.contains("<h3 id=\"c\" dir=\"ltr\">c</h3>"));
    assert!(page.contains("b &lt;marquee&gt;"));
}

#[test]
fn the_pages_of_release_b4db38e_still_build_and_keep_their_anchors() {
    let folder = Folder::with_released_pages();
    assert_eq!(folder.warnings(), [""; 0]);
    let (page, mut count) = (folder.page(), 0);
    for file in fs::read_dir(folder.path("")).unwrap().map(|file| file.unwrap().path()) {
        let name = file.file_name().unwrap().to_str().unwrap();
        let Some(name) = name.strip_suffix(".md").map(|name| &name[3..]) else { continue };
        let article = between(&page, &format!("<article id=\"{name}\">"), "</article>");
        for line in fs::read_to_string(&file).unwrap().lines().filter(|line| line.ends_with('}')) {
            let (words, id) = (between(line, "# ", " {#"), between(line, "{#", "}"));
            assert!(article.contains(&format!(" id=\"{id}\">{words}</h")), "{line}");
            count += 1;
        }
    }
    assert_eq!(count, 6);
}

#[test]
fn a_change_of_content_changes_the_worker() {
    assert!(Folder::new().files()[1] != Folder::new().write("05-x.md", "# X").files()[1]);
}

#[test]
fn content_may_still_take_a_name_that_the_page_came_to_use() {
    let page = Folder::new().write("06-review.md", "# R\n\n## H {#hint}\n\n[x](#hint)").page();
    for name in ["review", "hint"] {
        assert_eq!(page.matches(&format!(" id=\"{name}\"")).count(), 1);
        assert!(
            page.contains(&format!(" id=\"guide:{name}\""))
                && page.contains(&format!("href=\"#guide:{name}\""))
        );
    }
}
