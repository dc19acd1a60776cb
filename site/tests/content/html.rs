//! The HTML that a page may hold.

use super::{Folder, assert_gives};

const FALSE_BOARD: &str = "```board\nmoves = \"4455\"\noutcome = \"yellow\"\n```";

#[test]
fn a_board_directly_under_a_tag_is_a_board_and_is_proven() {
    for tag in [
        "<div dir=\"rtl\">",
        "<br>",
        "<center>",
        "<p align=center>نص</p>",
        "<details><summary>الجواب</summary>",
        "<span dir='rtl'>",
        "<table>",
        "<script>",
        "<!-- أ --> ب",
    ] {
        assert_eq!(
            Folder::with_body(&format!("{tag}\n{FALSE_BOARD}\n</div>")).problems(),
            ["ar/01-x.md:6: false claim: the outcome with best play is \"red\", not \"yellow\""],
            "{tag}"
        );
    }
    let html = Folder::with_body("<div dir=\"rtl\">\n```board\nmoves = \"44\"\n```\n</div>").article("x");
    assert!(html.starts_with("<figure ") && html.ends_with("</figure>"), "{html}");
}

#[test]
fn a_comment_is_hidden_with_all_that_it_holds() {
    assert_gives(&[
        ("<!-- الجواب هو العمود 4 -->", ""),
        ("أ <!-- الجواب\nهو 4 --> ب", "<p>أ  ب</p>"),
        ("<!-- 4 --> **أ**\nب", "<p><strong>أ</strong>\nب</p>"),
        ("<!-- 4 -->\n<!--\n5\n\n6 --> *أ*", "<p><em>أ</em></p>"),
        (&format!("أ\n<!--\n<div>\n\n{FALSE_BOARD}\n\n[x](#y)\n-->\nب"), "<p>أ</p><p>ب</p>"),
        ("- أ <!-- 4 -->\n  <!-- 5 -->\n- ب", "<ul><li>أ</li><li>ب</li></ul>"),
        ("## أ <!-- 4 -->", "<h3 id=\"أ\">أ</h3>"),
        ("`<!-- 4 -->` و\\<!-- 5", "<p><code dir=\"ltr\">&lt;!-- 4 --&gt;</code> و&lt;!-- 5</p>"),
    ]);
}

#[test]
fn a_comment_that_would_be_shown_or_would_hide_the_rest_is_an_error() {
    let open = "this comment has no `-->`; one that holds a blank line must begin its line";
    let dashes = "a comment begins with <!-- and ends with -->, each with two plain hyphens";
    for (body, cause) in [("<!-- 4\n\nأ", open), ("أ <!-- 4\n\n5 -->", open), ("<!— 4 —>", dashes)] {
        assert_eq!(Folder::with_body(body).problems(), [format!("ar/01-x.md:3: {cause}")], "{body}");
    }
}

#[test]
fn wrappers_are_seen_through_and_br_breaks_a_line() {
    assert_gives(&[
        ("<div dir=\"rtl\">\n## أ\n3. ب\n</div>", "<h3 id=\"أ\">أ</h3><ol start=\"3\"><li>ب</li></ol>"),
        ("<div dir=rtl>\n3. ب\n</div>", "<ol start=\"3\"><li>ب</li></ol>"),
        ("<DIV>\n    *أ*\n</DIV>", "<p><em>أ</em></p>"),
        ("<center>**أ**</center>\n<p align=\"center\">ب\nج</p>", "<p><strong>أ</strong></p><p>ب\nج</p>"),
        ("<center>[أ][1]</center>\n\n[1]: #game", "<p><a href=\"#game\">أ</a></p>"),
        ("> <div>\n> أ\n> </div>", "<blockquote><p>أ</p></blockquote>"),
        ("أ<br>ب<br/>ج</br>د\n\n<br>", "<p>أ<br>ب<br>ج<br>د</p>"),
        ("من <span dir=\"ltr\">1-7</span> <span>فقط</span>", "<p>من <bdi dir=\"ltr\">1-7</bdi> فقط</p>"),
        ("*<span dir=ltr>1* 2</span>", "<p><em><bdi dir=\"ltr\">1</bdi></em> 2</p>"),
    ]);
    let page = Folder::new().write("01-x.md", "<!-- 1 -->\n<div dir=\"rtl\">\n# أ\n</div>").page();
    assert!(page.contains("<h2>أ</h2>"));
}

#[test]
fn everyday_tags_give_what_markdown_would() {
    assert_gives(&[
        (
            "<b>أ</b> <I>ب</I> <s>ج</s> <kbd>د</kbd>",
            "<p><strong>أ</strong> <em>ب</em> <del>ج</del> <code>د</code></p>",
        ),
        (
            "<a href='https://e.org/?a&amp;b' target=_blank>أ</a>",
            "<p><a href=\"https://e.org/?a&amp;b\">أ</a></p>",
        ),
        ("<aside>\n*أ*\n</aside>\n<figure><figcaption>ب</figcaption></figure>", "<p><em>أ</em></p><p>ب</p>"),
        (
            "<h2 id='b'>أ</h2>\n<hr>\n<blockquote>ب</blockquote>",
            "<h3 id=\"b\">أ</h3><hr><blockquote><p>ب</p></blockquote>",
        ),
        ("<ol start=3>\n  <li>أ\n  <li>ب</li>\n</ol>", "<ol start=\"3\"><li>أ</li><li>ب</li></ol>"),
    ]);
}

#[test]
fn details_fold() {
    let fold = |inside: &str| format!("<details class=\"fold\"><summary>الجواب</summary>{inside}</details>");
    assert_gives(&[
        ("<details>\n<summary>الجواب</summary>\n\n- أ\n</details>", &fold("<ul><li>أ</li></ul>")),
        ("<details><summary>الجواب</summary>*أ*</details>", &fold("<p><em>أ</em></p>")),
        ("<details>\n    <summary>\n    الجواب\n    </summary>\n    أ\n</details>", &fold("<p>أ</p>")),
        (
            "- أ\n<details><summary>الجواب</summary>\nب\n</details>",
            &format!("<ul><li>أ</li></ul>{}", fold("<p>ب</p>")),
        ),
        (
            "- أ <details><summary>الجواب</summary>ب</details>",
            &format!("<ul><li>أ{}</li></ul>", fold("<p>ب</p>")),
        ),
        (
            "<details open>\nأ\n<details><summary>الجواب</summary></details>\n</details>",
            &format!(
                "<details class=\"fold\" open><summary>التفاصيل</summary><p>أ</p>{}</details>",
                fold("")
            ),
        ),
    ]);
}

#[test]
fn other_html_is_text_with_one_warning_for_each_kind() {
    let folder = Folder::with_body(
        "<q>أ ب</q> <q>ج د</q>\n\n<script>\n*أ ب ج*\n</script>\n\n<div hidden onclick='x()'>\n\n</details>\n\n> <details>",
    );
    assert_eq!(
        folder.warnings().join("\n").replace("ar/01-x.md:", ""),
        "3: `<q>` is shown as text; if that is meant, write \\< for its <
5: `<script>` is shown as text; if that is meant, write \\< for its <
9: the attribute `hidden` of `<div>` has no effect
9: the attribute `onclick` of `<div>` has no effect
11: `<details>` is shown as text; a fold is <details>, <summary>, </summary> and </details>, in that order
13: this `<details>` has no `</details>`"
    );
    assert_eq!(
        folder.article("x"),
        "<p>&lt;q&gt;أ ب&lt;/q&gt; &lt;q&gt;ج د&lt;/q&gt;</p>
<p>&lt;script&gt;\n<em>أ ب ج</em>\n&lt;/script&gt;</p>
<p dir=\"ltr\">&lt;/details&gt;</p>
<blockquote><details class=\"fold\"><summary>التفاصيل</summary>\n</details>\n</blockquote>"
    );
}
