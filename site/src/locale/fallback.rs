//! The project's own wording, which stands in for any string that other content lacks.

use std::sync::LazyLock;

use toml::de::DeTable;

use super::entries::{Entries, flatten};
use super::plural::PluralRule;

pub(super) const ENGLISH_FILE: &str = include_str!("../../../content/en/strings.toml");

static ARABIC: LazyLock<Fallback> =
    LazyLock::new(|| Fallback::new("ar", "Arabic", include_str!("../../../content/ar/strings.toml")));
static ENGLISH: LazyLock<Fallback> = LazyLock::new(|| Fallback::new("en", "English", ENGLISH_FILE));

pub(super) struct Fallback {
    pub(super) code: &'static str,
    /// The language's name in a warning.
    pub(super) name: &'static str,
    entries: Entries,
    rule: PluralRule,
}

impl Fallback {
    /// Arabic for `ar`, and English for every other language.
    pub(super) fn for_language(code: &str) -> &'static Self {
        if code == "ar" { &ARABIC } else { &ENGLISH }
    }

    /// A file that is not TOML gives no wording; loading the project's content reports it.
    fn new(code: &'static str, name: &'static str, toml: &str) -> Self {
        let entries = DeTable::parse(toml).map(|table| flatten(table.get_ref())).unwrap_or_default();
        Self { code, name, entries, rule: PluralRule::of(code).unwrap_or_default() }
    }

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        self.entries.get(name)?.text.as_deref()
    }

    /// The counted string `name` for the counts that take `form` under `rule`. Where those counts differ
    /// under our rule, as 1 and 21 do in English, it is our `other` form, which always shows the count.
    pub(super) fn counted(&self, name: &str, form: &str, rule: &PluralRule) -> Option<&str> {
        let own_form = self.rule.common_form(rule.counts(form)).unwrap_or("other");
        self.text(&format!("{name}.{own_form}"))
    }
}

#[test]
fn a_counted_string_is_true_for_every_count_of_the_form() {
    let english = |form, code| ENGLISH.counted("tally.discs", form, &PluralRule::of(code).unwrap()).unwrap();
    let [one, other] = ["one", "other"].map(|form| ENGLISH.text(&format!("tally.discs.{form}")).unwrap());
    assert!(one != other && other.contains("{count}"));
    assert_eq!([english("one", "de"), english("one", "ar")], [one; 2]);
    assert_eq!([english("one", "ru"), english("one", "fa"), english("few", "ru")], [other; 3]);
}
