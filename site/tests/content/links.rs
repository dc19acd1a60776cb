//! Names, and the links that lead to them.

use super::{Folder, between};

/// The value of each attribute `name` in `html`.
fn values<'a>(html: &'a str, name: &str) -> Vec<&'a str> {
    html.split(&format!(" {name}=\"")).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn a_heading_is_named_by_its_words_as_on_github() {
    let headings = ["What's *new* in `v1.2`?", "الفخُّ، والحل!", "Élan — 中文", "Same", "Same", "Same", "🙂"];
    let folder = Folder::with_body(&headings.map(|words| format!("## {words}\n")).concat());
    let names = ["whats-new-in-v12", "الفخُّ-والحل", "élan--中文", "same", "same-1", "same-2"];
    assert_eq!(values(&folder.article("x"), "id"), names);
    assert_eq!(between(&folder.page(), "data-guide=\"", "\""), format!("x {}", names.join(" ")));
}

#[test]
fn words_never_take_a_name_from_the_game_a_page_or_a_heading_that_chose_it() {
    let folder = Folder::with_body(
        "## Status\n## Hint\n## Y\n## Mine\n## Both\n[a](#both) [b](#mine) [c](#y) [d](01-x.md#y)",
    );
    folder.write(
        "02-y.md",
        "# T\n## Both\n## Other {#mine}\n[a](#both) [b](01-x.md#both) [c](#other) [d](01-x.md#status)",
    );
    let [x, y] = ["x", "y"].map(|id| folder.article(id));
    assert_eq!(values(&x, "id"), ["x-status", "guide:hint", "x-y", "x-mine", "both"]);
    assert_eq!(values(&x, "href"), ["#both", "#mine", "#y", "#x-y"]);
    assert_eq!(values(&y, "id"), ["y-both", "mine"]);
    assert_eq!(values(&y, "href"), ["#y-both", "#both", "#mine", "#x-status"]);
}

#[test]
fn a_link_leads_to_a_page_by_its_file_and_to_any_heading() {
    let links = [
        ("02-foo.md", "#foo"),
        ("./02-foo.MD#part", "#part"),
        ("02-foo#Part", "#part"),
        ("#part", "#part"),
        ("#%D8%A7%D9%84%D9%81%D8%AE", "#الفخ"),
        ("02-foo.md#الفخ", "#الفخ"),
        ("#start", "#start"),
        ("02-foo.md#t", "#foo"),
        ("03-درس\u{200c}ها.md", "#درسها"),
        ("#درس\u{200c}ها", "#درسها"),
        ("04-unit%20one/01-e\u{301}.md", "#é"),
        ("<04-unit one/>", "#é"),
        ("@/04-unit%20one/index.md", "#é"),
        ("../foo/", "#foo"),
        ("/ar/posts/2020/Foo.html#part", "#part"),
        ("/unit-one/", "#é"),
        ("#/puzzles", "#/puzzles"),
        ("#play=44", "#play=44"),
    ];
    let folder = Folder::with_body(&links.map(|(link, _)| format!("[أ]({link})\n")).concat());
    folder.write("02-foo.md", "# t {#start}\n## Part\n## الفخ").write("03-درس\u{200c}ها.md", "# د");
    folder.write("04-unit one/01-é.md", "# E\n[أ](../02-foo.md#start) [ب](/01-x.md)");
    assert_eq!(values(&folder.article("x"), "href"), links.map(|(_, address)| address));
    assert_eq!(values(&folder.article("é"), "href"), ["#start", "#x"]);
    let page = folder.page();
    assert!(page.contains("<h2 id=\"start\" dir=\"ltr\">t</h2>") && page.contains("\nfoo start part الفخ\n"));
}

#[test]
fn a_link_that_leads_nowhere_keeps_its_words_and_a_warning_says_why() {
    let links = [
        ("09-none.md", "leads to no page; its path starts at this page's folder"),
        ("02-a.md#none", "leads to a page that has no such heading"),
        ("#both", "fits headings of several pages; name the file too, as in 02-name.md#part"),
        ("../en/01-x.md", "leaves this language's folder"),
        ("notes.pdf", "leads to no page; its path starts at this page's folder"),
        ("info:topic", "must be a page's file, or begin with #, https://, http:// or mailto:"),
        ("javascript:a//.md", "must be a page's file, or begin with #, https://, http:// or mailto:"),
        ("", "leads nowhere"),
    ];
    let folder = Folder::with_body(&links.map(|(link, _)| format!("[أ]({link})\n")).concat());
    folder.write("02-a.md", "# A\n## Both").write("03-b.md", "# B\n## Both");
    let expected =
        (3..).zip(links).map(|(line, (link, cause))| format!("ar/01-x.md:{line}: the link `{link}` {cause}"));
    assert_eq!(folder.warnings(), expected.collect::<Vec<_>>());
    assert_eq!(folder.article("x"), format!("<p>{}</p>", links.map(|_| "أ").join("\n")));
}
