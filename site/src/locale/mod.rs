//! A language's `strings.toml`: its name, its direction, its plural rule and the interface's words.

mod entries;
mod fallback;
mod language;
mod plural;
mod strings;
mod translation;
mod untranslated;

pub(crate) use language::{Language, MAIN_LANGUAGE, is_language_code};
pub(crate) use translation::Translation;
pub use untranslated::strings_to_translate;
