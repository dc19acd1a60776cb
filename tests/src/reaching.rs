//! The way that a player takes to a control: by the bar, the opponent's link, the guide's contents and folds.

use crate::Browser;

/// Gives what to click next on the way to an element, or null once it is on the screen in view.
const NEXT_STEP: &str = "target => {
    const shows = selector => $(selector).checkVisibility(), go = screen => `[data-go=${screen}]`;
    // The released page is one document, with no bar.
    if (!target || !$('[data-app] [data-go]')) return null;
    const isFolded = target.closest('.more:not([open])') && !target.closest('summary');
    if (target.closest('#game')) {
        if ($('#game').inert) return 'button[data-action=close-settings]';
        if (!shows('#game')) return go('play');
        const more = '#review:not([hidden]) .answers:not([hidden]) [data-action=review-more][aria-expanded=false]';
        return !target.checkVisibility() && target.closest('.answers, .further, .actions') && $(more) ? more : null;
    }
    if (target.closest('#settings')) {
        if (!shows('#settings')) {
            if (!shows('#game')) return go('play');
            // A review takes the link's room.
            return shows('#rival') ? '#rival' : '[data-action=review-close]';
        }
        return isFolded ? '#settings summary' : null;
    }
    for (const screen of ['puzzles', 'progress']) {
        if (target.closest(`.screen.${screen}`)) return !shows(`.screen.${screen}`) ? go(screen) : isFolded ? `.${screen} .more summary` : null;
    }
    const page = target.closest('#guide > *');
    if (!page || page.checkVisibility()) return null;
    return shows('.contents') ? `.contents a[href='#${page.id}']` : go('learn');
}";

/// More clicks than any control is away.
const LONGEST_WAY: usize = 5;

impl Browser {
    /// Clicks its way to the screen, page or fold that holds the element.
    #[track_caller]
    pub fn reach(&self, selector: &str) {
        for _ in 0..LONGEST_WAY {
            match self.eval(&format!("({NEXT_STEP})($({selector:?}))")).as_str() {
                Some(step) => self.click_here(step),
                None => return,
            }
        }
        panic!("no way leads to {selector}");
    }

    /// Clicks the bar's link to `screen`.
    #[track_caller]
    pub fn go(&self, screen: &str) {
        self.click_here(&format!("[data-go={screen}]"));
    }

    /// Closes the settings, if they are open.
    #[track_caller]
    pub fn close_settings(&self) {
        if self.count("[data-panel=settings]") == 1 {
            self.click_here("button[data-action=close-settings]");
        }
    }
}
