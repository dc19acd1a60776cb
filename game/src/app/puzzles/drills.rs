//! The lesson of each lost game as an exercise. It is sought while nothing else is to be done.

use super::attempts::{self, Panel};
use crate::app::context::Context;
use crate::app::jobs::{Job, Priority};
use crate::coach::{Goal, Learner, Moral, Review, Study, Theme};
use crate::player::activity::{Activity, Attempt, Origin};
use crate::player::{Discard, Drill, PastGame, Player, Section};
use crate::rules::Game;
use crate::text::{Catalog, Key};

/// A lesson is sought as soon as its game is lost, so only the latest games can lack one.
const GAMES_LOOKED_AT: usize = 20;

/// The drill that a lost game has given. There is none if no mistake that a person could see lost it.
pub(crate) struct LessonFound {
    pub(crate) game_id: u64,
    pub(crate) drill: Option<Drill>,
}

#[derive(Default)]
pub(super) struct LessonSearch {
    running: Option<(PastGame, Job<Study<Review>>)>,
    /// The player's revision when the games were last looked at.
    revision: u32,
}

impl LessonSearch {
    /// Gives the lesson that has been found, or else begins on the latest lost game that has none.
    pub(super) fn advance(&mut self, player: &Player, context: &mut Context) -> Option<LessonFound> {
        let revision = player.revision(&[Section::Game, Section::Offer]);
        if std::mem::replace(&mut self.revision, revision) != revision {
            // An import that may yet be taken back must leave no drills behind.
            let is_settled = player.offers().all(|offer| offer != Discard::Import);
            let mut latest = player.past_games().take(if is_settled { GAMES_LOOKED_AT } else { 0 });
            let lost = latest.find(|past| past.mistake.is_none() && past.result.is_loss_to_computer());
            if lost.as_ref() != self.running.as_ref().map(|(past, _)| past) {
                self.running = lost.and_then(|past| {
                    let learner = Learner { side: Some(past.result.color), given: 0 };
                    let study = Review::study(context.computer.solver(), &past.game()?, learner);
                    Some((past, context.start(Priority::Drill, study)))
                });
            }
        }
        let (past, study) = self.running.as_ref()?;
        let (index, moral) = study.borrow().found().lesson.as_ref().map(|it| (it.index, it.moral))?;
        let drill = match moral {
            Moral::Mistake(mistake) => Some(Drill {
                game_id: past.id,
                start: past.game()?.first(index),
                goal: Goal::of(mistake.standard),
                theme: Theme::of_mistake(mistake, index),
                is_learnt: false,
                returns: 0,
                day: past.day,
            }),
            _ => None,
        };
        Some(LessonFound { game_id: self.running.take()?.0.id, drill })
    }
}

pub(super) fn find(start: Game, player: &Player) -> Option<Activity> {
    let goal = player.drill(&start)?.goal;
    Some(attempts::open(Attempt::new(Origin::Drill, start, goal), player))
}

/// What stands under the board while a drill is on it.
pub(super) fn panel(on_board: &Activity, start: &Game, player: &Player, catalog: &Catalog) -> Option<Panel> {
    let drill = player.drill(start);
    let is_of_training = drill.as_ref().is_some_and(|drill| drill.goal == Goal::Win(Goal::EVER));
    let words = match &drill {
        Some(drill) if on_board.is_solved() && drill.is_learnt => Key::DrillLearnt,
        Some(_) if on_board.is_solved() => Key::DrillReturns,
        _ if is_of_training => Key::DrillOfTraining,
        Some(drill) if drill.start != *start => Key::DrillMirrored,
        _ => Key::DrillTitle,
    };
    Panel::new(on_board, [catalog.get(words), ""], drill.map(|drill| drill.theme), catalog)
}
