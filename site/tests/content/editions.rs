//! Languages, and what each page says of itself.

use std::fs;

use super::Folder;

pub(super) fn text(folder: &Folder, path: &str) -> String {
    String::from_utf8(folder.files().into_iter().find(|file| file.path == path).unwrap().bytes).unwrap()
}

#[test]
fn a_new_language_is_a_folder_and_every_page_links_to_it() {
    let folder = Folder::new();
    fs::create_dir(folder.path("../pt-BR")).unwrap();
    let english = fs::read_to_string(folder.path("../en/strings.toml")).unwrap();
    folder.write(
        "../pt-BR/strings.toml",
        english.replace("\"English\"", "\"Português\"").replace("rule = \"en\"", "rule = \"pt\""),
    );
    assert!(text(&folder, "pt-BR/index.html").contains("<html lang=\"pt-BR\" dir=\"ltr\""));
    assert!(text(&folder, "sw.js").contains("\" en/ pt-BR/\""));
    for (page, root) in [("index.html", ""), ("en/index.html", "../")] {
        let html = text(&folder, page);
        assert!(html.contains(&format!(
            "href=\"{root}pt-BR/index.html\" hreflang=\"pt-BR\" lang=\"pt-BR\">Português</a>"
        )));
        assert!(
            html.contains(&format!("<link rel=\"alternate\" hreflang=\"ar\" href=\"{root}index.html\">"))
        );
    }
}

#[test]
fn the_english_page_has_the_same_wasm_and_no_arabic_but_the_link() {
    let [arabic, english] = ["index.html", "en/index.html"].map(|path| text(&Folder::with_guide(), path));
    let scripts = |page: &str| page.split_once("<script id=\"wasm\"").unwrap().1.to_owned();
    assert_eq!(scripts(&arabic), scripts(&english));
    let unlinked = english.replace(">العربية</a>", "");
    assert!(unlinked != english && !unlinked.contains(|letter| ('\u{600}'..='\u{6ff}').contains(&letter)));
}

#[test]
fn each_page_begins_with_a_byte_order_mark() {
    for path in ["index.html", "en/index.html"] {
        assert!(text(&Folder::new(), path).starts_with("\u{feff}<!doctype html>"), "{path}");
    }
}

#[test]
fn previews_come_from_the_content() {
    let folder = Folder::new();
    let html = text(folder.write("../site.toml", "address = 'https://example.org/four'"), "en/index.html");
    for tag in [
        "<title>Four in a Row</title>",
        "<meta property=\"og:title\" content=\"Four in a Row\">",
        "<meta property=\"og:description\" content=\"Play Four in a Row",
        "<link rel=\"canonical\" href=\"https://example.org/four/en/\">",
        "<meta property=\"og:image\" content=\"https://example.org/four/icon-maskable.png\">",
        "<link rel=\"alternate\" hreflang=\"ar\" href=\"https://example.org/four/\">",
    ] {
        assert!(html.contains(tag), "{tag}");
    }
    assert!(!html.contains("og:url"), "a card in a chat would lead there, and lose a link's game");
}

#[test]
fn each_language_has_a_manifest_whose_icons_are_there_at_their_sizes() {
    let folder = Folder::new();
    folder.set_line("title", "title = 'a \"b\" \\'");
    let files = folder.files();
    for (path, root, name) in [("", "", "a \"b\" \\"), ("en/", "../", "Four in a Row")] {
        let manifest: serde_json::Value =
            text(&folder, &format!("{path}manifest.webmanifest")).parse().unwrap();
        assert_eq!([&manifest["name"], &manifest["scope"]], [name, &format!("./{root}")]);
        assert!(
            text(&folder, &format!("{path}index.html"))
                .contains(&format!("--paper:{};", manifest["theme_color"].as_str().unwrap()))
        );
        let icons = manifest["icons"].as_array().unwrap();
        assert!(icons.iter().any(|icon| icon["purpose"] == "maskable"));
        for icon in icons {
            let file = files.iter().find(|file| icon["src"] == format!("{root}{}", file.path)).unwrap();
            let size = image::load_from_memory(&file.bytes).unwrap();
            assert_eq!(icon["sizes"], format!("{}x{}", size.width(), size.height()));
        }
    }
}
