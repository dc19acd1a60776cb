//! The name by which the game knows a course.

use super::editions::text;
use super::settings::{PAGE, site};
use super::{Folder, between};

fn course(folder: &Folder, page: &str) -> String {
    between(between(&text(folder, page), "<html ", ">"), " data-course=\"", "\"").to_owned()
}

#[test]
fn an_id_names_the_course_in_every_language() {
    for id in ["oak-school_2", "مدرسة-النور"] {
        let folder = site(&[PAGE, ("en/01-a.md", b"# A"), ("site.toml", format!("id = '{id}'").as_bytes())]);
        for page in ["index.html", "en/index.html"] {
            assert_eq!(course(&folder, page), format!("id:{id}"));
        }
    }
    assert_eq!(course(&Folder::new(), "index.html"), "id:four-in-a-row");
}

#[test]
fn without_an_id_the_course_is_known_by_its_pages_and_puzzles() {
    let with = |file: (&str, &[u8])| site(&[PAGE, ("en/01-a.md", b"# A\n\nB"), file]);
    let first = course(&with(PAGE), "index.html");
    let hash = first.strip_prefix("content:").unwrap();
    assert!(hash.len() == 12 && hash.bytes().all(|digit| digit.is_ascii_hexdigit()), "{first}");
    assert_eq!(course(&with(PAGE), "en/index.html"), first);

    let changes: [(&str, &[u8], bool); 7] = [
        ("en/01-a.md", b"\xef\xbb\xbf# A\r\n\r\nB\r\n", true),
        ("en/02-b.md", b"---\ndraft: true\n---", true),
        ("site.toml", b"budget-kb = 300", true),
        ("en/01-a.md", b"# A\n\nC", false),
        ("ar/01-a.md", b"# B", false),
        ("ar/02-b.md", b"# B", false),
        ("puzzles.txt", b"121212 1", false),
    ];
    for (name, bytes, is_same) in changes {
        assert_eq!(course(&with((name, bytes)), "index.html") == first, is_same, "{name}");
    }
}

#[test]
fn an_id_that_is_no_plain_name_is_refused() {
    for id in ["''", "4", "'oak school'", "'a\"b'", "'a:b'", &format!("'{}'", "a".repeat(65))] {
        assert_eq!(
            site(&[PAGE, ("site.toml", format!("id = {id}").as_bytes())]).problems(),
            ["site.toml:1: `id` must be 1 to 64 letters, digits, - or _ in quotes, as in \"oak-school\""],
            "{id}"
        );
    }
}
