//! Compares each view with the last, and has the parts that differ painted.

use super::focus::Holder;
use super::{
    board, figures, friends, ladder, learn, navigation, offers, play, players, progress, puzzles, rival,
    set_up, settings, study,
};
use crate::app::view::View;
use crate::web::dom::{find, set, set_text};

pub(crate) struct Painter {
    /// `None` if nothing is known of what the page shows.
    shown: Option<View>,
    has_painted: bool,
    /// What a screen reader calls the tick of a finished lesson.
    tick: String,
}

impl Painter {
    /// `built` is the view that the build rendered.
    pub(crate) fn new(built: View, tick: &str) -> Self {
        // A page that the browser saved opens with some game in its markup, so all of that is written anew.
        let is_as_built = find("#game").get_attribute("data-moves").is_none();
        Self { shown: is_as_built.then_some(built), has_painted: false, tick: tick.to_owned() }
    }

    pub(crate) fn paint(&mut self, view: View) {
        let shown = self.shown.as_ref();
        macro_rules! differs {
            ($($part:ident),+) => { shown.is_none_or(|shown| $(shown.$part != view.$part)||+) };
        }
        let holder = Holder::now();
        let has_moved_screen = differs!(navigation, learn) || !self.has_painted;
        let has_changed_board = differs!(status, side, moves, play) || !self.has_painted;
        if differs!(columns) {
            // A move and its reply fall into place. A whole game, as from a link or a jump in a review, is just there.
            let same_activity =
                shown.filter(|shown| self.has_painted && shown.play.activity == view.play.activity);
            let added = same_activity.and_then(|shown| view.moves.strip_prefix(shown.moves.as_str()));
            board::paint(
                &view.columns,
                shown.map(|shown| &shown.columns),
                added.is_some_and(|it| it.len() <= 2),
            );
        }
        if has_moved_screen {
            board::stop_discs();
            if view.navigation.has_guide {
                learn::paint(&view.learn);
            }
            navigation::paint(&view.navigation);
        }
        figures::paint(&view.figures, shown.map_or(&[], |shown| &shown.figures));
        if differs!(wall, figures) {
            figures::paint_wall(view.wall.as_deref());
        }
        if differs!(finished) {
            learn::paint_ticks(&view.finished, &self.tick);
        }
        if differs!(address) {
            navigation::point_language_links(&view.address);
        }
        if differs!(play, offer) {
            play::paint(&view.play, view.offer.is_some());
        }
        if differs!(review, playback, set_up) {
            let shown = shown.map(|shown| shown.review.as_ref());
            study::paint(view.review.as_ref(), view.playback.as_ref(), view.set_up.is_some(), shown);
            set_up::paint(view.set_up.as_ref());
        }
        if differs!(rival, waiting, has_first_offer) {
            rival::paint(&view.rival, &view.waiting, view.has_first_offer);
        }
        if differs!(settings) || !self.has_painted {
            settings::paint(&view.settings);
        }
        if differs!(friend) {
            friends::paint_panel(view.friend.as_ref());
        }
        if differs!(friends) {
            friends::paint_list(&view.friends);
        }
        if differs!(players) || !self.has_painted {
            let (shown, is_in_settings) =
                (shown.filter(|_| self.has_painted), view.navigation.panel == "settings");
            players::paint(&view.players, shown.map(|shown| &shown.players), is_in_settings);
        }
        if differs!(scores, seats) {
            progress::paint_scores(&view.scores, &view.seats);
        }
        if differs!(progress) {
            progress::paint(&view.progress, shown.map(|shown| &shown.progress));
        }
        if differs!(outlook) {
            ladder::paint_outlook(view.outlook.as_ref());
        }
        if differs!(puzzles) {
            puzzles::paint_list(&view.puzzles);
        }
        if differs!(lost_win) {
            puzzles::paint_lost_win(view.lost_win.as_ref());
        }
        if differs!(attempt) {
            puzzles::paint_panel(view.attempt.as_ref());
        }
        if differs!(sharing) {
            friends::paint_sharing(&view.sharing);
        }
        if differs!(offer, file_note, alert, warning) {
            offers::paint(&view);
        }
        // These come last: `data-status` says that the game is ready.
        if has_changed_board {
            set_text(&find("#status"), &view.status);
            let game = find("#game");
            set(&game, "data-side", view.side);
            set(&game, "data-moves", Some(&view.moves));
            set(&game, "data-status", Some(view.play.state));
        }
        // A new screen places the focus itself.
        if !has_moved_screen {
            holder.pass_on_if_hidden();
        }
        (self.shown, self.has_painted) = (Some(view), true);
    }
}
