//! A round as one line of the stored data: `MOVES SHOWN MODE LEVEL COLOR NUMBER`, then its flags.

use super::round::Round;
use super::settings::Settings;
use crate::rules::Game;

const HELPED: &str = "helped";
const COUNTED: &str = "counted";

impl Round {
    /// `None` if nothing has happened in it.
    pub(super) fn line(&self) -> Option<String> {
        let [(_, mode), (_, level), (_, color)] = self.settings.fields();
        let (whole, shown, number) = (&self.whole, self.game.moves().len(), self.number);
        let mut line = format!("{whole} {shown} {mode} {level} {color} {number}");
        for (flag, is_set) in [(HELPED, self.helped), (COUNTED, self.counted)] {
            if is_set {
                line = format!("{line} {flag}");
            }
        }
        (self.helped || !whole.moves().is_empty()).then_some(line)
    }

    /// Words that a later release may add are passed over.
    pub(super) fn from_line(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let whole: Game = words.next()?.parse().ok()?;
        let shown =
            words.next()?.parse::<u32>().ok().filter(|&shown| shown as usize <= whole.moves().len())?;
        let mut settings = Settings::default();
        for (name, _) in settings.fields() {
            settings = settings.with(name, words.next()?);
        }
        let number = words.next()?.parse().ok()?;
        let has = |flag| words.clone().any(|word| word == flag);
        let (helped, counted) = (has(HELPED), has(COUNTED));
        Some(Self {
            game: whole.first(shown as usize),
            whole,
            number,
            helped,
            counted,
            ..Self::new(settings)
        })
    }
}
