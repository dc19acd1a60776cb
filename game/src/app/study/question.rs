//! What should have been played in place of a mistake: the player tries moves, or has the coach's revealed.

use crate::app::board::{Board, narration, review_words};
use crate::app::context::Context;
use crate::app::jobs::{Job, Priority};
use crate::coach::{Hint, Line, Standard, Study, Trial};
use crate::rules::{Column, Game};
use crate::text::{Catalog, Key};

pub(super) struct Question {
    /// The game before the mistake.
    game: Game,
    standard: Standard,
    stage: Stage,
    is_spoken: bool,
}

enum Stage {
    Asked,
    /// With the game after the move that is tried.
    Tried(Game, Job<Study<Option<Trial>>>),
    Revealed(Job<Study<Hint>>),
}

impl Question {
    pub(super) const fn new(game: Game, standard: Standard) -> Self {
        Self { game, standard, stage: Stage::Asked, is_spoken: false }
    }

    /// The value of the `data-question` hook.
    pub(super) fn state(&self) -> &'static str {
        match &self.stage {
            Stage::Asked => "open",
            Stage::Tried(_, study) => match study.borrow().found().map(Trial::mistake) {
                None => "open",
                Some(None) => "solved",
                Some(Some(_)) => "wrong",
            },
            Stage::Revealed(_) => "revealed",
        }
    }

    /// Each try starts from the position before the mistake.
    pub(super) fn try_column(&mut self, column: Column, context: &mut Context) {
        let mut tried = self.game.clone();
        if tried.play(column).is_err() {
            return context.say_words(context.catalog.fill(Key::ColumnFull, &[&column.number().to_string()]));
        }
        let study = Trial::study(context.computer.solver(), self.standard, self.game.position(), column);
        (self.stage, self.is_spoken) = (Stage::Tried(tried, context.start(Priority::Coach, study)), false);
    }

    pub(super) fn reveal(&mut self, context: &mut Context) {
        let study = Hint::study(context.computer.solver(), self.game.position());
        (self.stage, self.is_spoken) = (Stage::Revealed(context.start(Priority::Coach, study)), false);
    }

    pub(super) fn speak_if_ready(&mut self, context: &mut Context) {
        if let Some([first, second]) = self.words(&context.catalog).filter(|_| !self.is_spoken) {
            self.is_spoken = true;
            context.say_words(narration::sentences(&[&first, &second]));
        }
    }

    /// What follows from the move on the board, if there is one.
    pub(super) fn line(&self) -> Option<Line> {
        let player = self.game.position().turn();
        Some(match &self.stage {
            Stage::Asked => return None,
            Stage::Tried(game, study) => match study.borrow().found().and_then(Trial::mistake) {
                Some(mistake) => Line::of_mistake(game, mistake),
                None => Line::new(&self.game, game.moves().last().copied(), player),
            },
            Stage::Revealed(study) => {
                Line::new(&self.game, study.borrow().found().advice.map(|advice| advice.column), player)
            }
        })
    }

    /// The verdict in a word or two, and then the rest. `None` while the coach is working.
    fn words(&self, catalog: &Catalog) -> Option<[String; 2]> {
        let (player, plain) = (self.game.position().turn(), |key| catalog.get(key).to_owned());
        Some(match &self.stage {
            Stage::Asked => [plain(Key::FindBetter), plain(Key::ChooseColumn)],
            Stage::Tried(game, study) => {
                review_words::trial((*study.borrow().found())?, game.last_cell()?.column, player, catalog)
            }
            Stage::Revealed(study) => {
                [String::new(), review_words::better(study.borrow().found().advice?, player, catalog)]
            }
        })
    }

    /// Puts the position and its marks on `board`, and gives the words.
    pub(super) fn view(&self, board: &mut Board, catalog: &Catalog) -> [String; 2] {
        let position = self.game.position();
        (board.game, board.is_closed, board.reason) = (self.game.clone(), false, 0);
        match &self.stage {
            Stage::Asked => {}
            Stage::Tried(game, study) => {
                board.game = game.clone();
                board.reason =
                    study.borrow().found().and_then(Trial::mistake).map_or(0, |mistake| mistake.cells);
            }
            Stage::Revealed(study) => {
                if let Some(advice) = study.borrow().found().advice {
                    (board.best, board.reason) = (position.landing(advice.column), advice.cells);
                }
            }
        }
        self.words(catalog).unwrap_or_else(|| [String::new(), catalog.get(Key::HintPending).to_owned()])
    }
}
