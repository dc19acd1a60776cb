//! Which form of a noun goes with a count.
//!
//! A rule is a table with a digit for each count below 200, its form's index. Larger counts go by their
//! last two digits, as they do in every rule of Unicode's CLDR below a thousand.

pub(super) const FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
const OTHER: usize = 5;

pub(super) fn table(rule: impl Fn(u32) -> &'static str) -> String {
    let index = |count| FORMS.iter().position(|&form| form == rule(count)).unwrap_or(OTHER);
    (0..200).map(|count| char::from(b'0' + index(count) as u8)).collect()
}

/// The index in [`FORMS`] for `count`.
pub(super) fn form(table: &str, count: u32) -> usize {
    let place = if count < 100 { count } else { 100 + count % 100 };
    table.as_bytes().get(place as usize).map_or(OTHER, |digit| usize::from(digit - b'0'))
}

pub(super) fn arabic(count: u32) -> &'static str {
    FORMS[match (count, count % 100) {
        (0..=2, _) => count as usize,
        (_, 3..=10) => 3,
        (_, 11..) => 4,
        _ => OTHER,
    }]
}

#[test]
fn each_count_has_its_form() {
    let forms =
        [0, 1, 2, 3, 10, 11, 99, 100, 101, 302, 103, 911].map(|count| FORMS[form(&table(arabic), count)]);
    assert_eq!(forms.join(" "), "zero one two few few many many other other other few many");
}
