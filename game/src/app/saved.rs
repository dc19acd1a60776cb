//! A round as one line of the stored data: `MOVES SHOWN MODE LEVEL COLOR NUMBER`, then its flags.

use super::attempt::Attempt;
use super::round::Round;
use super::settings::Settings;
use crate::rules::Game;

const HELPED: &str = "helped";
const COUNTED: &str = "counted";
const GIVEN: &str = "given:";
const WIN_IN: &str = "win-in:";
const SLIP: &str = "slip:";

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
        let win_in = self.attempt.map(|attempt| attempt.win_in as usize);
        let slip = self.attempt.and_then(|attempt| attempt.slip);
        for (name, value) in [(GIVEN, self.given), (WIN_IN, win_in), (SLIP, slip)] {
            if let Some(value) = value {
                line = format!("{line} {name}{value}");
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
        let value = |name| words.clone().find_map(|word| word.strip_prefix(name)?.parse::<u32>().ok());
        let given = value(GIVEN).filter(|&given| given <= shown).map(|given| given as usize);
        let slip = value(SLIP).map(|index| index as usize);
        Some(Self {
            given,
            attempt: given.and(value(WIN_IN)).map(|win_in| Attempt { win_in, slip, is_daily: false }),
            game: whole.first(shown as usize),
            whole,
            number,
            helped,
            counted,
            ..Self::new(settings)
        })
    }
}
