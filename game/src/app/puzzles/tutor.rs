//! The coach's part in the training: what to aim for in a stage, why a move has slipped, and where a game against
//! perfect was let go.

use super::attempts::Told;
use super::{openings, training};
use crate::ai::Opponent;
use crate::app::board::{hint_words, narration, review_words};
use crate::app::context::Context;
use crate::app::jobs::{Job, Priority};
use crate::coach::repertoire::{self, Choice};
use crate::coach::{Guidance, Line, Need, Sight, Study};
use crate::player::Player;
use crate::player::activity::{Activity, ActivityId, Origin};
use crate::rules::{Cell, Game, Outcome, Side, cell_bit, completions};
use crate::text::{Catalog, Key};

type Search = Job<Study<Option<Guidance>>>;

#[derive(Default)]
pub(super) struct Tutor {
    asked: Option<(Need, Game, Search)>,
    /// The last aim in the stage on the board. It stays until the next is found, so that the words do not flicker.
    aim: Option<(ActivityId, Guidance)>,
}

/// What the coach should work out for this activity, and for which game.
fn need(on_board: &Activity) -> Option<(Need, Game)> {
    let (game, settings) = (on_board.game(), on_board.settings());
    if on_board.attempt_of(Origin::Training).is_some() {
        let is_past_the_opening = on_board.awaits_person() && Choice::at(game.position()).is_none();
        let slip = on_board.slip().map(|index| (Need::Slip, game.first(index + 1)));
        return slip.or_else(|| is_past_the_opening.then(|| (Need::Aim, game.clone())));
    }
    let is_against_perfect =
        settings.computer() == Some(Side::Yellow) && settings.opponent == Opponent::PERFECT;
    let is_whole_game = on_board.is_own() || on_board.id().is_past_game();
    (is_against_perfect && is_whole_game && game.outcome()? != Outcome::Win(Side::Red))
        .then(|| (Need::Loss, game.clone()))
}

impl Tutor {
    /// Starts the work that the activity on the board needs.
    pub(super) fn follow(&mut self, on_board: &Activity, context: &mut Context) {
        let (need, id) = (need(on_board), on_board.id());
        self.asked.take_if(|(asked, game, _)| need.as_ref().is_none_or(|it| (it.0, &it.1) != (*asked, game)));
        if let Some((need, game)) = need.filter(|_| self.asked.is_none()) {
            let study = Guidance::study(context.computer.solver(), need, game.clone());
            self.asked = Some((need, game, context.start(Priority::Review, study)));
        }
        let is_aiming = on_board.turn().is_some() && on_board.slip().is_none() && on_board.moves_made() > 0;
        self.aim.take_if(|(aimed_in, _)| *aimed_in != id || !is_aiming);
        if let Some((aim @ (Guidance::Aim { .. } | Guidance::Force), _)) = self.found() {
            self.aim = Some((id, aim));
        }
    }

    fn found(&self) -> Option<(Guidance, &Game)> {
        let (_, game, study) = self.asked.as_ref()?;
        Some(((*study.borrow().found())?, game))
    }

    /// What it has to say in a stage.
    pub(super) fn told(&self, on_board: &Activity, catalog: &Catalog) -> Option<Told> {
        on_board.attempt_of(Origin::Training)?;
        let position = on_board.game().position();
        let told = |words, reason| Some(Told { words, best: 0, reason });
        if let Some((Guidance::Slip(mistake, better), _)) = self.found() {
            let fault = review_words::fault(mistake.fault, Side::Red, catalog);
            let words = narration::sentences(&[&fault, &review_words::better(better, Side::Red, catalog)]);
            return told(words, if better.cells == 0 { mistake.cells } else { better.cells });
        }
        let Some((_, aim)) = self.aim else {
            let is_in_opening = on_board.slip().is_none() && Choice::at(position).is_some();
            return told(catalog.get(Key::PlayYourOpening).to_owned(), 0).filter(|_| is_in_opening);
        };
        let Guidance::Aim { cell, line } = aim else {
            return told(hint_words::nudge(Sight::CanForce, Side::Red, catalog), 0);
        };
        let [red, yellow] = Side::ALL.map(|side| position.discs_of(side));
        let is_made = completions(red) & cell != 0;
        let cell = Cell::all().find(|&it| cell_bit(it) == cell).filter(|_| line & yellow == 0)?;
        let key = if is_made { Key::KeepThreat } else { Key::AimForThreat };
        told(catalog.fill(key, &[&cell.column.number().to_string(), &cell.row.to_string()]), line)
    }

    /// What follows from the slip, once that is known.
    pub(super) fn line(&self) -> Option<Line> {
        let (Guidance::Slip(mistake, _), game) = self.found()? else { return None };
        Some(Line::of_mistake(game, mistake))
    }

    /// Where the win went in the game on the board, and the words on the button that leads to its remedy.
    pub(super) fn lost_win(&self, catalog: &Catalog) -> Option<[String; 2]> {
        let (Guidance::WinGone(index), game) = self.found()? else { return None };
        let [number, column] =
            [index as u32 / 2 + 1, game.moves()[index].number().into()].map(|it| it.to_string());
        let is_in_opening = Choice::at(game.first(index).position()).is_some();
        let button = catalog.get(if is_in_opening { Key::LearnTheLine } else { Key::TrainFromThere });
        Some([catalog.fill(Key::WinWent, &[&number, &column]), button.to_owned()])
    }

    /// The line of the repertoire that has the position where the win went, or else a stage that begins there.
    pub(super) fn remedy(&self, player: &Player) -> Option<Activity> {
        let (Guidance::WinGone(index), game) = self.found()? else { return None };
        let start = game.first(index);
        Some(match repertoire::line_through(&start) {
            Some(line) => openings::open(line, player),
            None => training::open(start, player),
        })
    }
}
