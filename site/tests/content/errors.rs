//! Each fault, with its exact message.

use std::fs;
use std::path::Path;

use super::Folder;
use super::settings::{PAGE, site};

/// Released pages with the files of `faulty/` added, and its strings and puzzles spoilt.
#[test]
fn every_fault_is_named_in_one_run() {
    let (folder, fixtures) =
        (Folder::with_released_pages(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/content"));
    for file in fs::read_dir(fixtures.join("faulty")).unwrap().map(Result::unwrap) {
        folder.write(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    folder
        .write("27-old.md", b"# Old\n\xc7\xe1")
        .write("28-wide.md", b"#\0 \0W\0")
        .write("29-!.md", "# No name");
    folder.write("../site.toml", "address = \"example.org\"\nadress = 1");
    folder.write(
        "../puzzles.txt",
        "# Ours\n121212 1\n767676 1\n4455 2\n4455 7\n4444444 3\n443 4\n1212123 5\n1212121 2",
    );
    fs::create_dir(folder.path("../fr")).unwrap();
    folder.write("../fr/01-a.md", "# A");
    fs::create_dir(folder.path("../english")).unwrap();
    folder.write("../english/strings.toml", "[language]");
    let expected = fs::read_to_string(fixtures.join("faulty.txt")).unwrap();
    assert_eq!(folder.problems().join("\n"), expected.trim_end());
}

#[test]
fn every_fault_in_the_strings_is_named_in_one_run() {
    let folder = Folder::new();
    let direction = folder.set_line("direction", "direction = 'right'");
    let number = folder.set_line("tagline", "tagline = 4");
    let placeholder = folder.set_line("column-full", "column-full = '{col}'");
    assert_eq!(
        folder.problems(),
        [
            format!("ar/strings.toml:{direction}: `language.direction` must be \"rtl\" or \"ltr\""),
            format!("ar/strings.toml:{number}: `page.tagline` must be a text in quotes, and not empty"),
            format!("ar/strings.toml:{placeholder}: `status.column-full` has no placeholder {{col}}"),
            format!("ar/strings.toml:{placeholder}: `status.column-full` must use {{column}}"),
        ]
    );
}

#[test]
fn the_plural_rule_decides_which_forms_are_needed() {
    let causes = |rule: &str| {
        let folder = Folder::new();
        folder.set_line("plural-rule", &format!("plural-rule = '{rule}'"));
        let problems = folder
            .problems()
            .into_iter()
            .filter(|line| !["`tally", "`hint", "`history", "`drill"].iter().any(|key| line.contains(key)));
        problems.map(|line| line.split_once(": ").unwrap().1.to_owned()).collect::<Vec<_>>()
    };
    let unused = |form| format!("`column.room.{form}` is a form that this language's plural rule never uses");
    assert_eq!(
        causes("ru"),
        [unused("zero"), "`column.room.one` must use {count}".to_owned(), unused("two"), unused("other")]
    );
    assert_eq!(
        causes("arabic"),
        [
            "`language.plural-rule` must be the code of a language in Unicode's plural rules, such as \"ar\", \"en\" or \"fa\""
        ]
    );
}

#[test]
fn broken_toml_is_named_by_its_line_and_the_pages_are_still_checked() {
    let folder = Folder::new();
    let line = folder.set_line("tagline", "tagline = \"open");
    let problems = folder.write("20-a.md", "# A\n\n[x](#play=8)").problems();
    assert_eq!(problems[0], "ar/20-a.md:3: illegal position: move 1: '8' is not a column from 1 to 7");
    assert!(
        problems.len() == 2 && problems[1].starts_with(&format!("ar/strings.toml:{line}: ")),
        "{problems:?}"
    );
}

#[test]
fn content_past_a_limit_is_refused() {
    let folder = Folder::new();
    folder
        .write("20-long.md", "a".repeat(1_000_001))
        .write("21-deep.md", format!("# D\n\n{}a", "> ".repeat(100_000)));
    folder.write("22-boards.md", format!("# B\n{}", "```board\n```\n".repeat(2001)));
    folder.write("23-big.md", "# B\n\n![a](big.png)").write("big.png", vec![0; 1_000_001]);
    folder.write("../puzzles.txt", "4455 2\n".repeat(5001));
    folder.write("24-more.md", format!("# B\n{}", "```board\n```\n".repeat(5000)));
    folder.write("25-folds.md", format!("# F\n{}", "<details>\n".repeat(5000)));
    assert_eq!(
        folder.problems(),
        [
            "ar/20-long.md: 1000001 bytes, over the limit of 1000000",
            "ar/21-deep.md:3: nested more than 50 deep",
            "ar/22-boards.md:4002: more than 2000 boards in one language",
            "ar/23-big.md:3: the image `big.png` cannot be read: 1000001 bytes, over the limit of 1000000",
            "puzzles.txt:5001: more than 5000 puzzles",
        ]
    );

    let folder = Folder::new();
    folder.write(
        "wide.svg",
        format!("<svg xmlns='http://www.w3.org/2000/svg'><text>{}</text></svg>", "a".repeat(999_000)),
    );
    folder.write("20-many.md", format!("# M\n\n{}", "![a](wide.svg)\n".repeat(5000)));
    assert_eq!(folder.problems(), ["ar/20-many.md:23: more than 20000000 bytes of images in one language"]);
    for number in 0..1000 {
        folder.write(&format!("{number}-p{number}.md"), "");
    }
    assert_eq!(folder.problems(), ["ar: more than 1000 pages"]);
}

#[test]
fn content_that_is_just_at_a_limit_builds() {
    let nested = |mark: &str, depth| Folder::with_body(&format!("{}أ", mark.repeat(depth))).load().is_ok();
    assert_eq!(
        [nested("> ", 50), nested("> ", 51), nested("- ", 50), nested("- ", 51)],
        [true, false, true, false]
    );
    let folder = site(&[PAGE]);
    (0..2000).for_each(|number| fs::create_dir(folder.path(&format!("f{number}"))).unwrap());
    assert!(folder.load().is_ok());
    fs::create_dir(folder.path("one-more")).unwrap();
    assert_eq!(folder.problems(), ["ar: more than 2000 folders"]);
}
