//! The page's fixed words. Those that change during a game are `game`'s messages.

macro_rules! labels {
    ($($field:ident = $name:literal,)+) => {
        #[derive(Debug)]
        pub(crate) struct Labels { $(pub(crate) $field: String,)+ }

        impl Labels {
            /// Asks `text` for each label by its dotted key.
            pub(crate) fn collect(mut text: impl FnMut(&str) -> String) -> Self {
                Self { $($field: text($name),)+ }
            }
        }
    };
}

labels! {
    title = "page.title",
    tagline = "page.tagline",
    description = "page.description",
    game = "page.game",
    board = "page.board",
    guide = "page.guide",
    back_to_game = "page.back-to-game",
    footer = "page.footer",
    no_script = "page.no-script",
    no_wasm = "page.no-wasm",

    new_game = "actions.new-game",
    restore = "actions.restore",
    reset_tally = "actions.reset-tally",
    clear_records = "actions.clear-records",

    settings = "settings.title",
    mode = "settings.mode",
    computer = "settings.computer",
    two_players = "settings.two-players",
    level = "settings.level",
    easy = "settings.easy",
    medium = "settings.medium",
    hard = "settings.hard",
    perfect = "settings.perfect",
    color = "settings.color",
    red = "settings.red",
    yellow = "settings.yellow",
    shortcuts = "settings.shortcuts",

    tally = "tally.title",
    red_wins = "tally.red",
    yellow_wins = "tally.yellow",
    draws = "tally.draw",
    fastest = "tally.fastest",

    hint = "coach.hint",
    undo = "coach.undo",
    redo = "coach.redo",
    redo_short = "coach.redo-short",
    review = "coach.review",
    threats = "coach.threats",
    verdicts = "coach.verdicts",

    review_move = "review.move",
    review_moves = "review.moves",
    review_back = "review.back",
    review_forward = "review.forward",
    review_next_mistake = "review.next-mistake",
    review_retry = "review.retry",
    review_close = "review.close",
    review_tip = "review.tip",

    share = "share.share",
    paste = "share.paste",
    paste_here = "share.paste-here",
    open = "share.open",
}
