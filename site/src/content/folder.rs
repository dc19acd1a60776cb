//! The whole content folder.

use std::path::Path;

use super::course;
use super::edition::{self, Edition};
use super::proofs::Proofs;
use super::puzzles::Puzzles;
use super::settings::Settings;
use crate::input::Problems;

/// Everything that a player reads, checked and ready to render.
#[derive(Debug)]
pub struct Content {
    /// The name under which the game keeps a player's place in this course.
    pub(crate) course: String,
    /// The root's language first.
    pub(crate) editions: Vec<Edition>,
    pub(crate) puzzles: Puzzles,
    pub(crate) settings: Settings,
    /// It holds only warnings.
    problems: Problems,
    warnings: Vec<String>,
}

impl Content {
    /// Reads every language in `folder`, proves its boards and puzzles, and reports all that is wrong at once.
    pub fn load(folder: &Path) -> Result<Self, Problems> {
        Self::load_with(folder, &mut Proofs::default())
    }

    /// Like [`Self::load`], but proves only what `proofs` does not hold from an earlier call.
    pub fn load_with(folder: &Path, proofs: &mut Proofs) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let settings = Settings::load(folder, &mut problems);
        let editions = edition::load_all(folder, &settings, proofs, &mut problems);
        let puzzles = if settings.hides_puzzles {
            Puzzles::default()
        } else {
            Puzzles::load(folder, proofs, &mut problems)
        };
        if problems.has_errors() {
            return Err(problems);
        }
        let course = course::name(settings.id.as_deref(), &editions, &puzzles);
        Ok(Self { course, editions, puzzles, settings, warnings: problems.warning_lines(), problems })
    }

    /// How many KB a page may weigh after gzip, if `site.toml` says.
    pub fn budget_kb(&self) -> Option<usize> {
        self.settings.budget_kb
    }

    /// What is amiss but does not stop a build, each as `file:line: cause`.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The warnings, each with its line shown and the place marked.
    pub fn annotated_warnings(&self) -> String {
        self.problems.annotated()
    }
}
