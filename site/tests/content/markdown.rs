//! GitHub's additions to CommonMark, and what was meant as markup but is not.

use super::{Folder, assert_gives, between};

#[test]
fn strikethrough_callouts_tables_and_tasks_are_as_on_github() {
    assert_gives(&[
        ("~~قديم~~ جديد", "<p><del>قديم</del> جديد</p>"),
        ("> [!NOTE]\n> نص", r#"<blockquote data-callout="note"><p>ملاحظة</p><p>نص</p></blockquote>"#),
        ("> [!tip]\n> نص", r#"<blockquote data-callout="tip"><p>نصيحة</p><p>نص</p></blockquote>"#),
        (
            "| أ | ب | ج | د |\n|:-|:-:|-:|-|\n| 1 | 2 | 3 |",
            concat!(
                r#"<div class="table"><table><thead><tr><th class="align-left">أ</th><th class="align-center">ب</th>"#,
                r#"<th class="align-right">ج</th><th>د</th></tr></thead><tbody><tr><td class="align-left">1</td>"#,
                r#"<td class="align-center">2</td><td class="align-right">3</td><td></td></tr></tbody></table></div>"#
            ),
        ),
        (
            "- [x] أ\n- [ ] ب",
            concat!(
                r#"<ul><li class="task"><span class="box done" role="img" aria-label="مهمة منجزة"></span>أ</li>"#,
                r#"<li class="task"><span class="box" role="img" aria-label="مهمة لم تُنجز"></span>ب</li></ul>"#
            ),
        ),
        ("أ\n\n---\nب: ج\n\n---\nد", "<p>أ</p><hr><p>ب: ج</p><hr><p>د</p>"),
    ]);
}

#[test]
fn a_bare_address_is_a_link_without_the_punctuation_around_it() {
    let link = |href: &str, text: &str| format!(r#"<a href="{href}" dir="ltr">{text}</a>"#);
    let plain = link("https://e.org/a_b?c=1", "https://e.org/a_b?c=1");
    for (before, after) in
        [("انظر ", "."), ("انظر ", "، ثم"), ("«", "»"), ("(", ")"), ("و", "؟"), ("انظر ", "؛ثم")]
    {
        assert_gives(&[(
            &format!("{before}https://e.org/a_b?c=1{after}"),
            &format!("<p>{before}{plain}{after}</p>"),
        )]);
    }
    assert_gives(&[
        (
            "https://e.org/درس",
            &format!("<p>{}</p>", link("https://e.org/%D8%AF%D8%B1%D8%B3", "https://e.org/درس")),
        ),
        ("في www.e.org.", &format!("<p>في {}.</p>", link("https://www.e.org", "www.e.org"))),
        ("إلى a@e.org، ثم", &format!("<p>إلى {}، ثم</p>", link("mailto:a@e.org", "a@e.org"))),
        ("<a@e.org>", &format!("<p>{}</p>", link("mailto:a@e.org", "a@e.org"))),
        (
            "[في https://e.org](HTTPS://e.org 'أ\"')",
            r#"<p><a href="HTTPS://e.org" title="أ&quot;">في https://e.org</a></p>"#,
        ),
        ("لا javascript://e.org/%0Aa ولا a.md", "<p>لا javascript://e.org/%0Aa ولا a.md</p>"),
        ("`https://e.org`", r#"<p><code dir="ltr">https://e.org</code></p>"#),
    ]);
}

#[test]
fn footnotes_are_numbered_in_each_page_and_lead_there_and_back() {
    let folder = Folder::with_body("[^A]: الثانية\n\nأ[^2] ب[^a] ج[^2]\n\n[^2]: الأولى");
    folder.write("02-y.md", "# Y\n\nأ[^2]\n\n[^2]: أخرى");
    let mark = |number, nth| {
        format!(
            r##"<sup id="note:x:{number}:{nth}"><a href="#note:x:{number}" aria-label="الحاشية {number}" role="doc-noteref">{number}</a></sup>"##
        )
    };
    let back = |number, nth| {
        format!(
            r##" <a href="#note:x:{number}:{nth}" aria-label="العودة إلى موضع الحاشية {number}" role="doc-backlink">↑</a>"##
        )
    };
    let lines = [
        format!("<p>أ{} ب{} ج{}</p>", mark(1, 1), mark(2, 1), mark(1, 2)),
        format!(
            r#"<div class="footnotes"><h3>الحواشي</h3><ol><li id="note:x:1"><p>الأولى{}{}</p></li>"#,
            back(1, 1),
            back(1, 2)
        ),
        format!(r#"<li id="note:x:2"><p>الثانية{}</p></li>"#, back(2, 1)),
        "</ol></div>".to_owned(),
    ];
    assert_eq!(folder.article("x"), lines.join("\n"));
    assert_eq!(
        between(&folder.page(), "data-guide=\"", "\""),
        "x note:x:1:1 note:x:2:1 note:x:1:2 note:x:1 note:x:2\ny note:y:1:1 note:y:1"
    );
}

#[test]
fn a_heading_keeps_braces_that_hold_no_name() {
    let folder = Folder::new();
    folder.write("01-x.md", "# الأعمدة {3, 6}\n\n## أ {x=1}\n\nب {4}\n---\n\n## ج {3} {#c}");
    assert!(folder.page().contains("<h2>الأعمدة {3, 6}</h2>"));
    assert_eq!(
        folder.article("x"),
        "<h3 id=\"أ-x1\">أ {x=1}</h3>\n<h3 id=\"ب-4\">ب {4}</h3>\n<h3 id=\"c\">ج {3}</h3>"
    );
}

#[test]
fn a_board_that_would_be_shown_as_code_or_text_is_an_error() {
    let misnamed = "a board opens with ```board; for code, write ```toml";
    let indented = "a board's ``` must not be indented by four spaces, or share a line with other text";
    for (body, line, cause) in [
        ("```borad\ncaption = \"x\"\nmoves = \"4455\"\n```", 3, misnamed),
        ("```borad\ncaption = \"x\"\n```", 3, misnamed),
        ("```bord\nmoves=\"4455\"\n```", 3, misnamed),
        ("```\nboard\n\u{200f}moves = ٤٤\n```", 3, misnamed),
        ("    moves = \"44\"", 3, misnamed),
        ("    ```board\n    moves = \"44\"\n    ```", 3, indented),
        ("نص\n    ```board\n    moves = \"44\"\n    ```", 4, indented),
        ("<div>\n    ```board\n    moves = \"44\"\n    ```\n</div>", 4, indented),
        ("```board moves = \"44\"```", 3, indented),
        ("'''board\nmoves = \"44\"\n'''", 4, "a board's keys stand between a line ```board and a line ```"),
    ] {
        assert_eq!(Folder::with_body(body).problems(), [format!("ar/01-x.md:{line}: {cause}")], "{body}");
    }
    let shown = "```toml\nmoves = \"44\"\n```\n\n````\n```board\nmoves = \"44\"\n```\n````\n\n```c\nmoves = f();\n```";
    assert_eq!(Folder::with_body(shown).article("x").matches("<pre").count(), 3);
}

#[test]
fn markup_that_is_shown_as_typed_or_left_out_gets_a_warning() {
    let lines = [
        "أ[^1] و\\[^2]",
        "[^3]: وحدها",
        "> [!INFO]",
        "[أ](02 b.md)",
        "**عريض **",
        "##عنوان",
        "## أ {#a .big}",
        "## ب {#b} ج",
        "| أ | ب |\n|---|",
        "```board quiz\nmoves = 4\n```",
        "```text\nالباقي",
    ];
    assert_eq!(
        Folder::with_body(&lines.join("\n\n")).warnings().join("\n").replace("ar/01-x.md:", ""),
        "3: the footnote `[^1]` has no text; in a page, add a line that begins `[^1]:`
5: no `[^3]` refers to this footnote, so it is left out
7: a callout's first line is only > and [!NOTE], [!TIP], [!IMPORTANT], [!WARNING] or [!CAUTION]
9: a link is [text](address), with %20 for a space in its address
11: this ** is shown as text; bold words stand between ** and **, with no space inside them
13: a heading needs a space after its #
15: all but one #name is left out of a heading's { }
17: a heading's {#name} must end its line; this one is shown as text
20: this table is shown as text; its head and this line must have the same number of cells
22: the words after ```board are left out; a board's keys go on the lines below
26: this code has no closing ```, so all that follows is code"
    );
}

#[test]
fn a_footnote_with_two_texts_or_in_a_title_is_an_error() {
    assert_eq!(
        Folder::new().write("01-x.md", "# أ[^1]\n\n[^1]: ب\n\n[^1]: ج").problems(),
        [
            "ar/01-x.md:1: a title can have no footnote; put its mark in the text",
            "ar/01-x.md:5: the footnote `[^1]` already has a text"
        ]
    );
}

#[test]
fn a_problem_marks_its_word_in_the_line_as_it_was_typed() {
    let folder = Folder::with_body("\u{200f}1.\u{a0}see [this](#play=8) now");
    let shown = folder.load().unwrap_err().annotated();
    let [line, mark] = ["[this]", "^"].map(|part| shown.lines().find(|line| line.contains(part)).unwrap());
    let column = line.replace('\u{200f}', "").chars().position(|letter| letter == '#');
    assert_eq!(mark.find('^'), column, "{shown}");
}

#[test]
fn no_text_of_a_page_can_end_the_element_that_holds_it() {
    let text =
        "# </noscript>\n\n</noscript> `</noscript>` [a](https://example.com/</noscript> \"</noscript>\")";
    let page = Folder::new().write("99-x.md", text).page();
    assert_eq!(page.matches("</noscript").count(), page.matches("<noscript>").count());
}
