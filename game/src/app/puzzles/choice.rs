//! Which puzzle, drill or stage to open, and what is said of the open one.

use super::attempts::{self, Panel, Told};
use super::drills::{self, LessonFound, LessonSearch};
use super::list::{self, Counts, LONGEST_PUZZLE, Puzzle, PuzzleList};
use super::openings::{self, Correction};
use super::sheet::{self, Problem};
use super::training;
use super::tutor::Tutor;
use crate::app::board::Board;
use crate::app::context::Context;
use crate::app::effect::{CueKind, Effect};
use crate::app::memo::Memo;
use crate::coach::{Goal, Line};
use crate::player::activity::{Activity, Attempt, Kind, Origin};
use crate::player::{Player, Section, Solved};
use crate::rules::{Column, Game};
use crate::text::{Catalog, Key};

/// For proving a link's puzzle that is not in the list. The page waits for it, so it is small.
const NODES_FOR_A_LINK: u32 = 500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Open a puzzle with this kind of goal, or else the easiest of any kind.
    Choose(Option<Goal>),
    Daily,
    /// Open whatever follows the puzzle, drill or stage on the board.
    Next,
    /// Open the latest puzzle that was left half done.
    Resume,
    Drill,
    Training,
    Repertoire,
    /// Play out the slip in the stage on the board.
    ShowSlip,
    /// Open what teaches the move at which the game on the board was let go.
    Remedy,
}

pub(crate) enum Outcome {
    Chosen(Activity),
    /// No other drill or line is due, or the training has no further stage.
    NoneLeft,
    LineAsked(Line),
}

#[derive(Default)]
pub(crate) struct Puzzles {
    list: PuzzleList,
    /// Whether Next goes through all the groups, and not only that of the open puzzle.
    is_mixed: bool,
    search: LessonSearch,
    tutor: Tutor,
    correction: Option<Correction>,
    /// What the training has last said of the activity on the board.
    spoken: String,
    view: Memo<PuzzlesView>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PuzzlesView {
    pub(crate) counts: Counts,
    /// For each group, how many needed a hint, in words.
    pub(crate) hinted: [Option<String>; list::GROUPS],
    /// The title of the puzzle that can be resumed.
    pub(crate) half_done: Option<String>,
    /// What today's puzzle asks for, or that it is done; and whether it is.
    pub(crate) daily: (String, bool),
    pub(crate) streak: u32,
    /// How many drills are due, if any are.
    pub(crate) drills: Option<String>,
    /// How much of the repertoire is known, and how far the stages have come.
    pub(crate) repertoire: String,
    pub(crate) training: String,
}

impl Puzzles {
    /// `packed` has a word for each puzzle, as `pack_puzzle` writes it.
    pub(crate) fn new(packed: &str) -> Self {
        Self { list: PuzzleList::from_packed(packed), ..Self::default() }
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub(crate) fn update(
        &mut self,
        event: Event,
        on_board: &Activity,
        player: &Player,
        context: &mut Context,
    ) -> Option<Outcome> {
        let today = context.time.day;
        let left = on_board.attempt().filter(|_| event == Event::Next);
        let left_start = left.map(|attempt| &attempt.start);
        let or_none_left = |next: Option<Activity>| Some(next.map_or(Outcome::NoneLeft, Outcome::Chosen));
        let (start, goal) = match (event, left.map(|attempt| attempt.origin)) {
            (Event::Drill, _) | (_, Some(Origin::Drill)) => {
                return or_none_left(player.next_drill(today, left_start).and_then(|drill| {
                    match drill.is_line() {
                        true => Some(openings::open(drill.position(), player)),
                        false => drills::find(drill.position(), player),
                    }
                }));
            }
            (Event::Training, _) | (_, Some(Origin::Training)) => {
                return or_none_left(training::next(left_start, context.random_id(), player));
            }
            (Event::Repertoire, _) => {
                return Some(Outcome::Chosen(openings::any(context.random_id(), player, today)?));
            }
            (_, Some(Origin::Opening)) => return or_none_left(openings::next(left_start, player, today)),
            (Event::ShowSlip, _) => return self.tutor.line().map(Outcome::LineAsked),
            (Event::Remedy, _) => return self.tutor.remedy(player).map(Outcome::Chosen),
            (Event::Resume, _) => {
                return player.unfinished_puzzle().filter(|_| !self.is_empty()).map(Outcome::Chosen);
            }
            (Event::Choose(goal), _) => {
                self.is_mixed = goal.is_none();
                self.list.after("", goal.map(list::group), player)?.task()?
            }
            (Event::Daily, _) => {
                self.is_mixed = true;
                self.daily(player, today)?
            }
            (Event::Next, _) => self.next(left, player)?.task()?,
        };
        let attempt = self.attempt(start, goal, player, today);
        // The only puzzle follows itself, from its start.
        Some(Outcome::Chosen(if left.is_some_and(|left| left.start == attempt.start) {
            Activity::new(Kind::Puzzle(attempt))
        } else {
            attempts::open(attempt, player)
        }))
    }

    /// The one that was solved today stays today's, even if the list has changed since.
    fn daily(&self, player: &Player, today: u32) -> Option<(Game, Goal)> {
        let listed = self.list.daily(today)?.task();
        player.daily(today).map(|solved| (solved.start, solved.goal)).or(listed)
    }

    fn next(&self, left: Option<&Attempt>, player: &Player) -> Option<&Puzzle> {
        // The daily puzzle may be far harder than the player's own place in the list.
        let left = left.filter(|left| left.day.is_none() || !self.is_mixed);
        let open = left.and_then(|left| self.list.find(&left.start.digits()));
        let moves = open.map_or("", |open| &open.moves);
        let group = open.filter(|_| !self.is_mixed).map(|open| open.group);
        let in_group = self.list.after(moves, group, player);
        in_group
            .filter(|next| player.puzzle(&next.moves).is_none() && next.moves != moves)
            .or_else(|| self.list.after(moves, None, player))
    }

    /// Today's puzzle is the daily one however it is opened.
    fn attempt(&self, start: Game, goal: Goal, player: &Player, today: u32) -> Attempt {
        let is_daily = self.daily(player, today).is_some_and(|(daily, _)| daily == start);
        Attempt { day: is_daily.then_some(today), ..Attempt::new(Origin::Puzzle, start, goal) }
    }

    /// The puzzle, drill or stage that begins at `start`. A puzzle that is not in the list must be a proven win.
    pub(crate) fn find(
        &self,
        origin: Origin,
        start: Game,
        player: &Player,
        context: &Context,
    ) -> Option<Activity> {
        match origin {
            Origin::Drill => return drills::find(start, player),
            Origin::Training => return training::find(start, player, context),
            Origin::Opening => return openings::find(start, player),
            Origin::Puzzle => {}
        }
        let (position, is_open) = (start.position(), start.outcome().is_none() && !self.is_empty());
        let goal = self.list.find(&start.digits()).map(|puzzle| puzzle.goal).or_else(|| {
            let solver = context.computer.solver();
            let mut search =
                solver.task(|it| async move { it.win_in(position, position.turn(), LONGEST_PUZZLE).await });
            is_open.then(|| search.advance(NODES_FOR_A_LINK))??.map(Goal::Win)
        })?;
        Some(attempts::open(self.attempt(start, goal, player, context.time.day), player))
    }

    pub(crate) fn sheet(&self, choice: &str, size: usize, context: &Context) -> Vec<Problem> {
        sheet::problems(&self.list, choice, size, context)
    }

    pub(crate) fn seek_lesson(&mut self, player: &Player, context: &mut Context) -> Option<LessonFound> {
        self.search.advance(player, context)
    }

    /// In a line of the repertoire, takes a wrong column, or with none the request for a hint, and tells the move
    /// instead. Gives `false` if the press is for the game.
    pub(crate) fn corrects(
        &mut self,
        tried: Option<Column>,
        on_board: &Activity,
        context: &mut Context,
    ) -> bool {
        let game = on_board.game();
        let is_wrong = |it| game.position().has_room(it) && on_board.next_in_line().all(|right| right != it);
        let corrects = on_board.awaits_person()
            && on_board.next_in_line().next().is_some()
            && tried.is_none_or(is_wrong);
        if corrects {
            (self.correction, self.spoken) = (Some(Correction { game: game.clone(), tried }), String::new());
            tried.iter().for_each(|_| context.cue(CueKind::Refusal, None));
        }
        corrects
    }

    /// Keeps the training in step with the activity on the board, and says what it has newly to say.
    pub(crate) fn guide(&mut self, on_board: &Activity, player: &Player, context: &mut Context) {
        let is_helped = on_board.attempt().is_some_and(|attempt| attempt.is_helped);
        self.correction.take_if(|correction| correction.game != *on_board.game() || !is_helped);
        self.tutor.follow(on_board, context);
        let is_training = on_board.attempt().is_some_and(|attempt| attempt.origin.is_training());
        let words = match self.lost_win(&context.catalog) {
            Some([text, _]) => text,
            None if !is_training => String::new(),
            None if on_board.awaits_computer() && on_board.slip().is_none() => return,
            None if on_board.slip().is_some() => {
                self.told(on_board, player, &context.catalog).unwrap_or_default().words
            }
            None => self.panel(on_board, player, context).map(|panel| panel.text).unwrap_or_default(),
        };
        // The words only grow while the coach works, and what was said need not be said again.
        let news = words.strip_prefix(&self.spoken).unwrap_or(&words).trim_start_matches(['.', ' ']);
        if !news.is_empty() {
            context.ask(Effect::SayNext(news.to_owned()));
        }
        self.spoken = words;
    }

    fn told(&self, on_board: &Activity, player: &Player, catalog: &Catalog) -> Option<Told> {
        openings::told(on_board, self.correction.as_ref(), player, catalog)
            .or_else(|| self.tutor.told(on_board, catalog))
    }

    /// Rings what the training speaks of, unless a hint has its own rings.
    pub(crate) fn mark(&self, on_board: &Activity, player: &Player, board: &mut Board, catalog: &Catalog) {
        if let Some(told) = self.told(on_board, player, catalog).filter(|_| board.best | board.reason == 0) {
            (board.best, board.reason) = (told.best, told.reason);
        }
    }

    /// After a game against perfect that red has not won: where the win went, and the words of the way on.
    pub(crate) fn lost_win(&self, catalog: &Catalog) -> Option<[String; 2]> {
        self.tutor.lost_win(catalog)
    }

    fn title(&self, attempt: &Attempt, player: &Player, context: &Context) -> String {
        let (catalog, today) = (&context.catalog, context.time.day);
        let puzzle = self.list.find(&attempt.start.digits());
        let place = puzzle.map(|it| [it.number, self.list.group_size(it.group)].map(|n| n.to_string()));
        let is_displaced = player.daily(today).is_some_and(|daily| daily.start != attempt.start);
        match (attempt.day, attempt.goal, place) {
            (Some(day), ..) if day != today => catalog.get(Key::OtherDaily).to_owned(),
            (Some(_), ..) if !is_displaced => catalog.get(Key::DailyPuzzle).to_owned(),
            (.., Some([number, total])) if puzzle.is_some_and(|puzzle| puzzle.group == list::STARTERS) => {
                catalog.fill(Key::StarterTitle, &[&number, &total])
            }
            (_, Goal::Win(moves), Some([number, total])) => {
                catalog.fill(Key::PuzzleTitle, &[&number, &total, &catalog.moves(moves)])
            }
            (_, Goal::Win(moves), None) => catalog.fill(Key::PuzzleGoal, &[&catalog.moves(moves)]),
            (_, Goal::Defend(_), Some([number, total])) => {
                catalog.fill(Key::DefenceTitle, &[&number, &total])
            }
            (_, Goal::Defend(_), None) => catalog.get(Key::FindOnlyDefence).to_owned(),
        }
    }

    /// What stands under the board, if a puzzle, a drill or a stage is on it.
    pub(crate) fn panel(&self, on_board: &Activity, player: &Player, context: &Context) -> Option<Panel> {
        let (attempt, catalog) = (on_board.attempt()?, &context.catalog);
        let told = || self.told(on_board, player, catalog).map(|told| told.words);
        match attempt.origin {
            Origin::Drill => return drills::panel(on_board, &attempt.start, player, catalog),
            Origin::Training => {
                let words = [&training::standing(on_board, attempt, catalog), &told().unwrap_or_default()];
                let panel = Panel::new(on_board, words.map(String::as_str), None, catalog)?;
                return Some(Panel { can_show: self.tutor.line().is_some(), ..panel });
            }
            Origin::Opening => {
                let words = told().unwrap_or_else(|| openings::standing(on_board, attempt, player, catalog));
                return Panel::new(on_board, [&words, ""], None, catalog);
            }
            Origin::Puzzle => {}
        }
        let position = attempt.start.digits();
        let note = match player.puzzle(&position) {
            Some(Solved::WithHelp) => catalog.get(Key::SolvedWithHint),
            Some(Solved::Unaided) if !on_board.is_solved() => catalog.get(Key::SolvedAlready),
            _ => "",
        };
        let theme = self.list.find(&position).map(|puzzle| puzzle.theme);
        let panel = Panel::new(on_board, [&self.title(attempt, player, context), note], theme, catalog)?;
        Some(Panel { can_share_result: player.daily_result(attempt, context.time.day).is_some(), ..panel })
    }

    pub(crate) fn view(&self, player: &Player, context: &Context) -> PuzzlesView {
        use Section::{Daily, Drill, Edition, Puzzle, Side, Stage};
        let (catalog, today) = (&context.catalog, context.time.day);
        self.view.get([player.revision(&[Puzzle, Daily, Side, Drill, Stage, Edition]), today, 0], || {
            let ((counts, hinted), is_done) = (self.list.counts(player), player.has_solved_daily(today));
            let daily = match self.list.daily(today) {
                Some(_) if is_done => catalog.get(Key::DailyDone).to_owned(),
                Some(puzzle) => catalog.fill(Key::PuzzleGoal, &[&catalog.moves(puzzle.goal.parts().1)]),
                None => String::new(),
            };
            let (half_done, due) = (player.unfinished_puzzle(), player.due_drill_count(today));
            PuzzlesView {
                counts,
                hinted: hinted.map(|it| (it > 0).then(|| catalog.fill(Key::HintedCount, &[&it.to_string()]))),
                half_done: half_done
                    .as_ref()
                    .and_then(Activity::attempt)
                    .map(|it| self.title(it, player, context)),
                daily: (daily, is_done),
                streak: player.streak(today),
                drills: (due > 0).then(|| catalog.count(Key::DrillsDue, due)),
                repertoire: openings::progress(player, catalog),
                training: training::progress(player, catalog),
            }
        })
    }
}
