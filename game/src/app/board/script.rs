//! What the page is told of a figure: one line, written by the build and read by the wasm.
//!
//! Its fields have spaces between them, and empty ones at the end are left out: the start, the steps, a grade for each
//! column, the dotted cells, the ringed columns, a verdict for each column, and `t` if threats are shown.

use super::diagram::Diagram;
use crate::coach::Grade;
use crate::rules::{Column, Game};

/// `Loses` is the digit of its answer.
const GRADES: [(u8, Grade); 5] = [
    (b's', Grade::Solves),
    (b'w', Grade::WinsLater),
    (b'd', Grade::Draws),
    (b'l', Grade::LosesSooner),
    (b'x', Grade::Full),
];
const VERDICTS: [(u8, i8); 3] = [(b'w', 1), (b'd', 0), (b'l', -1)];

pub(crate) struct Script {
    pub(crate) diagram: Diagram,
    /// The diagram's game, and then all of the steps.
    pub(crate) line: Game,
    /// One for each column of an exercise; none for a line.
    pub(crate) grades: Vec<Grade>,
}

impl Diagram {
    /// What the page hands to the wasm of the same build. For this workspace only.
    #[doc(hidden)]
    pub fn script(&self, steps: &[u8], grades: &[Grade]) -> String {
        let digit = |number: u8| b'0' + number;
        let grade = |&grade: &Grade| match grade {
            Grade::Loses(answer) => digit(answer),
            _ => letter_of(&GRADES, Some(grade)),
        };
        let has_verdicts = self.verdicts.iter().any(Option::is_some);
        let verdicts = self.verdicts.iter().filter(|_| has_verdicts);
        let fields: [Vec<u8>; 7] = [
            self.game.notation().into_bytes(),
            steps.iter().copied().map(digit).collect(),
            grades.iter().map(grade).collect(),
            self.marks.iter().flat_map(|&(column, row)| [column, row]).map(digit).collect(),
            self.best.iter().map(|column| digit(column.number())).collect(),
            verdicts.map(|score| letter_of(&VERDICTS, score.map(i8::signum))).collect(),
            if self.shows_threats { vec![b't'] } else { Vec::new() },
        ];
        String::from_utf8_lossy(&fields.join(&b' ')).trim_end().to_owned()
    }
}

fn letter_of<T: Copy + PartialEq>(letters: &[(u8, T)], value: Option<T>) -> u8 {
    letters.iter().find(|&&(_, known)| Some(known) == value).map_or(b'x', |&(letter, _)| letter)
}

fn meaning_of<T: Copy>(letters: &[(u8, T)], letter: u8) -> Option<T> {
    letters.iter().find(|&&(known, _)| known == letter).map(|&(_, value)| value)
}

impl Script {
    /// The start of the script in `text`, if it is an exercise's.
    pub(crate) fn exercise(text: &str) -> Option<&str> {
        text.split(' ').next().filter(|_| !field(text, 2).is_empty())
    }

    /// Whether the script in `text` has neither steps nor grades.
    pub(crate) fn is_still(text: &str) -> bool {
        field(text, 1).is_empty() && Self::exercise(text).is_none()
    }

    pub(crate) fn read(text: &str) -> Self {
        let field = |index| field(text, index);
        let mut diagram = Diagram { game: field(0).parse().unwrap_or_default(), ..Diagram::default() };
        let (mut line, mut grades) = (diagram.game.clone(), Vec::new());
        for column in field(1).bytes().filter_map(column) {
            let _ = line.play(column);
        }
        for letter in field(2).bytes() {
            grades.push(meaning_of(&GRADES, letter).unwrap_or(Grade::Loses(letter.wrapping_sub(b'0'))));
        }
        for cell in field(3).as_bytes().chunks_exact(2) {
            diagram.marks.push((cell[0] - b'0', cell[1] - b'0'));
        }
        for column in field(4).bytes().filter_map(column) {
            diagram.best.push(column);
        }
        for (verdict, letter) in diagram.verdicts.iter_mut().zip(field(5).bytes()) {
            *verdict = meaning_of(&VERDICTS, letter);
        }
        diagram.shows_threats = !field(6).is_empty();
        Self { diagram, line, grades }
    }
}

fn field(text: &str, index: usize) -> &str {
    text.split(' ').nth(index).unwrap_or_default()
}

const fn column(digit: u8) -> Option<Column> {
    Column::numbered(digit - b'0')
}

#[test]
fn a_script_reads_back_as_it_was_written() {
    use crate::fixtures::{column, game};
    let diagram = Diagram {
        game: game("111111"),
        marks: vec![(2, 1), (7, 6)],
        best: vec![column(3), column(6)],
        shows_threats: true,
        verdicts: [None, Some(1), Some(0), Some(-1), Some(1), Some(1), Some(1)],
    };
    let grades =
        [Grade::Full, Grade::Solves, Grade::WinsLater, Grade::Draws, Grade::Loses(4), Grade::LosesSooner];
    let text = diagram.script(&[4, 5], &grades);
    assert_eq!(text, "111111 45 xswd4l 2176 36 xwdlwww t");
    let script = Script::read(&text);
    assert_eq!((script.diagram.script(&[4, 5], &script.grades), script.line), (text, game("11111145")));
    assert_eq!(Diagram::default().script(&[4], &[]), "- 4");
    assert_eq!(Script::read("- 4").line, game("4"));
}
