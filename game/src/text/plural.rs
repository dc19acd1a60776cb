//! Which form of a noun goes with a count in Arabic, by Unicode CLDR's rule.

pub(super) const FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The index in [`FORMS`] for `count`.
pub(super) fn form(count: u32) -> usize {
    match (count, count % 100) {
        (0..=2, _) => count as usize,
        (_, 3..=10) => 3,
        (_, 11..) => 4,
        _ => 5,
    }
}

#[test]
fn each_count_has_its_form() {
    let forms = [0, 1, 2, 3, 10, 11, 99, 100, 101, 102, 103, 111].map(|count| FORMS[form(count)]);
    assert_eq!(forms.join(" "), "zero one two few few many many other other other few many");
}
