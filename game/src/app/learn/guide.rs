//! Which page of the guide is open, its figures, and which pages are finished.

use super::figure::{Figure, FigureView, Press};
use crate::app::board::{Board, Step};
use crate::app::context::Context;
use crate::app::effect::{Effect, Part, TimerId};
use crate::app::memo::Memo;
use crate::player::activity::{Activity, Kind};
use crate::player::words::number;
use crate::player::{Player, Section};
use crate::rules::{Column, Game};
use crate::text::{Catalog, Key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Play on from a diagram's position.
    PlayFrom(Game),
    /// With the figure's id.
    InFigure(String, Press),
    /// The reader has come to the figure with this id.
    Reached(String),
    /// A key of a presenter's clicker, which steps through the page's figures.
    Clicked(Step),
    /// A column of the big board, while a figure is on that.
    OnBoard(Column),
}

pub(crate) enum Outcome {
    PracticeChosen(Box<Activity>),
    /// With the exercise's position.
    ExerciseSolved(String),
    /// A move has been tried on a diagram, which leads to this position.
    StudyAsked(Game),
}

#[derive(Default)]
pub(crate) struct Learn {
    /// A line for each page: its id, then those of the places in it, with spaces between them.
    index: String,
    figures: Vec<Figure>,
    /// `None` for the contents.
    page: Option<String>,
    /// The index of the figure that is being read.
    reached: Option<usize>,
    /// Whether that figure has the big board, where there is one. Any game takes the board back.
    has_board: bool,
    /// The id of the exercise that has just finished its lesson.
    last_exercise: Option<String>,
    finished: Memo<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LearnView {
    /// The id of the open page; `None` for the contents.
    pub(crate) page: Option<String>,
    /// The id of the page that was last read.
    pub(crate) last_read: Option<String>,
}

impl Learn {
    /// Opens at the page that was last read, if this edition has it. `figures` has a line for each figure.
    pub(crate) fn new(index: &str, figures: &str, player: &Player) -> Self {
        let figures = figures.split('\n').filter_map(Figure::read).collect();
        let learn = Self { index: index.to_owned(), figures, ..Self::default() };
        Self { page: player.bookmark().and_then(|page| learn.page_of(page)), ..learn }
    }

    pub(crate) fn page(&self) -> Option<&str> {
        self.page.as_deref()
    }

    pub(crate) fn update(&mut self, event: Event, player: &Player, context: &mut Context) -> Option<Outcome> {
        let is_in_place = matches!(event, Event::InFigure(..));
        let (id, press) = match event {
            Event::PlayFrom(start) => {
                return practice(start, player).map(Box::new).map(Outcome::PracticeChosen);
            }
            Event::InFigure(id, press) => (id, press),
            Event::Reached(id) => return self.reach(&id).and(None),
            Event::Clicked(step) => return self.click(step, context).and(None),
            Event::OnBoard(column) => match &self.figures[self.reached?] {
                figure if figure.exercise().is_some() => (figure.id.clone(), Press::Try(column)),
                figure => {
                    let mut game = figure.board(column).game;
                    return game.play(column).ok().map(|_| Outcome::StudyAsked(game));
                }
            },
        };
        let figure = self.reach(&id)?;
        let is_right = figure.press(press, context);
        if figure.exercise().is_some() && is_in_place {
            context.ask(Effect::Reveal(Part::Try(id.clone(), figure.cursor.number())));
        }
        let (position, page) = (figure.exercise().filter(|_| is_right)?.to_owned(), figure.page.clone());
        context.say(&[Key::Correct]);
        context.ask(Effect::SayAnswer(id.clone()));
        let is_solved = |other| other == position || player.has_solved_exercise(other);
        if !self.is_finished(&page, player) && self.exercises_of(&page).all(is_solved) {
            context.say(&[Key::LessonFinished]);
            self.last_exercise = Some(id);
        }
        Some(Outcome::ExerciseSolved(position))
    }

    fn reach(&mut self, id: &str) -> Option<&mut Figure> {
        let index = self.figures.iter().position(|figure| figure.id == id)?;
        (self.reached, self.has_board) = (Some(index), true);
        self.figures.get_mut(index)
    }

    /// The figure that a clicker's step shows more of, or else the one that it goes on to in this page.
    pub(crate) fn clicked_figure(&self, step: Step) -> Option<usize> {
        let reached = self.reached?;
        if self.figures[reached].has_more(step) {
            return Some(reached);
        }
        let next = step.from(reached, self.figures.len());
        Some(next).filter(|&next| next != reached && self.figures[next].page == self.figures[reached].page)
    }

    fn click(&mut self, step: Step, context: &mut Context) -> Option<()> {
        let index = self.clicked_figure(step)?;
        let figure = &mut self.figures[index];
        if self.reached.replace(index) == Some(index) {
            figure.show_more(step, context);
        } else {
            context.say_words(figure.board(Column::CENTRE).description(&context.catalog));
        }
        context.ask(Effect::Reveal(Part::Figure(figure.id.clone())));
        Some(())
    }

    /// The id of the figure that has the big board, and what it shows.
    pub(crate) fn on_board(&self, cursor: Column) -> Option<(&str, Board)> {
        let figure = &self.figures[self.reached.filter(|_| self.has_board)?];
        Some((&figure.id, figure.board(cursor)))
    }

    pub(crate) const fn leave_board(&mut self) {
        self.has_board = false;
    }

    /// Another edition names a place as `PAGE/FIGURE/STEP`, counting the page's lines and exercises from 0. Gives the
    /// id of that figure, now at that step. Any other place is given back.
    pub(crate) fn resolve(&mut self, place: String) -> String {
        let [page, index, step] = place.split('/').collect::<Vec<_>>()[..] else { return place };
        let (Some(index), Some(step)) = (number(index), number(step)) else { return place };
        let figure =
            self.figures.iter_mut().filter(|it| it.page == page && !it.is_still()).nth(index as usize);
        let Some(figure) = figure else { return page.to_owned() };
        figure.go_to(step as usize);
        figure.id.clone()
    }

    /// Turns to the page that holds `place`, or to the contents. Gives `false` if the guide has no such place.
    pub(crate) fn turn_to(&mut self, place: Option<&str>) -> bool {
        let page = place.and_then(|place| self.page_of(place));
        let is_known = page.is_some() == place.is_some();
        if is_known {
            let named = self.figures.iter().position(|figure| Some(figure.id.as_str()) == place);
            let same = self.reached.filter(|_| page == self.page);
            self.reached =
                named.or(same).or_else(|| self.figures.iter().position(|it| Some(&it.page) == page.as_ref()));
            (self.page, self.has_board) = (page, true);
        }
        is_known
    }

    pub(crate) fn page_of(&self, place: &str) -> Option<String> {
        let line = self.index.split('\n').find(|line| line.split(' ').any(|id| id == place))?;
        line.split(' ').next().filter(|page| !page.is_empty()).map(str::to_owned)
    }

    /// The open page, if it has no exercises and so is finished by going on from it.
    pub(crate) fn page_without_exercises(&self) -> Option<&str> {
        self.page().filter(|page| self.exercises_of(page).next().is_none())
    }

    fn exercises_of(&self, page: &str) -> impl Iterator<Item = &str> {
        self.figures.iter().filter(move |figure| figure.page == page).filter_map(Figure::exercise)
    }

    fn is_finished(&self, page: &str, player: &Player) -> bool {
        match self.exercises_of(page).next() {
            Some(_) => self.exercises_of(page).all(|position| player.has_solved_exercise(position)),
            None => player.has_read(page),
        }
    }

    pub(crate) fn use_findings(&mut self, context: &mut Context) {
        for answer in self.figures.iter_mut().filter_map(|figure| figure.answer.as_mut()) {
            answer.use_findings(context);
        }
    }

    pub(crate) fn timer_ran_out(&mut self, timer: TimerId, context: &mut Context) {
        for answer in self.figures.iter_mut().filter_map(|figure| figure.answer.as_mut()) {
            answer.timer_ran_out(timer, context);
        }
    }

    pub(crate) fn view(&self, player: &Player) -> LearnView {
        LearnView {
            page: self.page.clone(),
            last_read: player.bookmark().and_then(|page| self.page_of(page)),
        }
    }

    /// The ids of the finished pages.
    pub(crate) fn finished(&self, player: &Player) -> Vec<String> {
        let revision = player.revision(&[Section::Exercise, Section::Page, Section::Edition]);
        self.finished.get([revision, 0, 0], || {
            let pages = self.index.split('\n').filter_map(|line| line.split(' ').next());
            pages.filter(|page| self.is_finished(page, player)).map(str::to_owned).collect()
        })
    }

    /// The figures of the open page.
    pub(crate) fn figures(&self, player: &Player, catalog: &Catalog) -> Vec<FigureView> {
        let shown = self.figures.iter().filter(|it| Some(it.page.as_str()) == self.page() && !it.is_still());
        shown
            .map(|figure| figure.view(self.last_exercise.as_ref() == Some(&figure.id), player, catalog))
            .collect()
    }
}

/// Against the opponent that the player has chosen. `None` if the game is over.
pub(crate) fn practice(start: Game, player: &Player) -> Option<Activity> {
    let opponent = player.own_game().settings().opponent;
    start.outcome().is_none().then(|| player.restarted(Kind::Practice { start, opponent }))
}
