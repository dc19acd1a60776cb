//! On a wide window, the lesson's figure that is being read has the big board. Whatever was there waits behind it.

use super::board::{Board, Step, narration};
use super::effect::{Effect, Part};
use super::event::Event;
use super::play::PlayView;
use super::route::Screen;
use super::state::State;
use super::update::App;
use super::view::View;
use super::{learn, play, progress, settings};
use crate::rules::{Column, Outcome};

impl App {
    pub(crate) fn has_wall(&self) -> bool {
        self.state.wall(Column::CENTRE).is_some()
    }

    /// The steps that a clicker can take. Any other of its keys scrolls the page.
    pub(crate) fn steps_on_wall(&self) -> [Option<Step>; 2] {
        [Step::Back, Step::Forward]
            .map(|step| self.state.learn.clicked_figure(step).filter(|_| self.has_wall()).map(|_| step))
    }
}

impl State {
    fn wall(&self, cursor: Column) -> Option<(&str, Board)> {
        let is_reading = self.navigation.is_wide() && matches!(self.navigation.screen(), Screen::Learn(_));
        is_reading.then(|| self.learn.on_board(cursor))?
    }

    /// Gives a figure the presses on its board. An event for the game that waits gives that the board back.
    pub(super) fn past_wall(&mut self, event: Event) -> Option<Event> {
        if self.wall(Column::CENTRE).is_none() {
            return Some(event);
        }
        let would_discard = match &event {
            Event::Play(play::Event::Drop(column)) => return Some(learn::Event::OnBoard(*column).into()),
            Event::Play(play::Event::MoveFocus(column)) => {
                self.play.focus(*column);
                self.context.ask(Effect::Reveal(Part::Column(column.number())));
                return None;
            }
            Event::Play(play::Event::NewGame)
            | Event::Settings(settings::Event::Choose { .. })
            | Event::Progress(progress::Event::Challenge(_)) => self.player.own_game().is_half_done(),
            Event::Play(play::Event::Focused(_)) => return Some(event),
            Event::Play(_) | Event::Review(_) | Event::Playback(_) | Event::Friends(_) | Event::Offers(_) => {
                false
            }
            _ => return Some(event),
        };
        self.learn.leave_board();
        // As with any other activity on the board, an unfinished game is first shown.
        if would_discard {
            self.open(self.player.own_game());
        }
        (!would_discard).then_some(event)
    }

    /// `view` with the figure in place of all that is on the board.
    pub(super) fn with_wall(&self, view: View) -> View {
        let cursor = Column::ALL.into_iter().find(|column| view.columns[column.index()].tab_stop);
        let Some((id, board)) = self.wall(cursor.unwrap_or(Column::CENTRE)) else { return view };
        let (game, catalog) = (&board.game, &self.context.catalog);
        View {
            status: narration::turn_or_result(game, catalog).to_owned(),
            side: game.side_to_move().or(game.result().filter(|_| game.outcome() != Some(Outcome::Draw))),
            columns: Column::ALL.map(|column| board.column(column, catalog)),
            moves: game.digits(),
            play: PlayView {
                state: game.result().unwrap_or("playing"),
                activity: "lesson",
                is_celebrating: false,
                ..view.play
            },
            review: None,
            playback: None,
            set_up: None,
            wall: Some(id.to_owned()),
            ..view
        }
    }
}
