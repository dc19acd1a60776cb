//! An earlier release's journal, as a player of long standing has it.

const DAY_SECONDS: u32 = 86_400;

/// The stored text. Its last day is `today`, its games are those of `data/games.txt`, and none awaits its lesson.
pub fn long_history(today: u32) -> String {
    let mut text = "four-in-a-row-journal 1\nsource 1\n".to_owned();
    for (index, line) in (0_u32..200).zip(include_str!("../data/games.txt").lines()) {
        let [moves, color, ..] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let (day, opponent, helped) = (today - (199 - index) / 2, index % 9 + 1, u8::from(index % 5 == 0));
        let (id, theme) =
            (format!("{} 1", day * DAY_SECONDS + index), ["block", "open-two", "block"][index as usize % 3]);
        text += &format!("game {moves} computer {color} {theme} {id} {day} {opponent} {helped}\n");
        if index % 2 == 1 {
            text += &format!(
                "drill {} block defend 1 {id} 1 {day} {}\n",
                &moves[..moves.len() - 2],
                u8::from(index < 190)
            );
        }
    }
    for opponent in 1..=9 {
        text += &format!(
            "results 1 {opponent} {} {} {}\n",
            8_u32.saturating_sub(opponent) * 19,
            opponent * 7,
            opponent / 2
        );
    }
    for block in today / 32 - 119..today / 32 {
        text += &format!("days {block} {}\n", u32::MAX - 1);
    }
    text + &format!("days {} {}\nstage 32 4 1\nstage 28 2 0\n", today / 32, (1_u32 << (today % 32)) - 1)
}

impl crate::Browser {
    /// The page's local date, in days since 1970 began.
    pub fn today(&self) -> u32 {
        self.eval("Math.floor((Date.now() / 6e4 - new Date().getTimezoneOffset()) / 1440)").as_u64().unwrap()
            as u32
    }
}
