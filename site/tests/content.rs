//! Content folders, good and bad, through the crate's public interface.

use std::fs;
use std::path::{Path, PathBuf};

use site::{Content, File, Program};
use tempfile::TempDir;

/// A copy of the project's content, to change.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::create_dir(folder.path("")).unwrap();
        for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../content/ar")).unwrap() {
            let entry = entry.unwrap();
            fs::copy(entry.path(), folder.path("").join(entry.file_name())).unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("ar").join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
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
        Content::load(self.0.path()).unwrap().render(&Program { wasm: vec![0, 1], glue: String::new() })
    }

    fn page(&self) -> String {
        String::from_utf8(self.files().remove(0).bytes).unwrap()
    }

    fn problems(&self) -> Vec<String> {
        let text = Content::load(self.0.path()).unwrap_err().to_string();
        text.lines().map(|line| line.replace(self.path("").to_str().unwrap(), "")).collect()
    }
}

#[test]
fn pages_are_ordered_by_number_and_linked_by_name() {
    let page =
        Folder::new().write("100-last.md", "# Z").write("9-new.md", "# The *new* page\n\n## Part").page();
    let ids: Vec<_> =
        page.split("<article id=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(ids, ["how-to-play", "keyboard", "how-it-thinks", "strategy", "coach", "new", "last"]);
    assert!(page.contains("<a href=\"#new\">The new page</a>"));
    assert!(page.contains("<h2>The new page</h2>\n<h3>Part</h3>"));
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
    assert!(!page.contains("<marquee") && page.contains("<h3>c</h3>"));
    assert!(page.contains("b &lt;marquee&gt;"));
}

#[test]
fn a_table_needs_no_inline_style() {
    let page = Folder::new().write("05-x.md", "# T\n\n| a |\n|:-:|\n| b |").page();
    assert!(page.contains("<td>b</td>") && !page.contains("style=\""));
}

#[test]
fn however_the_files_were_saved_the_site_is_the_same() {
    let clean = Folder::new().files();
    let ways: [fn(String) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\n\n{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for (index, save) in ways.iter().enumerate() {
        let folder = Folder::new();
        for name in ["strings.toml", "02-keyboard.md"] {
            folder.write(name, save(fs::read_to_string(folder.path(name)).unwrap()));
        }
        assert!(folder.files() == clean, "way {index}");
    }
    let folder = Folder::new();
    let text = fs::read_to_string(folder.path("04-strategy.md")).unwrap();
    fs::remove_file(folder.path("04-strategy.md")).unwrap();
    folder.write("04-strategy.MD", format!("\u{200f}{text}")).write(".#x.md", "").write("01-a.md~", "");
    assert!(folder.files() == clean);
}

#[test]
fn a_change_of_content_changes_the_worker() {
    assert!(Folder::new().files()[1] != Folder::new().write("05-x.md", "# X").files()[1]);
}

#[test]
fn every_fault_in_the_pages_is_named_in_one_run() {
    let folder = Folder::new();
    folder
        .write("05-a.md", "no title\n\n[x](#nowhere)\n\n[y](javascript:1)\n\n![z](z.png)\n\n## h {#status}");
    folder.write("06-keyboard.md", "# Again").write("07-a b.md", "# Space").write("notes.md", "# N");
    folder.write("08-old.md", b"# Old\n\xc7\xe1");
    assert_eq!(
        folder.problems(),
        [
            "05-a.md:1: a page must begin with its title: `#`, a plain space, then the words",
            "05-a.md:3: the link `#nowhere` leads nowhere",
            "05-a.md:5: the link `javascript:1` must begin with #, https://, http:// or mailto:",
            "05-a.md:7: pages cannot hold images such as `z.png`",
            "05-a.md:9: the name `status` is already taken",
            "06-keyboard.md:1: the name `keyboard` is already taken",
            "07-a b.md:1: the name `a b` may hold only letters, digits, - and _",
            "08-old.md:2: not valid UTF-8 (Windows-1256, perhaps); save the file as UTF-8",
            "notes.md: a page's file must be named NN-name.md, as in 01-how-to-play.md",
        ]
    );
}

#[test]
fn every_fault_in_the_strings_is_named_in_one_run() {
    let folder = Folder::new();
    let number = folder.set_line("tagline", "tagline = 4");
    let placeholder = folder.set_line("column-full", "column-full = '{col}'");
    let misspelt = folder.set_line("two =", "dual = 'x'");
    assert_eq!(
        folder.problems(),
        [
            "strings.toml: missing key `column.room.two`".to_owned(),
            format!("strings.toml:{number}: `page.tagline` must be a text in quotes, and not empty"),
            format!("strings.toml:{placeholder}: `status.column-full` has no placeholder {{col}}"),
            format!("strings.toml:{placeholder}: `status.column-full` must use {{column}}"),
            format!("strings.toml:{misspelt}: unknown key `column.room.dual`"),
        ]
    );
}

#[test]
fn broken_toml_is_named_by_its_line() {
    let folder = Folder::new();
    let line = folder.set_line("tagline", "tagline = \"open");
    assert!(folder.problems()[0].starts_with(&format!("strings.toml:{line}: ")), "{:?}", folder.problems());
}

#[test]
fn the_first_release_s_strings_still_build_and_later_keys_get_our_wording() {
    let page = Folder::new().write("strings.toml", include_str!("first-strings.toml")).page();
    assert!(page.contains("<span>مثالي</span>"));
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
