//! The ids that the templates use, which share one page with the names in the content.

/// A page may link to these, but not take them.
pub(crate) const RESERVED: &str =
    "game guide offer offer-text settings spoken status unsupported warning wasm";

/// Content may use these as names, which then get a prefix in the page.
const SHARED: &str = "crashed file-note friend hint incoming link-error name-error outgoing outgoing-advice \
    outgoing-text outlook paste-error pasted puzzle review review-played review-progress \
    review-result review-summary review-tip rival";

/// The id in the page of a name in the content. No name can hold a colon.
pub(crate) fn of(name: &str) -> String {
    if SHARED.split(' ').any(|id| id == name) { format!("guide:{name}") } else { name.to_owned() }
}

#[test]
fn the_lists_hold_the_templates_ids() {
    use std::collections::BTreeSet;

    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/templates")).unwrap();
    let templates: String =
        files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let ids = templates.split(" id=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    let ids: BTreeSet<_> = ids.filter(|id| !id.starts_with("{{") && !id.contains([':', '/'])).collect();
    assert_eq!(ids, RESERVED.split(' ').chain(SHARED.split(' ')).collect());
}
