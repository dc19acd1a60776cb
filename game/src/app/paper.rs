//! What is printed from a screen with a board or with puzzles. The guide and the progress print as they are.

use super::control::Surroundings;
use super::effect::Effect;
use super::puzzles::Problem;
use super::route::Screen;
use super::state::State;
use super::update::App;
use crate::player::activity::Origin;

impl App {
    /// A sheet of puzzles, the puzzle on the board, or else the board's position.
    pub(crate) fn paper(&self, is_sheet_open: bool, page: &dyn Surroundings) -> Vec<Problem> {
        let State { navigation, context, play, puzzles, .. } = &self.state;
        let puzzle = play
            .activity()
            .attempt()
            .filter(|it| it.origin == Origin::Puzzle && navigation.is_board_in_view());
        let wants_sheet = is_sheet_open || (*navigation.screen() == Screen::Puzzles && puzzle.is_none());
        match puzzle {
            _ if *navigation.panel() == Screen::Puzzles && wants_sheet => {
                let size = page.typed("sheet-size").parse::<u32>().unwrap_or_default();
                puzzles.sheet(&page.typed("sheet"), size as usize, context)
            }
            Some(puzzle) => vec![Problem::new(puzzle.start.clone(), Some(puzzle.goal), context)],
            None => vec![Problem::new(self.view().moves.parse().unwrap_or_default(), None, context)],
        }
    }
}

impl State {
    /// A button in the guide prints the guide, also where that only stands beside the board.
    pub(super) fn print(&mut self, is_in_guide: bool) {
        if is_in_guide && self.navigation.is_guide_in_view() {
            self.navigation.show(self.navigation.panel().clone(), &mut self.context);
        }
        self.context.ask(Effect::Print);
    }
}
