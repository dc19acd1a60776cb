//! An activity: its kind, its moves, and where undo and redo lead.

use super::attempt::{Attempt, Origin};
use super::friend::Friend;
use super::kind::{ActivityId, Kind, Match};
use super::settings::{Mode, Settings};
use crate::ai::Opponent;
use crate::coach::Goal;
use crate::rules::{Column, Game, Refusal, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Activity {
    kind: Kind,
    /// What is on the board.
    game: Game,
    /// The same, followed by the moves that were undone.
    with_undone: Game,
}

impl Default for Activity {
    fn default() -> Self {
        Self::own_game(Settings::default())
    }
}

impl Activity {
    /// At its starting position.
    pub(crate) fn new(kind: Kind) -> Self {
        let game = kind.start().cloned().unwrap_or_default();
        Self { kind, with_undone: game.clone(), game }
    }

    pub(crate) fn own_game(settings: Settings) -> Self {
        Self::new(Kind::Match(Match { settings, ..Match::default() }))
    }

    /// With the first `shown` of `moves` on the board, or `None` if they do not fit its starting position.
    pub(crate) fn resumed(kind: Kind, moves: Game, shown: usize) -> Option<Self> {
        let game = (shown <= moves.moves().len()).then(|| moves.first(shown))?;
        let activity = Self { kind, game, with_undone: moves };
        let given = activity.kind.start().map_or(&[][..], |start| &start.moves()[..activity.given()]);
        activity.game.moves().starts_with(given).then_some(activity)
    }

    /// At its starting position, with what was played from there in `earlier` waiting to be redone.
    pub(crate) fn with_redo_of(self, earlier: &Self) -> Self {
        if !earlier.with_undone.moves().starts_with(self.game.moves()) {
            return self;
        }
        Self { with_undone: earlier.with_undone.clone(), ..self }
    }

    pub(crate) const fn kind(&self) -> &Kind {
        &self.kind
    }

    /// The new kind must have the same starting position.
    pub(crate) fn set_kind(&mut self, kind: Kind) {
        self.kind = kind;
    }

    pub(crate) fn id(&self) -> ActivityId {
        self.kind.id()
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) const fn with_undone(&self) -> &Game {
        &self.with_undone
    }

    /// Whether it is the player's own game, the only kind that is counted.
    pub(crate) const fn is_own(&self) -> bool {
        self.as_match().is_some()
    }

    /// 0 unless it is the player's own game, and has a move.
    pub(crate) fn game_id(&self) -> u64 {
        self.as_match().map_or(0, |own| own.id)
    }

    /// Whether it is the player's own game, and can set no record.
    pub(crate) fn is_helped(&self) -> bool {
        self.as_match().is_some_and(|own| own.is_helped)
    }

    /// Whether it is the same game as `earlier`, with all of its moves.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self.game_id() == earlier.game_id()
            && self.with_undone.moves().starts_with(earlier.with_undone.moves())
    }

    pub(crate) const fn is_study(&self) -> bool {
        matches!(self.kind, Kind::Study { .. })
    }

    /// Whether it may be on the study board. That would be a hint, so a friend's game must be over.
    pub(crate) fn can_be_studied(&self) -> bool {
        self.is_over() || self.kind.allows_hints()
    }

    /// Whether to study it would be its first help, which only the player may ask for.
    pub(crate) fn is_unaided(&self) -> bool {
        let is_helped = self.attempt().map(|it| it.is_helped).or(self.as_match().map(|it| it.is_helped));
        is_helped == Some(false) && (self.turn().is_some() || self.slip().is_some())
    }

    pub(crate) const fn as_match(&self) -> Option<&Match> {
        if let Kind::Match(own) = &self.kind { Some(own) } else { None }
    }

    pub(crate) const fn as_match_mut(&mut self) -> Option<&mut Match> {
        if let Kind::Match(own) = &mut self.kind { Some(own) } else { None }
    }

    pub(crate) const fn attempt(&self) -> Option<&Attempt> {
        if let Kind::Puzzle(attempt) = &self.kind { Some(attempt) } else { None }
    }

    pub(crate) const fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        if let Kind::Puzzle(attempt) = &mut self.kind { Some(attempt) } else { None }
    }

    /// Its attempt, if that is of this origin.
    pub(crate) fn attempt_of(&self, origin: Origin) -> Option<&Attempt> {
        self.attempt().filter(|attempt| attempt.origin == origin)
    }

    pub(crate) const fn friend(&self) -> Option<&Friend> {
        if let Kind::Friend(friend) = &self.kind { Some(friend) } else { None }
    }

    /// In a game with a friend, whether the last move is this player's. Before red's first it counts as yellow's.
    pub(crate) fn is_sender(&self) -> bool {
        self.friend().is_some_and(|friend| friend.color != self.game.position().turn())
    }

    /// Whether the friend has yet to be sent the board as it stands.
    pub(crate) fn is_unsent(&self) -> bool {
        self.is_sender()
            && self.friend().is_some_and(|it| !it.has_sent || it.settled < self.game.moves().len())
    }

    /// Only a game with a friend keeps that it was sent.
    pub(crate) fn mark_sent(&mut self) {
        if let Kind::Friend(friend) = &mut self.kind {
            (friend.settled, friend.has_sent) = (self.game.moves().len(), true);
        }
    }

    pub(crate) fn settings(&self) -> Settings {
        let against = |opponent, start: &Game| Settings {
            mode: Mode::Computer,
            opponent,
            color: start.position().turn(),
            partner: 0,
        };
        match &self.kind {
            Kind::Match(own) => own.settings,
            Kind::Link { .. } | Kind::Study { .. } => {
                Settings { mode: Mode::TwoPlayers, ..Settings::default() }
            }
            Kind::Practice { start, opponent } => against(*opponent, start),
            Kind::Puzzle(attempt) => against(Opponent::PERFECT, &attempt.start.first(self.given())),
            Kind::Past { settings, .. } => *settings,
            Kind::Friend(friend) => {
                Settings { mode: Mode::TwoPlayers, color: friend.color, ..Settings::default() }
            }
        }
    }

    pub(crate) fn play(&mut self, column: Column) -> Result<(), Refusal> {
        // A slip that was undone is gone once another move takes its place.
        let slip = self.slip();
        if self.has_held() {
            return Err(Refusal::GameOver);
        }
        self.game.play(column)?;
        if let Some(attempt) = self.attempt_mut() {
            (attempt.slip, attempt.has_held) = (slip, false);
        }
        self.with_undone = self.game.clone();
        Ok(())
    }

    /// Puts the first `count` moves on the board, undone ones included.
    pub(crate) fn go_to(&mut self, count: usize) {
        self.game = self.with_undone.first(count);
        self.mark_helped();
        let is_restarted = count == self.given();
        if let Some(attempt) = self.attempt_mut().filter(|attempt| attempt.origin.is_training()) {
            attempt.is_helped = !is_restarted;
        }
    }

    pub(crate) fn mark_hinted(&mut self) {
        self.mark_helped();
        if let Some(attempt) = self.attempt_mut() {
            attempt.is_helped = true;
        }
    }

    pub(crate) fn mark_helped(&mut self) {
        if let Some(own) = self.as_match_mut() {
            own.is_helped = true;
        }
    }

    /// How many moves came from a diagram or a puzzle, and cannot be undone.
    pub(crate) fn given(&self) -> usize {
        match &self.kind {
            Kind::Match(_) | Kind::Link { .. } | Kind::Past { .. } | Kind::Friend(_) => 0,
            kind => kind.start().map_or(0, |start| start.moves().len()),
        }
    }

    fn is_played_by_person(&self, index: usize) -> bool {
        self.settings().computer() != Some(Side::ALL[index % 2])
    }

    /// How many moves are left by an undo, which goes back to a person's last turn. A move that a link
    /// has carried stays.
    pub(crate) fn undo_point(&self) -> Option<usize> {
        (self.friend().map_or(self.given(), |friend| friend.settled)..self.game.moves().len())
            .rfind(|&index| self.is_played_by_person(index))
    }

    pub(crate) fn redo_point(&self) -> Option<usize> {
        let end = self.with_undone.moves().len();
        (self.game.moves().len() + 1..end + 1).find(|&index| index == end || self.is_played_by_person(index))
    }

    /// The person's turn nearest to the move at `index`: that move, or the answer to it, or the one before.
    pub(crate) fn retry_point(&self, index: usize) -> Option<usize> {
        (index.max(self.given())..self.game.moves().len())
            .find(|&index| self.is_played_by_person(index))
            .or_else(|| self.undo_point())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// `None` once the game is over, a defence is found, or a line is played to its end.
    pub(crate) fn turn(&self) -> Option<Side> {
        (!self.is_over() && !self.has_held()).then(|| self.game.position().turn())
    }

    fn has_held(&self) -> bool {
        self.attempt().is_some_and(|attempt| match attempt.origin {
            Origin::Opening => self.game.moves().len() >= attempt.start.moves().len(),
            _ => attempt.has_held && self.moves_made() > 0,
        })
    }

    /// In a line of the repertoire, its next move. While the board is its own mirror image, so is that move's image.
    pub(crate) fn next_in_line(&self) -> impl Iterator<Item = Column> {
        let line = self.attempt_of(Origin::Opening).map(|attempt| attempt.start.clone()).unwrap_or_default();
        let next = |line: &Game| line.moves().strip_prefix(self.game.moves())?.first().copied();
        next(&line).into_iter().chain(next(&line.mirrored()))
    }

    /// How many moves the player has made since a diagram's or a puzzle's position.
    pub(crate) fn moves_made(&self) -> u32 {
        (self.game.moves().len() - self.given()).div_ceil(2) as u32
    }

    pub(crate) fn awaits_computer(&self) -> bool {
        self.turn().is_some() && self.turn() == self.settings().computer()
    }

    pub(crate) fn awaits_person(&self) -> bool {
        self.turn().is_some() && !self.awaits_computer() && !self.is_sender()
    }

    /// Whether a person has made a move in it, even one that is undone.
    pub(crate) fn is_begun(&self) -> bool {
        match self.kind.start() {
            Some(start) => self.with_undone != *start,
            None => (0..self.with_undone.moves().len()).any(|index| self.is_played_by_person(index)),
        }
    }

    /// Whether discarding it would lose something: it is begun, and neither over nor failed.
    pub(crate) fn is_half_done(&self) -> bool {
        self.is_begun() && self.turn().is_some() && self.slip().is_none()
    }

    /// Whether it is half done, and has not been taken back to its start.
    pub(crate) fn is_under_way(&self) -> bool {
        self.is_half_done() && self.undo_point().is_some()
    }

    /// In a puzzle, the index of the move on the board that missed the goal.
    pub(crate) fn slip(&self) -> Option<usize> {
        self.attempt()?.slip.filter(|&index| index < self.game.moves().len())
    }

    /// How many of the player's moves on the board are proven to have kept to the goal.
    pub(crate) fn moves_kept(&self) -> u32 {
        match self.slip() {
            Some(index) => (index.saturating_sub(self.given()) / 2) as u32,
            None => self.moves_made() - u32::from(self.awaits_computer()),
        }
    }

    /// Each move of a puzzle is checked before it is answered, so a win with no slip came in time.
    pub(crate) fn is_solved(&self) -> bool {
        self.attempt().is_some() && self.turn().is_none() && self.slip().is_none()
    }

    /// In a puzzle, what the move at `index` has to do.
    pub(crate) fn goal_at(&self, index: usize) -> Option<Goal> {
        let made = (index.checked_sub(self.given())? / 2) as u32;
        Some(match self.attempt()?.goal {
            Goal::Win(moves) if moves < Goal::EVER => Goal::Win(moves.saturating_sub(made)),
            goal => goal,
        })
    }
}
