//! Content that lacks strings gets the project's own, with a warning.

use std::fs;

use super::Folder;
use super::editions::text;

const RUSSIAN: &str = "[language]\nname = 'Русский'\ndirection = 'ltr'\nplural-rule = 'ru'\n";

fn with_russian(strings: &str) -> Folder {
    let folder = Folder::new();
    fs::create_dir(folder.path("../ru")).unwrap();
    folder.write("../ru/strings.toml", strings);
    folder
}

#[test]
fn our_own_content_lacks_nothing_in_either_language() {
    let folder = Folder::with_guide();
    assert_eq!(folder.warnings(), [""; 0]);
    assert!(text(&folder, "en/index.html").contains("<html lang=\"en\""));
}

#[test]
fn a_missing_key_or_form_gets_our_wording_and_a_warning() {
    let folder = Folder::new();
    let page = folder.set_line("[page]", "[page]");
    folder.set_line("title", "");
    let forms = folder.set_line("[column.room]", "[column.room]");
    folder.set_line("two =", "");
    assert_eq!(
        folder.warnings(),
        [
            format!("ar/strings.toml:{page}: missing key `page.title`; our Arabic is used"),
            format!("ar/strings.toml:{forms}: missing key `column.room.two`; our Arabic is used"),
        ]
    );
    assert!(folder.files() == Folder::new().files());
}

#[test]
fn another_language_gets_english_in_the_forms_of_its_own_rule() {
    let folder = with_russian(&format!("{RUSSIAN}[page]\ntitle = 'Четыре в ряд'"));
    let page = text(&folder, "ru/index.html");
    assert!(page.contains("<title>Четыре в ряд</title>") && page.contains("content=\"Play Four in a Row"));
    let warnings = folder.warnings();
    assert!(warnings.len() == 1 && warnings[0].contains(" keys are missing, and our English is used: `"));
    assert_eq!(
        warnings[0].split('`').filter(|key| key.starts_with("tally.discs")).collect::<Vec<_>>(),
        ["tally.discs.one", "tally.discs.few", "tally.discs.many"]
    );
}

#[test]
fn another_language_must_describe_itself() {
    assert_eq!(
        with_russian("[language]").problems(),
        ["direction", "name", "plural-rule"]
            .map(|key| format!("ru/strings.toml:1: missing key `language.{key}`"))
    );
}

#[test]
fn an_unknown_key_or_form_is_a_warning_that_names_it() {
    let folder = Folder::new();
    folder.write("../en/strings.toml", "[page]\ntitel = 'x'\n[column.room]\ndual = 'x'");
    assert_eq!(
        folder.warnings(),
        [
            "en/strings.toml:2: unknown key `page.titel`; it has no effect",
            "en/strings.toml:4: unknown key `column.room.dual`; it has no effect",
        ]
    );
}

/// Teachers have copies of these. A string whose placeholders change needs a new key.
#[test]
fn the_strings_of_release_77cf746_still_build() {
    let folder = Folder::new();
    folder.write("strings.toml", include_str!("released/77cf746-ar.toml"));
    folder.write("../en/strings.toml", include_str!("released/77cf746-en.toml"));
    assert_eq!(folder.load().err().map(|problems| problems.to_string()), None);
}
