//! What a language says of itself in `strings.toml`: its name, its direction and its plural rule.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::strings::Strings;

/// The language of `index.html`.
pub(crate) const MAIN: &str = "ar";

#[derive(Debug)]
pub(crate) struct Language {
    /// Its folder's name.
    pub(crate) code: String,
    /// In its own words.
    pub(crate) name: String,
    pub(crate) direction: String,
    /// The plural form of each count below 200; none if the content names no rule.
    forms: Vec<&'static str>,
}

impl Language {
    pub(crate) fn read(code: &str, strings: &mut Strings) -> Self {
        let direction = |text: &str| ["rtl", "ltr"].contains(&text).then(|| text.to_owned());
        let rule =
            "must be the code of a language in Unicode's plural rules, such as \"ar\", \"en\" or \"fa\"";
        Self {
            code: code.to_owned(),
            name: strings.text("language.name", &[], true),
            direction: strings.choice("language.direction", direction, "must be \"rtl\" or \"ltr\""),
            forms: strings.choice("language.plural-rule", forms, rule),
        }
    }

    /// `count` is below 200.
    pub(crate) fn form(&self, count: u32) -> &'static str {
        self.forms.get(count as usize).unwrap_or(&"other")
    }

    /// How many counts take `form`, or `None` if the rule is not known.
    pub(crate) fn uses(&self, form: &str) -> Option<usize> {
        (!self.forms.is_empty()).then(|| self.forms.iter().filter(|&&used| used == form).count())
    }

    /// Where its page is in the site: nothing, or a name and a slash.
    pub(crate) fn folder(&self) -> String {
        if self.code == MAIN { String::new() } else { format!("{}/", self.code) }
    }

    /// The way from its page to the site's folder.
    pub(crate) fn root(&self) -> &'static str {
        if self.code == MAIN { "" } else { "../" }
    }
}

/// Whether `name` has the form of `en`, `ckb` or `pt-BR`.
pub(crate) fn is_code(name: &str) -> bool {
    let is_plain = |code: LanguageIdentifier| code.language.as_str().len() <= 3 && code.variants().len() == 0;
    !name.contains('_') && name.parse().is_ok_and(is_plain)
}

fn forms(code: &str) -> Option<Vec<&'static str>> {
    let rules =
        PluralRules::create(code.parse::<LanguageIdentifier>().ok()?, PluralRuleType::CARDINAL).ok()?;
    let name = |form| match form {
        PluralCategory::ZERO => "zero",
        PluralCategory::ONE => "one",
        PluralCategory::TWO => "two",
        PluralCategory::FEW => "few",
        PluralCategory::MANY => "many",
        PluralCategory::OTHER => "other",
    };
    (0..200_u32).map(|count| rules.select(count).ok().map(name)).collect()
}
