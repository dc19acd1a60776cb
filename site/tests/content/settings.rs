//! `site.toml`, and content that is not laid out as ours is.

use std::fs;

use tempfile::TempDir;

use super::Folder;
use super::editions::text;

/// Content of just these files, whose names lead from its folder.
pub(super) fn site(files: &[(&str, &[u8])]) -> Folder {
    let folder = Folder(TempDir::new().unwrap());
    for (name, bytes) in files {
        let path = folder.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

pub(super) const PAGE: (&str, &[u8]) = ("ar/01-a.md", b"# A");

fn with_settings(settings: &str) -> Folder {
    site(&[PAGE, ("site.toml", settings.as_bytes())])
}

fn with_styles(css: &str) -> Folder {
    let dot = b"<svg xmlns='http://www.w3.org/2000/svg'/>";
    site(&[PAGE, ("site.toml", b"stylesheet = 'css/a.css'"), ("css/a.css", css.as_bytes()), ("dot.svg", dot)])
}

fn styles(folder: &Folder) -> String {
    folder.page().split_once("<style>").unwrap().1.split_once("</style>").unwrap().0.to_owned()
}

fn pages(folder: &Folder) -> Vec<(String, String)> {
    let pages = folder.files().into_iter().filter(|file| file.path.ends_with(".html"));
    let language = |bytes| String::from_utf8(bytes).unwrap().split('"').nth(1).unwrap().to_owned();
    pages.map(|file| (file.path, language(file.bytes))).collect()
}

#[test]
fn the_root_is_the_language_that_is_named_or_else_arabic_or_else_the_only_one() {
    let (english, french) = (("en/01-a.md", &b"# A"[..]), site::strings_to_translate("fr").unwrap());
    let french = ("fr/strings.toml", french.as_bytes());
    let has = |folder: Folder, expected: &[(&str, &str)]| {
        let expected: Vec<_> =
            expected.iter().map(|&(path, code)| (path.to_owned(), code.to_owned())).collect();
        assert_eq!(pages(&folder), expected);
    };
    has(site(&[english]), &[("index.html", "en")]);
    has(site(&[english, PAGE]), &[("index.html", "ar"), ("en/index.html", "en")]);
    let named = site(&[french, PAGE, ("site.toml", b"language = 'fr'")]);
    assert!(text(&named, "ar/index.html").contains("href=\"../index.html\" hreflang=\"fr\""));
    assert!(text(&named, "sw.js").contains("\" ar/\""));
    has(named, &[("index.html", "fr"), ("ar/index.html", "ar")]);
    assert_eq!(
        site(&[english, french]).problems(),
        ["site.toml: name the language that opens first, as in language = \"en\""]
    );
    assert!(site(&[("01-a.md", b"# A")]).problems()[0].ends_with(
        ": holds no language; put the pages in a folder that is named by its code, such as ar or en"
    ));
}

#[test]
fn a_file_of_changes_inherits_the_other_strings_in_silence() {
    let folder = site(&[("en/strings.toml", b"[page]\ntitle = 'Oak School'")]);
    let page = folder.page();
    assert!(
        page.contains("<title>Oak School</title>")
            && page.contains("New game")
            && page.contains("dir=\"ltr\"")
    );
    assert_eq!(folder.warnings(), [""; 0]);
}

#[test]
fn the_strings_to_translate_suit_each_language_s_plural_rule_and_direction() {
    for (code, direction) in
        [("fr", "ltr"), ("ru", "ltr"), ("ja", "ltr"), ("pt-BR", "ltr"), ("fa", "rtl"), ("he", "rtl")]
    {
        let strings = site::strings_to_translate(code).unwrap();
        let folder = site(&[(&format!("{code}/strings.toml"), strings.as_bytes())]);
        assert_eq!(folder.warnings(), [""; 0]);
        assert!(folder.page().contains(&format!("<html lang=\"{code}\" dir=\"{direction}\"")));
    }
    assert!(site::strings_to_translate("../fr").is_err());
}

#[test]
fn every_fault_in_the_settings_is_named_in_one_run() {
    let settings = "language = 'fr'\nlogo = 'absent.png'\nstylesheet = 4\npuzzles = 'no'\nbudget-kb = 0\ntitle = 'x'\n\
                    [colours]\naccent = 'red;}</style>'\ntext = '#0008'\nlogo = 'a.png'";
    assert_eq!(
        with_settings(settings).problems(),
        [
            "site.toml:1: `language` must be the code of a language that has a folder here; `fr` has none",
            "site.toml:2: the logo `absent.png` is not there; its path starts at this file's folder, or with / at the content folder",
            "site.toml:3: `stylesheet` must be a file's name in quotes, as in \"extra.css\"",
            "site.toml:4: `puzzles` must be true or false",
            "site.toml:5: `budget-kb` must be a whole number of KB, as in 300",
            "site.toml:6: unknown key `title`; the keys are id, address, language, logo, stylesheet, puzzles, budget-kb and the table [colours]",
            "site.toml:8: `accent` must be a solid colour in quotes, as in \"#0b6b3a\"",
            "site.toml:9: `text` must be a solid colour in quotes, as in \"#0b6b3a\"",
            "site.toml:10: unknown colour `logo`; the colours are accent, background and text, and other settings go above [colours]",
        ]
    );
    assert!(
        with_settings("[colours]\naccent = #0b6b3a").problems()[0].ends_with("between straight quotes (\")")
    );
}

#[test]
fn a_problem_is_shown_with_the_line_as_it_was_typed() {
    let page = "# T\n\n```board\nmoves = \"٤٤٥٥\"\n  best = [٣]\n```";
    let folder = site(&[("ar/01-a.md", page.as_bytes())]);
    let shown = folder.load().unwrap_err().annotated();
    assert!(
        shown.ends_with("01-a.md:5: false claim: the best columns are [3, 6], not [3]\n  |\n5 |   best = [٣]\n  |   ^^^^\n"),
        "{shown}"
    );
}

#[test]
fn colours_reach_both_schemes_and_the_browser_s_own_bars() {
    let folder = with_settings("[colours]\naccent = 'darkgreen'\nbackground = '#FBFDF8'");
    let styles = styles(&folder);
    let (light, dark) =
        styles.rsplit_once(":root{--paper: #fbfdf8;").unwrap().1.split_once("@media").unwrap();
    assert!(light.contains("--accent: #006400;") && light.contains("--link: #006400;"), "{light}");
    assert!(dark.contains("--paper: #0e1426;") && dark.contains("--accent: #66a266;"), "{dark}");
    assert!(folder.page().contains("(prefers-color-scheme: light)\" content=\"#fbfdf8\""));
    assert!(text(&folder, "manifest.webmanifest").contains("\"theme_color\":\"#fbfdf8\""));
}

#[test]
fn a_colour_that_is_hard_to_read_is_refused_with_its_ratio_and_one_that_would_do() {
    let problems = with_settings("[colours]\naccent = '#ffcc00'").problems();
    let (cause, better) = problems[0].split_once("; ").unwrap();
    assert_eq!(
        cause,
        "site.toml:2: the accent #ffcc00 has a contrast of 1.29:1 on #f3ede1, a shade of the background, and needs 4.5:1"
    );
    assert!(with_settings(&format!("[colours]\n{}", better.trim_end_matches(" would do"))).load().is_ok());
    for faulty in
        ["text = '#999'", "background = 'navy'", "dark.accent = 'navy'", "dark.background = 'white'"]
    {
        let problems = with_settings(&format!("[colours]\n{faulty}")).problems();
        assert!(
            problems.len() == 1 && problems[0].starts_with("site.toml:2: ") && problems[0].contains(":1"),
            "{problems:?}"
        );
    }
}

#[test]
fn a_stylesheet_comes_last_with_its_pictures_inside_and_cannot_close_its_element() {
    let styles =
        styles(&with_styles("h1 { background: url(../dot.svg) }\nh2::after { content: '</style><b>' }"));
    let picture = "url(\"data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'%3E%3C/svg%3E\")";
    assert!(styles.ends_with(&format!("h1{{background:{picture}}}h2:after{{content:\"<\\/style><b>\"}}")));
}

#[test]
fn a_stylesheet_that_would_not_work_is_refused() {
    assert_eq!(
        with_styles("\n@import 'b.css';\nh1 { background: url(https://example.org/a.png) }").problems(),
        [
            "css/a.css:2: @import would break offline use; copy those styles into this file",
            "css/a.css:3: the image `https://example.org/a.png` is remote, which would break offline use; save it in the content folder",
        ]
    );
    assert!(
        with_styles("h1 { color: red }\n..a { color: red }").problems()[0]
            .starts_with("css/a.css:2: not valid CSS: ")
    );
    assert_eq!(with_styles(&"a{".repeat(100_000)).problems(), ["css/a.css:1: nested more than 50 deep"]);
}

#[test]
fn puzzles_are_ours_or_one_s_own_few_or_none() {
    let has = |folder: &Folder, hook: &str| folder.page().matches(hook).count();
    let (ours, few) = (site(&[PAGE]), site(&[PAGE, ("puzzles.txt", b"121212 1")]));
    assert_eq!([&ours, &few].map(|folder| has(folder, "data-action=\"puzzle\"")), [6, 1]);
    let none = with_settings("puzzles = false");
    assert_eq!([&few, &none].map(|folder| has(folder, "<a data-go=\"puzzles\"")), [1, 0]);
    assert_eq!(
        site(&[PAGE, ("puzzles.txt", b"# Soon")]).problems(),
        [
            "puzzles.txt: holds no puzzle; to have none, write puzzles = false in site.toml; to have ours, delete this file"
        ]
    );
}

#[test]
fn a_no_break_space_after_a_key_is_named() {
    let problems = with_settings("puzzles\u{a0}= false").problems();
    assert!(
        problems[0].ends_with("; this line has a no-break space, where only a plain one will do"),
        "{problems:?}"
    );
}

#[test]
fn a_defence_and_a_theme_are_proven() {
    let good = site(&[PAGE, ("puzzles.txt", b"12121 defend 1\nstarter 121212 1 four")]);
    assert!(good.page().contains("data-puzzles=\"Ab12121 +aa121212\""));
    let lines =
        "334 defend 2\n44556 defend 1\n121212 1 block\n1212123 1 fork\n4 defend 5\n11223 defend 1 rows";
    assert_eq!(
        site(&[PAGE, ("puzzles.txt", lines.as_bytes())]).problems(),
        [
            "puzzles.txt:1: more than one move stops a win in 2: [2, 5]",
            "puzzles.txt:2: false claim: no move stops a win in 1",
            "puzzles.txt:3: false claim: the theme is four, not block",
            "puzzles.txt:4: `fork` is no theme; leave it out, and the build finds it",
            "puzzles.txt:5: a defence is its moves, the word defend, and a number from 1 to 4",
            "puzzles.txt:6: false claim: the theme is block, not rows",
        ]
    );
}
