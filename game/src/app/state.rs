//! The player and the features, side by side, and the view that they make together.

use super::board::{Names, isolated};
use super::context::Context;
use super::friends::{self, Friends};
use super::learn::Learn;
use super::navigation::Navigation;
use super::offers::{self, InView};
use super::play::Play;
use super::players::{self, Players};
use super::progress::files::Files;
use super::progress::{self, Progress, SeatsView, ladder};
use super::puzzles::Puzzles;
use super::route::{PLAYBACK, Screen, board_address};
use super::settings;
use super::study::{Layer, Study, StudyView};
use super::view::View;
use crate::player::activity::Settings;
use crate::player::{Member, Player, Roster};
use crate::rules::{Column, Side};
use crate::text::{Catalog, Key};

pub(super) struct State {
    pub(super) player: Player,
    pub(super) roster: Roster,
    pub(super) context: Context,
    pub(super) navigation: Navigation,
    pub(super) play: Play,
    pub(super) study: Study,
    pub(super) learn: Learn,
    pub(super) puzzles: Puzzles,
    pub(super) progress: Progress,
    pub(super) files: Files,
    pub(super) friends: Friends,
    pub(super) players: Players,
    /// The second player's wins and losses against this one, from their own record.
    pub(super) partner_duels: [u32; 2],
    /// A message under the board, which stays until the player next acts.
    pub(super) alert: Option<String>,
}

impl State {
    pub(super) fn new(player: Player, roster: Roster, context: Context) -> Self {
        let (navigation, play, study, learn, puzzles, progress, files, friends) = Default::default();
        Self {
            player,
            roster,
            context,
            navigation,
            play,
            study,
            learn,
            puzzles,
            progress,
            files,
            friends,
            players: Players::default(),
            partner_duels: [0; 2],
            alert: None,
        }
    }

    pub(super) fn in_view(&self) -> InView {
        InView {
            own_game: self.play.activity().is_own(),
            progress: *self.navigation.screen() == Screen::Progress,
        }
    }

    /// What was said of the player's last action goes with their next.
    pub(super) fn forget_notes(&mut self) {
        self.alert = None;
        self.files.forget_note();
        self.friends.forget_notice();
        self.players.forget_refusal();
    }

    pub(super) fn identity(&mut self) -> u64 {
        let new = u64::from(self.context.time.second) << 32 | u64::from(self.context.random_id());
        self.player.identity(new)
    }

    /// The other of the device's players who has been picked for a game for two.
    pub(super) fn partner(&self) -> Option<Member> {
        let mut others = self.roster.members().into_iter().filter(|it| it.number != self.players.number);
        others.find(|member| {
            let own = self.player.own_game().settings();
            own.computer().is_none() && member.identity == own.partner
        })
    }

    /// What the page calls the player and their partner, once there is more than one player.
    pub(super) fn names(&self) -> Names {
        let shown = |name: &str| isolated(&players::shown_name(name, &self.context.catalog));
        Names {
            own: (self.roster.members().len() > 1).then(|| shown(&self.player.name())),
            partner: self.partner().map(|partner| shown(&partner.name)),
        }
    }

    fn seats(&self, own: Settings) -> SeatsView {
        let wins = self.partner().map_or_else(
            || self.player.seat_wins(),
            |partner| {
                let ([won, lost], theirs) = (self.player.duels(Some(partner.identity)), self.partner_duels);
                [won + theirs[1], lost + theirs[0]]
            },
        );
        progress::seats(own, wins, &self.context.names, &self.context.catalog)
    }

    pub(super) fn board_address(&self) -> String {
        let address = board_address(&self.play.activity().id(), self.study.has_review());
        if self.study.layer() >= Layer::Line { address + PLAYBACK } else { address }
    }

    pub(super) fn address(&self) -> String {
        match self.navigation.screen() {
            Screen::Play => self.board_address(),
            screen => ["#", screen.id()].concat(),
        }
    }

    pub(super) fn outlook(&self) -> Option<ladder::Outlook> {
        ladder::outlook(
            self.play.activity(),
            self.play.earned().is_first_win,
            &self.player,
            &self.context.catalog,
        )
    }

    pub(super) fn view(&self) -> View {
        let (player, context, activity) = (&self.player, &self.context, self.play.activity());
        let (catalog, own_settings) = (&context.catalog, player.own_game().settings());
        let (mut board, side, mut play) = self.play.view(player, catalog);
        let outlook = self.outlook();
        // The next opponent is then the one main thing to do.
        play.next_step.take_if(|_| outlook.as_ref().is_some_and(|outlook| outlook.next.is_some()));
        self.puzzles.mark(activity, player, &mut board, catalog);
        let StudyView { review, playback, set_up } = self.study.view(activity, player, &mut board, catalog);
        let last_mover = Some(board.game.position().turn().other());
        let (status, side) = match (&playback, &review) {
            _ if set_up.is_some() => (catalog.get(Key::SetUpTitle).to_owned(), None),
            (Some(playback), _) => (playback.heading.clone(), last_mover),
            (None, Some(review)) => (review.heading.clone(), {
                let turn = review.shown.position().turn();
                Some(if review.shown.moves().is_empty() { turn } else { turn.other() })
            }),
            (None, None) => (self.play.status(player, context), side),
        };
        let rows = self.friends.rows(player, catalog);
        let is_reading = self.navigation.is_guide_in_view();
        View {
            status,
            side: side.map(Side::name),
            columns: Column::ALL.map(|column| board.column(column, catalog)),
            moves: board.game.digits(),
            address: self.address(),
            navigation: self.navigation.view(),
            play,
            review,
            playback,
            set_up,
            learn: self.learn.view(player),
            figures: if is_reading { self.learn.figures(player, catalog) } else { Vec::new() },
            wall: None,
            finished: self.learn.finished(player),
            puzzles: self.puzzles.view(player, context),
            attempt: self.puzzles.panel(activity, player, context),
            lost_win: self.puzzles.lost_win(catalog),
            scores: progress::tally(own_settings, player, catalog),
            seats: self.seats(own_settings),
            rival: self.play.rival(context),
            has_first_offer: ladder::is_first_visit(activity, player),
            progress: self.progress.view(*self.navigation.panel() == Screen::Progress, player, context),
            outlook,
            file_note: self.files.view(),
            settings: settings::view(activity, own_settings, player),
            sharing: self.friends.sharing(),
            friend: self.friends.panel(activity, catalog),
            waiting: friends::waiting(&rows, catalog),
            friends: rows,
            players: self.players.view(own_settings, &self.roster, player, catalog),
            offer: offers::view(self.in_view(), player, catalog),
            alert: self.alert.clone(),
            warning: None,
        }
    }
}

impl View {
    /// What someone sees on their first visit.
    pub fn first(catalog: &Catalog) -> Self {
        State::new(Player::default(), Roster::default(), Context::new(catalog.clone(), 0)).view()
    }
}
