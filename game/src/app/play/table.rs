//! Plays the activity that is on the board, on a copy of it.

use super::hint::{HintView, Hinting};
use super::reply::{Finding, Reply};
use super::rival::{self, RivalView};
use crate::app::board::{Board, name_of, narration};
use crate::app::context::Context;
use crate::app::effect::{CueKind, Effect, Part, TimerId};
use crate::app::jobs::{Job, Priority};
use crate::coach::Line;
use crate::player::activity::{Activity, ActivityId, Kind, Origin};
use crate::player::{Earned, Player, Switch};
use crate::rules::Outcome::{Draw, Win};
use crate::rules::{Column, Refusal, Side};
use crate::text::{Catalog, Key};

/// The longest fall of a disc in `board.css`. The computer's reply waits for it.
const LANDING_MS: u16 = 560;
/// After a move in another tab, that tab is given time to reply first.
const OTHER_TAB_MS: u16 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Drop(Column),
    /// A column took the focus.
    Focused(Column),
    /// A key asks for the focus to go to a column.
    MoveFocus(Column),
    NewGame,
    Undo,
    Redo,
    /// The hint's next step.
    Nudge,
    Hint,
    /// Play out the win that the hint has promised.
    ShowHint,
    RetryPuzzle,
}

pub(crate) enum Outcome {
    /// A disc was dropped.
    Moved {
        by_person: bool,
    },
    /// Moves were undone or redone.
    Stepped,
    /// The last move was found to miss a puzzle's goal, or to be its defence.
    Judged,
    Hinted,
    NewGameAsked,
    LineAsked(Line),
}

/// The button that stands out once the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextStep {
    Review,
    NewGame,
    OwnGame,
}

pub(crate) struct Play {
    activity: Activity,
    reply: Option<Job<Reply>>,
    /// The timer that the reply waits for, until the last disc has landed.
    landing: Option<TimerId>,
    hint: Option<Hinting>,
    /// The full column that was pressed since the last move.
    refused: Option<Column>,
    earned: Earned,
    /// A person has won by the last move, which was made on this page.
    has_just_won: bool,
    /// The column that is the board's Tab stop.
    cursor: Column,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlayView {
    /// The values of the `data-status` and `data-activity` hooks.
    pub(crate) state: &'static str,
    pub(crate) activity: &'static str,
    pub(crate) can_hint: bool,
    pub(crate) can_review: bool,
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
    pub(crate) is_own_game: bool,
    /// The player's own game goes on after its end was counted.
    pub(crate) is_practice: bool,
    pub(crate) is_celebrating: bool,
    pub(crate) next_step: Option<NextStep>,
    pub(crate) hint: Option<HintView>,
}

impl Default for Play {
    fn default() -> Self {
        Self {
            activity: Activity::default(),
            reply: None,
            landing: None,
            hint: None,
            refused: None,
            earned: Earned::default(),
            has_just_won: false,
            cursor: Column::CENTRE,
        }
    }
}

impl Play {
    pub(crate) const fn activity(&self) -> &Activity {
        &self.activity
    }

    pub(crate) const fn earned(&self) -> Earned {
        self.earned
    }

    pub(crate) fn update(&mut self, event: Event, player: &Player, context: &mut Context) -> Option<Outcome> {
        let (count, words) = match event {
            Event::Drop(column) => return self.press(column, player, context),
            Event::Focused(column) | Event::MoveFocus(column) => {
                self.focus(column);
                context.ask(Effect::Reveal(Part::Column(column.number())));
                return None;
            }
            Event::NewGame => return Some(Outcome::NewGameAsked),
            Event::Nudge | Event::Hint => return self.ask_hint(event == Event::Hint, player, context),
            Event::ShowHint => return self.hint.as_ref()?.line(self.activity.game()).map(Outcome::LineAsked),
            Event::Undo => (self.activity.undo_point(), [Key::Undone, Key::NothingToUndo]),
            Event::Redo => (self.activity.redo_point(), [Key::Redone, Key::NothingToRedo]),
            Event::RetryPuzzle => (
                self.activity.attempt().map(|_| self.activity.given()),
                [Key::PuzzleAgain, Key::NothingToUndo],
            ),
        };
        self.go_to(count, words, player, context)
    }

    pub(crate) const fn focus(&mut self, column: Column) {
        self.cursor = column;
    }

    pub(crate) fn open(&mut self, activity: Activity, context: &mut Context) {
        self.activity = activity;
        self.begin_turn(LANDING_MS, context);
    }

    /// Takes up the player's state of the activity. Gives whether the position or the players changed.
    pub(crate) fn catch_up(&mut self, player: &Player, context: &mut Context) -> bool {
        let newer = match self.activity.id() {
            ActivityId::Own => player.own_game(),
            id => player.activity(&id).unwrap_or_else(|| self.activity.clone()),
        };
        let has_changed =
            newer.game() != self.activity.game() || newer.settings() != self.activity.settings();
        self.activity = newer;
        if has_changed {
            self.begin_turn(OTHER_TAB_MS, context);
        }
        has_changed
    }

    /// Takes back the move at `index`, so that its player can choose again.
    pub(crate) fn retry(&mut self, index: usize, player: &Player, context: &mut Context) -> Option<Outcome> {
        self.go_to(self.activity.retry_point(index), [Key::Retrying, Key::NothingToUndo], player, context)
    }

    /// Starts or stops the work on the columns' outcomes, as their switch says. The study board, if it covers
    /// the game, does its own.
    pub(crate) fn obey_switches(&mut self, is_covered: bool, player: &Player, context: &mut Context) {
        let shows_outcomes = self.is_aided_by(Switch::Verdicts, player) && !is_covered;
        if !shows_outcomes {
            self.hint.take_if(|hint| !hint.is_asked());
        } else if self.hint.is_none() && self.activity.awaits_person() {
            self.hint = Some(Hinting::begin(&self.activity, context));
        }
        self.hint.iter_mut().for_each(|hint| hint.measure(shows_outcomes, context));
    }

    fn is_aided_by(&self, switch: Switch, player: &Player) -> bool {
        player.is_on(switch) && self.activity.kind().allows_aids()
    }

    pub(crate) fn timer_ran_out(&mut self, timer: TimerId) {
        self.landing.take_if(|landing| *landing == timer);
    }

    /// Tells the next thing that the search has found. The reply comes once it is chosen and the last disc has
    /// landed.
    pub(crate) fn use_findings(&mut self, player: &Player, context: &mut Context) -> Option<Outcome> {
        if let Some(hint) = &mut self.hint {
            hint.speak_if_ready(context);
        }
        let reply = self.reply.clone()?;
        if let Some(finding) = reply.borrow_mut().take_finding() {
            return self.tell(finding, player, context);
        }
        let chosen = reply.borrow().chosen().filter(|_| self.landing.is_none())?;
        let report = self.drop_disc(chosen, player, context).ok()?;
        // The player's own move may not have been spoken yet.
        context.ask(Effect::SayNext(report));
        Some(Outcome::Moved { by_person: false })
    }

    fn tell(&mut self, finding: Finding, player: &Player, context: &mut Context) -> Option<Outcome> {
        let last = self.activity.game().moves().len() - 1;
        let attempt = self.activity.attempt_mut()?;
        match finding {
            Finding::Slip => {
                attempt.slip = Some(last);
                attempt.is_helped |= attempt.origin == Origin::Drill;
            }
            Finding::Held => {
                (attempt.has_held, self.has_just_won) = (true, true);
                context.cue(CueKind::Win, None);
            }
        }
        let slip = narration::slip(&self.activity, &context.catalog);
        context.ask(Effect::SayNext(slip.unwrap_or_else(|| self.status(player, context))));
        Some(Outcome::Judged)
    }

    fn press(&mut self, column: Column, player: &Player, context: &mut Context) -> Option<Outcome> {
        if self.activity.awaits_computer() {
            return None;
        }
        if self.activity.is_sender() {
            self.say_status(player, context);
            return None;
        }
        let can_drop = self.activity.awaits_person() && self.activity.game().position().has_room(column);
        if player.switches().give_help() && can_drop {
            self.activity.mark_helped();
        }
        match self.drop_disc(column, player, context) {
            Ok(report) => {
                context.say_words(report);
                return Some(Outcome::Moved { by_person: true });
            }
            Err(Refusal::ColumnFull) => {
                self.refused = Some(column);
                context.cue(CueKind::Refusal, None);
                self.say_status(player, context);
            }
            Err(Refusal::GameOver) => self.say_ended(player, context),
        }
        None
    }

    /// Makes a move for either side, and gives the words that announce it.
    fn drop_disc(
        &mut self,
        column: Column,
        player: &Player,
        context: &mut Context,
    ) -> Result<String, Refusal> {
        self.activity.play(column)?;
        self.begin_turn(LANDING_MS, context);
        self.earned = player.earned_by(&self.activity);

        let (activity, game) = (&self.activity, self.activity.game());
        let cue = match game.outcome() {
            None => CueKind::Move,
            Some(Win(side)) if activity.settings().computer() != Some(side) => CueKind::Win,
            Some(_) => CueKind::End,
        };
        self.has_just_won = cue == CueKind::Win && activity.slip().is_none();
        context.cue(cue, game.last_cell().map(|cell| cell.row));

        let catalog = &context.catalog;
        // The reply follows at once, so "thinking" would only be in its way.
        let status = if activity.awaits_computer() { String::new() } else { self.status(player, context) };
        let can_review = game.outcome().is_some() && activity.attempt().is_none();
        let advice = if can_review { catalog.get(Key::CanReview) } else { "" };
        Ok(narration::sentences(&[&narration::last_move(activity, game, catalog), &status, advice]))
    }

    /// Puts the first `count` moves on the board and says `done`, or says `refusal` for `None`.
    fn go_to(
        &mut self,
        count: Option<usize>,
        [done, refusal]: [Key; 2],
        player: &Player,
        context: &mut Context,
    ) -> Option<Outcome> {
        context.say(&[count.map_or(refusal, |_| done)]);
        let was_over = self.activity.is_over();
        self.activity.go_to(count?);
        self.begin_turn(LANDING_MS, context);
        if was_over && (self.is_practice(player) || matches!(self.activity.kind(), Kind::Past { .. })) {
            context.say(&[Key::NowPractice]);
        }
        self.say_status(player, context);
        Some(Outcome::Stepped)
    }

    fn is_practice(&self, player: &Player) -> bool {
        player.has_counted(&self.activity) && !self.activity.is_over()
    }

    fn ask_hint(&mut self, is_whole: bool, player: &Player, context: &mut Context) -> Option<Outcome> {
        match self.activity.turn() {
            _ if !self.activity.kind().allows_hints() => context.say(&[Key::NoHintsWithFriend]),
            None => self.say_ended(player, context),
            Some(_) if self.activity.awaits_computer() => context.say(&[Key::Thinking]),
            Some(_) => {
                self.activity.mark_hinted();
                let hint = self.hint.get_or_insert_with(|| Hinting::begin(&self.activity, context));
                hint.ask(is_whole);
                hint.speak_if_ready(context);
                return Some(Outcome::Hinted);
            }
        }
        None
    }

    /// Drops all that was about the last position, and starts a search if the computer is to move.
    fn begin_turn(&mut self, wait_ms: u16, context: &mut Context) {
        (self.hint, self.refused, self.earned, self.has_just_won) = Default::default();
        self.reply = Reply::begin(&self.activity, &mut context.computer).map(|reply| {
            self.landing = Some(context.wait(wait_ms));
            context.start(Priority::Reply, reply)
        });
    }

    /// Only the player's own game has the button that `Key::GameOver` names.
    fn say_ended(&self, player: &Player, context: &mut Context) {
        if self.activity.is_own() { context.say(&[Key::GameOver]) } else { self.say_status(player, context) }
    }

    pub(crate) fn say_status(&self, player: &Player, context: &mut Context) {
        context.say_words(self.status(player, context));
    }

    /// The line above the board.
    pub(crate) fn status(&self, player: &Player, context: &Context) -> String {
        let (activity, catalog) = (&self.activity, &context.catalog);
        let opponent = activity.settings().opponent;
        let against = |key| catalog.fill(key, &[name_of(opponent, catalog)]);
        let is_own_turn =
            activity.is_own() && activity.settings().computer().is_some() && activity.awaits_person();
        match (self.refused, &context.names.own) {
            (Some(column), _) => catalog.fill(Key::ColumnFull, &[&column.number().to_string()]),
            _ if self.earned.is_first_win => against(Key::FirstWin),
            _ if self.earned.is_record => against(Key::BeatInRecord),
            _ if activity.is_helped() && player.beats_record(activity) => against(Key::BeatWithHelp),
            (_, Some(name)) if is_own_turn => catalog.fill(Key::NamedTurn, &[name]),
            _ => narration::by_seat(activity, &context.names, player.is_on(Switch::Alternate), catalog)
                .unwrap_or_else(|| narration::standing(activity, catalog)),
        }
    }

    pub(crate) fn rival(&self, context: &Context) -> RivalView {
        rival::view(&self.activity, context)
    }

    /// The board with its marks, the colour that is to move or has won, and what stands around the board.
    pub(crate) fn view(&self, player: &Player, catalog: &Catalog) -> (Board, Option<Side>, PlayView) {
        let activity = &self.activity;
        let mut board = Board {
            refused: self.refused,
            shows_threats: self.is_aided_by(Switch::Threats, player),
            ..Board::new(activity.game().clone(), self.cursor)
        };
        board.is_closed |= activity.is_sender() || activity.is_solved();
        let (state, side) = match activity.game().outcome() {
            None if activity.is_solved() => ("playing", Some(activity.settings().color)),
            None => (if activity.awaits_computer() { "thinking" } else { "playing" }, activity.turn()),
            Some(outcome @ Win(winner)) => (outcome.name(), Some(winner)),
            Some(outcome @ Draw) => (outcome.name(), None),
        };
        let next_step = match side {
            // A puzzle and a friend's game have their own way on, in their panel.
            _ if activity.turn().is_some() || !activity.kind().allows_aids() => None,
            Some(_) if side == activity.settings().computer() => Some(NextStep::Review),
            _ => Some(if activity.is_own() { NextStep::NewGame } else { NextStep::OwnGame }),
        };
        let shows_outcomes = self.is_aided_by(Switch::Verdicts, player);
        let view = PlayView {
            state,
            activity: activity.kind().name(),
            can_hint: activity.awaits_person() && activity.kind().allows_hints(),
            can_review: activity.is_over(),
            can_undo: activity.undo_point().is_some(),
            can_redo: activity.redo_point().is_some(),
            is_own_game: activity.is_own(),
            is_practice: self.is_practice(player),
            is_celebrating: self.has_just_won,
            next_step,
            hint: self.hint.as_ref().and_then(|hint| hint.view(&mut board, shows_outcomes, catalog)),
        };
        (board, side, view)
    }
}
