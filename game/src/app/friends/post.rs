//! The events of sending and receiving, and the state that they leave.

use super::games::{self, FriendPanel, Notice, Row};
use super::sharing::{self, Incoming, SharingView};
use crate::app::context::Context;
use crate::app::effect::{Effect, Part};
use crate::app::memo::Memo;
use crate::coach::Goal;
use crate::player::activity::{Activity, ActivityId};
use crate::player::{Player, Section};
use crate::rules::{Game, Layout};
use crate::text::{Catalog, Key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Invite,
    Rematch,
    Remove(ActivityId),
    /// With the page's address, if it is one that a friend can open.
    Share(Option<String>),
    /// The same, and the address of what is on the study board, which the app fills in.
    ShareStudy(Option<String>, String),
    /// The clipboard has taken what was shared.
    Copied,
    /// The share sheet has passed it on.
    Sent,
    AskToPaste,
    Pasted(String),
    /// The page's address ends in this link.
    Linked(String),
    CloseSharing,
}

pub(crate) enum Outcome {
    /// A field is open under the board.
    FieldShown,
    /// What is on the board has left for a friend.
    Sent,
    /// A game with a friend is to be shown.
    GameChosen(Activity),
    /// A link has brought the friend's move.
    MoveArrived(Activity),
    /// A link has brought a position, which may claim to be a puzzle with this goal.
    PositionArrived(Game, Option<Goal>),
    /// A plain link has brought what could be a friend's move, had it not lost its end.
    CutMoveArrived(Game),
    /// A link has brought a game for the study board, and then its variations.
    StudyArrived(Vec<Game>),
    GridArrived(Layout),
    RemovalAsked(ActivityId),
    /// With the cause, in the player's words.
    Refused(String),
}

#[derive(Default)]
pub(crate) struct Friends {
    sharing: SharingView,
    notice: Option<Notice>,
    rows: Memo<Vec<Row>>,
}

impl Friends {
    pub(crate) fn update(
        &mut self,
        event: Event,
        on_board: &Activity,
        player: &Player,
        context: &mut Context,
    ) -> Option<Outcome> {
        Some(match event {
            Event::Invite => Outcome::GameChosen(games::invitation(player, context.random_id())),
            Event::Rematch => Outcome::GameChosen(games::rematch(on_board, player)?),
            Event::Remove(id) => Outcome::RemovalAsked(id),
            Event::Share(_) if on_board.friend().is_some() && !on_board.is_sender() => {
                Outcome::Refused(context.catalog.get(Key::NothingToSend).to_owned())
            }
            Event::Share(page) => {
                let is_link = page.is_some();
                let (text, advice) = sharing::outgoing(page, on_board, player, context);
                self.offer(text, is_link, advice, context)
            }
            Event::ShareStudy(page, address) => {
                let is_link = page.is_some();
                let advice =
                    if is_link { [Key::SendLink, Key::LinkCopied] } else { [Key::SendText, Key::TextCopied] };
                self.offer(page.unwrap_or_default() + &address, is_link, advice, context)
            }
            Event::Copied => {
                let SharingView::Outgoing { advice, when_copied, .. } = &mut self.sharing else {
                    return None;
                };
                *advice = context.catalog.get(*when_copied).to_owned();
                context.say(&[*when_copied]);
                Outcome::Sent
            }
            Event::Sent => matches!(self.sharing, SharingView::Outgoing { .. }).then_some(Outcome::Sent)?,
            Event::AskToPaste => {
                if !matches!(self.sharing, SharingView::Incoming { .. }) {
                    self.sharing = SharingView::Incoming { error: None };
                }
                context.ask(Effect::Reveal(Part::PasteField));
                Outcome::FieldShown
            }
            Event::Pasted(text) => self.receive(&text, player, context).unwrap_or_else(|cause| {
                self.refuse_pasted(cause, context);
                Outcome::FieldShown
            }),
            Event::Linked(text) => self
                .receive(&text, player, context)
                .unwrap_or_else(|cause| Outcome::Refused(context.catalog.fill(Key::BadLink, &[&cause]))),
            Event::CloseSharing => {
                self.close_sharing();
                return None;
            }
        })
    }

    fn offer(
        &mut self,
        text: String,
        is_link: bool,
        [advice, when_copied]: [Key; 2],
        context: &mut Context,
    ) -> Outcome {
        context.say(&[advice]);
        // The oldest way of copying takes what is selected.
        context.ask(Effect::Reveal(Part::SharedText));
        context.ask(Effect::Share { text: text.clone(), is_link });
        let advice = context.catalog.get(advice).to_owned();
        self.sharing = SharingView::Outgoing { text, advice, when_copied };
        Outcome::FieldShown
    }

    pub(crate) fn refuse_pasted(&mut self, cause: String, context: &mut Context) {
        self.sharing = SharingView::Incoming { error: Some(cause.clone()) };
        context.say_words(cause);
        context.ask(Effect::Reveal(Part::PasteField));
    }

    /// The error is the cause, in the player's words.
    fn receive(&mut self, text: &str, player: &Player, context: &mut Context) -> Result<Outcome, String> {
        Ok(match sharing::incoming(text, &context.catalog)? {
            Incoming::Position(start, None) if games::is_awaited(&start, player) => {
                Outcome::CutMoveArrived(start)
            }
            Incoming::Position(start, goal) => Outcome::PositionArrived(start, goal),
            Incoming::Study(lines) => Outcome::StudyArrived(lines),
            Incoming::Grid(layout) => Outcome::GridArrived(layout),
            Incoming::FriendGame(linked) => {
                let is_move = !linked.game().moves().is_empty();
                let game;
                (game, self.notice) = games::receive(linked, player, context.random_id());
                if self.notice.is_some() || !is_move {
                    Outcome::GameChosen(game)
                } else {
                    Outcome::MoveArrived(game)
                }
            }
        })
    }

    pub(crate) fn close_sharing(&mut self) {
        self.sharing = SharingView::Closed;
    }

    /// What was shared describes the board only until the position changes.
    pub(crate) fn forget_outgoing(&mut self) {
        if let SharingView::Outgoing { .. } = self.sharing {
            self.close_sharing();
        }
    }

    pub(crate) const fn forget_notice(&mut self) {
        self.notice = None;
    }

    pub(crate) fn sharing(&self) -> SharingView {
        self.sharing.clone()
    }

    /// What stands under the board, if a game with a friend is on it.
    pub(crate) fn panel(&self, on_board: &Activity, catalog: &Catalog) -> Option<FriendPanel> {
        games::panel(on_board, self.notice, catalog)
    }

    pub(crate) fn rows(&self, player: &Player, catalog: &Catalog) -> Vec<Row> {
        self.rows.get([player.revision(&[Section::Friend]), 0, 0], || games::rows(player, catalog))
    }
}
