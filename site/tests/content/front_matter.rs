//! The keys above a page.

use super::{Folder, between};

#[test]
fn yaml_and_toml_give_a_title_and_a_description() {
    for head in [
        "---\ntitle: الفخ <1>\ndescription: درس \"أول\"\n---",
        "---\n\nTitle: 'الفخ <1>'\ntags: [a, {title: b}]\ndescription: >\n  درس\n  \"أول\"\nextra:\n  draft: true\ndraft: no\n---\n# الفخ <1>",
        "\u{200f}---\n\u{200f}title:\u{a0}\u{200f}\"الفخ <1>\"\u{200f}\ndescription: درس \"أول\"\n--- \u{200f}",
        "+++\ntitle = 'الفخ <1>'\ndate = 2024-01-02\ndescription = 'درس \"أول\"'\ndraft = false\n[extra]\ntitle = 1\n+++",
        "---\ndescription: درس \"أول\"\ntitle:\n---\n\n# الفخ <1>",
    ] {
        let folder = Folder::new();
        let page = folder.write("01-x.md", format!("{head}\n\nنص")).page();
        assert_eq!(folder.warnings(), [""; 0]);
        assert_eq!(
            between(&page, "<a href=\"#x\">", "<small>"),
            "<span>الفخ &lt;1&gt; <span class=\"description\">درس \"أول\"</span></span>"
        );
        assert!(page.contains("<h2>الفخ &#60;1&#62;</h2>\n<p>نص</p>"), "{head}");
    }
}

#[test]
fn a_first_heading_that_is_not_the_title_stays() {
    let folder = Folder::new();
    folder.write("01-x.md", "---\ntitle: أ\n---\n# ب").write("02-y.md", "---\n---\n# ج\nد");
    assert_eq!([folder.article("x"), folder.article("y")], ["<h3 id=\"ب\">ب</h3>", "<p>د</p>"]);
}

#[test]
fn a_draft_is_neither_built_nor_proven_and_a_link_to_it_says_so() {
    let folder = Folder::with_body("نص");
    folder.write("02-soon.md", "---\ndraft: true\n---\nسر\n```board\nmoves = 9\n```");
    folder.write("03-unit/_index.md", "+++\ndraft = true\n+++").write("03-unit/01-a.md", "# سر");
    assert_eq!((folder.page().matches("<article").count(), folder.warnings().len()), (1, 0));
    folder.write("01-x.md", "# X\n[أ](02-soon.md)\n[ب](#soon)\n[ج](03-unit/01-a.md#b)");
    assert_eq!(
        folder.warnings(),
        [(2, "02-soon.md"), (3, "#soon"), (4, "03-unit/01-a.md#b")].map(|(line, link)| format!(
            "ar/01-x.md:{line}: the link `{link}` leads to a draft, which is not published"
        ))
    );
}

#[test]
fn keys_that_would_be_missed_get_a_warning() {
    let folder = Folder::new();
    folder.write("01-x.md", "---\ntitle: الدرس #1\nauthor: أ\nweight: 3\ndarft: true\n---");
    assert_eq!(
        folder.warnings(),
        [
            "ar/01-x.md:2: YAML ends `title` at the #; to keep the rest, put it in quotes",
            "ar/01-x.md:4: `weight` has no effect; a page's keys are title, description and draft",
            "ar/01-x.md:5: `darft` has no effect; a page's keys are title, description and draft",
        ]
    );
}

#[test]
fn faulty_front_matter_is_named_by_its_line() {
    let advice = "each line here must be `key: value`, with quotes around a value that holds a colon";
    for (text, problem) in [
        ("---\ntitle: أ\n\n# ب", "1: the front matter has no closing `---`"),
        (
            "---\nauthor: ب\ntitle: الدرس 1: الفخ\n---",
            &format!("3: mapping values are not allowed in this context; {advice}"),
        ),
        ("---\ntitle:الفخ\n---", &format!("2: expected mapping start; {advice}")),
        ("---\ntitle: [أ]\n---", &format!("2: expected string scalar; {advice}")),
        ("---\ntitle: أ\ndraft: ربما\n---", &format!("3: invalid boolean; {advice}")),
        (
            "---\ntitle: أ\ntitle: ب\n---",
            &format!("3: duplicate mapping key `title` is not allowed here; {advice}"),
        ),
        (
            "+++\ntitle: أ\n+++",
            "2: key with no value, expected `=`; each line here must be `key = value`, with straight quotes (\") around a text",
        ),
        (
            "---\nauthor: أ\n---\nنص",
            "4: a page must begin with its title: `#`, a plain space, then the words",
        ),
        ("---\ntitle: أ\n---\n\n## ب {#game}", "5: the name `game` is already taken"),
    ] {
        assert_eq!(Folder::new().write("01-x.md", text).problems(), [format!("ar/01-x.md:{problem}")]);
    }
}
