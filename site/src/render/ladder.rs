//! The ladder's opponents, as the templates list them.

use game::{Catalog, Key, Level, Opponent, level_of, name_of};

const ANIMALS: &str = include_str!("../../assets/art/animals.svg");
const STYLES: [Key; 12] = [
    Key::Style1,
    Key::Style2,
    Key::Style3,
    Key::Style4,
    Key::Style5,
    Key::Style6,
    Key::Style7,
    Key::Style8,
    Key::Style9,
    Key::Style10,
    Key::Style11,
    Key::Style12,
];

pub(super) struct Rung<'a> {
    pub(super) name: &'a str,
    pub(super) style: &'a str,
    /// An SVG group, without the eyes and the mouth.
    pub(super) animal: &'static str,
    /// The value and the label of its radio, if it is one of the four levels.
    pub(super) level: Option<(&'static str, &'a str)>,
}

pub(super) fn rungs(text: &Catalog) -> Vec<Rung<'_>> {
    let animals = ANIMALS.lines().filter(|line| line.starts_with("<g "));
    let rung = |(index, (opponent, animal)): (usize, (Opponent, &'static str))| Rung {
        name: name_of(opponent, text),
        style: &text[STYLES[index]],
        animal,
        level: opponent.level().map(Level::name).zip(level_of(opponent, text)),
    };
    Opponent::all().zip(animals).enumerate().map(rung).collect()
}
