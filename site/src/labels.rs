//! The page's fixed words. Those that change during a game are `game`'s messages.

macro_rules! labels {
    ($($field:ident = $name:literal $(($($placeholder:ident),+))?,)+) => {
        #[derive(Debug)]
        pub(crate) struct Labels { $(pub(crate) $field: String,)+ }

        impl Labels {
            /// Asks `text` for each label by its dotted key and its placeholders.
            pub(crate) fn collect(mut text: impl FnMut(&str, &[&str]) -> String) -> Self {
                Self { $($field: text($name, &[$($(stringify!($placeholder)),+)?]),)+ }
            }
        }
    };
}

/// `label` with each named placeholder filled.
pub(crate) fn fill(label: &str, values: &[(&str, &str)]) -> String {
    values.iter().fold(label.to_owned(), |text, (name, value)| text.replace(&format!("{{{name}}}"), value))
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

    play_from = "diagram.play-from",
    answer = "diagram.answer",
    position = "diagram.position",
    empty_board = "diagram.empty-board",
    ring = "diagram.ring" (column, row),
    red_to_move = "diagram.red-to-move",
    yellow_to_move = "diagram.yellow-to-move",
    red_has_won = "diagram.red-has-won",
    yellow_has_won = "diagram.yellow-has-won",
    is_drawn = "diagram.is-drawn",
    red_will_win = "diagram.red-will-win",
    yellow_will_win = "diagram.yellow-will-win",
    will_be_drawn = "diagram.will-be-drawn",
    best_column = "diagram.best-column" (column),
    best_columns = "diagram.best-columns" (columns),
    list_separator = "diagram.separator",
    quickest = "diagram.quickest" (moves),

    puzzles = "puzzle.puzzles",
    daily_puzzle = "puzzle.daily",
    choose_length = "puzzle.choose",
    length = "puzzle.length" (moves),
    retry_puzzle = "puzzle.retry",
    next_puzzle = "puzzle.next",

    save_copy = "files.save-copy",
    export_scores = "files.export",
    import_scores = "files.import",

    sound = "cues.sound",
    vibration = "cues.vibration",

    inert_copy = "failure.inert-copy",
    playing_copy = "failure.playing-copy",
    crashed = "failure.crashed",
    resume = "failure.resume",
}
