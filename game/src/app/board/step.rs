//! A step through a review or through a line that is played out.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Back,
    Forward,
    /// To this place, from 1, or the nearest that there is.
    To(usize),
}

impl Step {
    /// Where it leads from `index`, among `count` places.
    pub(crate) fn from(self, index: usize, count: usize) -> usize {
        let wanted = match self {
            Self::Back => index.saturating_sub(1),
            Self::Forward => index + 1,
            Self::To(place) => place.saturating_sub(1),
        };
        wanted.min(count - 1)
    }
}
