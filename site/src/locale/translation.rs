//! All that comes from one `strings.toml`.

use std::path::Path;

use game::Catalog;

use super::language::Language;
use super::strings::Strings;
use crate::input::Problems;

#[derive(Debug)]
pub(crate) struct Translation {
    pub(crate) language: Language,
    pub(crate) catalog: Catalog,
}

impl Translation {
    pub(crate) fn load(content: &Path, code: &str, problems: &mut Problems) -> Self {
        let mut strings = Strings::load(content, code, problems);
        let language = Language::read(code, &mut strings);
        let rule = &language.plural_rule;
        let catalog = Catalog::collect(|message, form| strings.message(message, form, rule))
            .with_plural_rule(|count| rule.form(count));
        strings.finish();
        Self { language, catalog }
    }
}
