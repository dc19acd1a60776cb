//! What the player has done in this course's guide, and how any entry of a course is found.

use super::course::{ANY_COURSE, BY_CONTENT};
use super::entry::{Entry, ONLY, Section, YES};
use super::record::Player;

impl Player {
    pub(crate) fn has_solved_exercise(&self, position: &str) -> bool {
        self.in_course(Section::Exercise, position).is_some()
    }

    pub(crate) fn solve_exercise(&mut self, position: &str) {
        self.put_in_course(Section::Exercise, position, YES);
    }

    pub(crate) fn has_read(&self, page: &str) -> bool {
        self.in_course(Section::Page, page).is_some()
    }

    pub(crate) fn finish_page(&mut self, page: &str) {
        self.put_in_course(Section::Page, page, YES);
    }

    /// The id of the page that was last read.
    pub(crate) fn bookmark(&self) -> Option<&str> {
        self.in_course(Section::Bookmark, ONLY)
    }

    pub(crate) fn set_bookmark(&mut self, page: &str) {
        if self.bookmark() != Some(page) {
            self.put_in_course(Section::Bookmark, ONLY, page);
        }
    }

    /// The latest value that this course has under `name`, in any of its editions.
    pub(super) fn in_course(&self, section: Section, name: &str) -> Option<&str> {
        let found =
            self.course_names().into_iter().filter_map(|it| self.entry(section, &[it, "/", name].concat()));
        Some(&found.filter(|entry| !entry.is_removed()).max_by_key(|entry| entry.stamp)?.value)
    }

    pub(super) fn put_in_course(&mut self, section: Section, name: &str, value: &str) {
        if self.course.name.starts_with(BY_CONTENT) {
            self.set(Section::Edition, &[&self.course.address, "/", &self.course.name].concat(), YES);
        }
        self.put(Entry::new(section, &[&self.course.name, "/", name].concat(), value));
    }

    /// The course's own name, and those of the editions without an `id` that stood where it stands or has stood.
    /// So an edit of the content loses no tick, and nor does giving the course an `id`.
    fn course_names(&self) -> Vec<&str> {
        let editions = || self.list(Section::Edition).filter_map(|entry| entry.name.split_once('/'));
        let mut addresses = vec![self.course.address.as_str()];
        addresses
            .extend(editions().filter(|&(_, name)| name == self.course.name).map(|(address, _)| address));
        let mut names = vec![&self.course.name, ANY_COURSE];
        names.extend(editions().filter(|(address, _)| addresses.contains(address)).map(|(_, name)| name));
        names
    }
}
