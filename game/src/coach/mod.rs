//! The coach: what is true of a position or a game, as facts. `app` puts them into words.

mod deeds;
mod faults;
mod goal;
mod guidance;
mod hint;
mod lesson;
mod line;
mod nudge;
mod patterns;
mod plan;
mod prospects;
mod reasons;
mod refutation;
pub(crate) mod repertoire;
mod review;
mod study;
#[cfg(test)]
mod tests;
mod theme;
mod trial;

pub(crate) use deeds::Deed;
pub(crate) use faults::{Fault, Mistake, Standard};
pub use goal::Goal;
pub(crate) use guidance::{Guidance, Need};
pub(crate) use hint::Hint;
pub(crate) use lesson::{Learner, Moral, OPENING};
pub(crate) use line::{Frame, Line, Topic};
pub(crate) use nudge::Sight;
pub(crate) use plan::Plan;
pub(crate) use prospects::{Comment, Distances, distances};
pub(crate) use reasons::{Advice, Reason, Verdicts};
pub use refutation::Grade;
pub(crate) use refutation::Refutation;
pub(crate) use review::{Judgement, Review, Summary};
pub(crate) use study::Study;
pub use theme::Theme;
pub(crate) use trial::Trial;
