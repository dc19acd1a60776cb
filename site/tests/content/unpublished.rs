//! Files that are not meant for the site: those outside the content folder, drafts and copies.

use super::planted::{MARKER, is_published};
use super::settings::{PAGE, site};

const NOTE: &[u8] = b"# PRIVATE\n\nPRIVATE";

#[cfg(unix)]
#[test]
fn no_link_brings_in_a_file_from_outside() {
    use std::fs;
    use std::os::unix::fs::symlink;

    let outside = site(&[("a.md", NOTE), ("unit/01-b.md", NOTE), ("a.txt", b"PRIVATE")]);
    let refused = "is outside the content folder";
    for (link, target, problem) in [
        ("ar/02-p.md", "a.md", "ar/02-p.md:"),
        ("ar/index.md", "a.md", "ar/index.md:"),
        ("ar/02-p", "unit", "ar/02-p/01-b.md:"),
        ("en", "unit", "en/01-b.md:"),
        ("ar/strings.toml", "a.txt", "ar/strings.toml:"),
        ("puzzles.txt", "a.txt", "puzzles.txt:"),
        ("site.toml", "a.txt", "site.toml:"),
        ("a.css", "a.txt", "site.toml:1: the stylesheet `a.css`"),
        ("a.svg", "a.txt", "a.css:1: the image `a.svg`"),
    ] {
        let folder = site(&[
            PAGE,
            ("site.toml", b"stylesheet = 'a.css'"),
            ("a.css", b"a { background: url(a.svg) }"),
            ("a.svg", b"<svg xmlns='http://www.w3.org/2000/svg'/>"),
        ]);
        fs::remove_file(folder.0.path().join(link)).ok();
        symlink(outside.0.path().join(target), folder.0.path().join(link)).unwrap();
        assert_eq!(folder.problems(), [format!("{problem} {refused}")]);
        assert!(!folder.load().unwrap_err().annotated().contains(MARKER), "{link}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_may_lead_elsewhere_in_the_content() {
    let folder = site(&[PAGE, ("shared/b.md", NOTE)]);
    std::os::unix::fs::symlink("../shared/b.md", folder.path("02-b.md")).unwrap();
    assert!(is_published(&folder));
}

#[test]
fn drafts_and_copies_are_left_out_with_a_warning() {
    let drafts = [
        "_drafts/01-b.md",
        "Drafts/01-b.md",
        "مسودات/01-b.md",
        "_02-b.md",
        "02-b (draft).md",
        "02-b.draft.md",
    ];
    let conflicts = [
        "01-a (conflicted copy).md",
        "05-gone (Sara's conflicted copy 2024-01-02).md",
        "01-a (نسخة متعارضة لـ سارة 2024-01-02).md",
        "01-a (Case Conflict).md",
        "01-a [Conflict].md",
        "01-a (SFConflict sara 2024-01-02).md",
        "01-a.sync-conflict-20240102-030405-ABCDEFG.md",
        "01-a_conflict-20240102-030405.md",
    ];
    let copies = [
        "01-a - Copy.md",
        "01-a - Copy (2).MD",
        "01-a - Copy - Copy.md",
        "\u{200f}\u{200f}01-a - نسخة.md",
        "01-a - نسخة (٢).md",
        "نسخة من 01-a.md",
        "Copy of 01-a.md",
        "01-a - Copie.md",
        "01-a copy.md",
        "01-a copy 2.md",
        "01-a (another copy).md",
        "01-a (3rd copy).md",
        "01-a (1).md",
        "01-a 2.md",
        "01-a-DESKTOP-4F7K2.md",
        "01-a-Sara’s MacBook Air.md",
        "01-a_old.md",
        "03-unit - Copy/01-c.md",
    ];
    let kinds = [
        (&drafts[..], "a draft"),
        (&conflicts, "a conflicted copy"),
        (&copies, "a copy of the one beside it"),
    ];
    for (names, kind) in kinds {
        let folder = site(&[PAGE, ("ar/03-unit/01-c.md", b"# C"), ("ar/_pictures/a.png", b"")]);
        let mut warnings: Vec<String> = Vec::new();
        for name in names {
            folder.write(name, NOTE);
            let first = name.split('/').next().unwrap();
            warnings
                .push(format!("ar/{first}: left out: by its name it is {kind}; to publish it, rename it"));
        }
        let mut given = folder.warnings();
        given.sort();
        warnings.sort();
        assert_eq!(given, warnings);
        assert!(!is_published(&folder), "{kind}");
    }
}

#[test]
fn a_copy_of_a_language_is_left_out_even_if_its_name_could_be_a_code() {
    let folder = site(&[PAGE, ("ar-copy/01-a.md", NOTE), ("ar - Copy/01-a.md", NOTE)]);
    let cause = "left out: by its name it is a copy of the one beside it; to publish it, rename it";
    assert_eq!(folder.warnings(), [format!("ar - Copy: {cause}"), format!("ar-copy: {cause}")]);
    assert!(!is_published(&folder));
}

#[test]
fn a_page_whose_name_only_resembles_a_copy_s_is_published() {
    let names = [
        "01-a-more",
        "01-a2",
        "01-a-to-copy",
        "02-copy",
        "03-first-draft",
        "04-conflict",
        "05-b (1)",
        "06-a - Copy",
    ];
    let folder = site(&[PAGE, ("ar/unit/01-c.md", b"# C"), ("ar/unit 2/01-d.md", b"# D")]);
    for name in names {
        folder.write(&format!("{name}.md"), "# B");
    }
    assert_eq!(folder.warnings(), [""; 0]);
    assert_eq!(folder.page().matches("<article id=").count(), names.len() + 3);
}

#[test]
fn jekyll_s_mark_of_a_draft_is_one() {
    for (value, is_meant) in [("false", false), ("true", true)] {
        let page = format!("---\npublished: {value}\n---\n# {MARKER}");
        assert_eq!(is_published(&site(&[PAGE, ("ar/02-b.md", page.as_bytes())])), is_meant);
    }
}

#[test]
fn no_comment_in_a_page_is_published() {
    let places = [
        "# A <!--X-->",
        "![a <!--X-->](../a.svg) [a <!--X-->](#game) *a <!--X-->*",
        "## B <!--X--> {#b}",
        "| a <!--X--> |\n|---|\n| <!--X--> |",
        "> [!NOTE]\n> <!--X-->\n> a",
        "- a\n  <!--\n  X\n\n  X\n  -->",
        "a[^1]\n\n[^1]: b <!--X-->",
        "<!--\n[^2]: X\n-->",
        "<details><!--X--><summary>a <!--X--></summary><!--X--></details>",
        "<div><!--X--></div>",
        "<div>\n<!-- X > X -- X\nX -->\n</div>",
        "<!---X--->\u{200f}<!-- X -->",
        "[//]: # (X)",
        "```board\n# X\nmoves = '44' # X\ncaption = 'a <!--X-->'\nsteps = '5 a <!--X-->'\n```",
        "```board\nmoves = '4455'\nquiz = true\nbest = [3, 6]\nanswer = '''a <!--X\nX--> b'''\n```",
    ];
    let page = format!("---\n# X\nauthor: X\n---\n{}", places.join("\n\n")).replace('X', MARKER);
    let folder =
        site(&[("ar/01-a.md", page.as_bytes()), ("a.svg", b"<svg xmlns='http://www.w3.org/2000/svg'/>")]);
    assert!(!is_published(&folder), "{}", folder.article("a"));
}
