//! Inline Markdown in a board's caption, answer and steps.

use super::{Folder, between};

#[test]
fn a_caption_takes_inline_markdown_and_loses_no_plain_text() {
    let plain =
        ["1. أ", "# أ", "- أ", "> أ", "---", "[أ]: ب", "٣. أ {3, 6}", "~~~", "أ_ب_ج * د", "أ\n\n    ب"];
    let marked = [
        ("و**«الفخ»** ~~أ~~ `N`", "و<strong>«الفخ»</strong> <del>أ</del> <code dir=\"ltr\">N</code>"),
        ("_أ_<br>ب<!-- 4 -->", "<em>أ</em><br>ب"),
        ("[أ](01-x.md)", "<a href=\"#x\">أ</a>"),
        ("Red *wins*.", "<bdi dir=\"ltr\">Red <em>wins</em>.</bdi>"),
    ];
    let cases: Vec<_> = plain.map(|text| (text, text)).into_iter().chain(marked).collect();
    let boards = cases.iter().map(|(text, _)| format!("```board\nmoves = 4\ncaption = '''{text}'''\n```\n"));
    let folder = Folder::with_body(&boards.collect::<String>());
    let html = folder.article("x");
    let captions = html.split("<figure ").skip(1).map(|figure| between(figure, "class=\"caption\">", "</p>"));
    let shown: Vec<_> = captions.map(|caption| caption.trim().replace("&gt;", ">")).collect();
    assert_eq!(shown, cases.iter().map(|(_, html)| *html).collect::<Vec<_>>());
    assert_eq!(folder.warnings(), [""; 0]);
}

#[test]
fn the_links_in_a_board_are_checked_on_their_lines() {
    let folder = Folder::with_body(
        "```board\nmoves = 4455\nquiz = true\nbest = [3, 6]\nanswer = '[أ](#a)'\n```
```board\nmoves = 44\ncaption = '[ب](javascript:1)'\nsteps = '''\n5 **أ**\n5 [ج](02-c.md)\n'''\n```",
    );
    assert_eq!(
        folder.warnings(),
        [
            "ar/01-x.md:7: the link `#a` leads nowhere",
            "ar/01-x.md:11: the link `javascript:1` must be a page's file, or begin with #, https://, http:// or mailto:",
            "ar/01-x.md:14: the link `02-c.md` leads to no page; its path starts at this page's folder",
        ]
    );
}

#[test]
fn an_image_in_a_board_is_text_with_a_warning() {
    let folder = Folder::with_body("```board\nmoves = 4\ncaption = 'أ ![ب](c.png)'\n```");
    assert!(folder.article("x").contains("أ ![ب](c.png)"));
    assert_eq!(folder.warnings(), ["ar/01-x.md:5: an image in a board is shown as text; put it in the page"]);
}
