//! A board's steps and a quiz's answer.

use super::Folder;

/// A page whose board opens on line 3.
fn folder(keys: &str) -> Folder {
    let folder = Folder::new();
    folder.write("99-x.md", format!("# X\n\n```board\n{keys}\n```"));
    folder
}

fn figure(keys: &str) -> String {
    let page = folder(keys).page();
    let article = page.split_once("<article id=\"x\"").unwrap().1;
    article.split_once(" class=\"diagram\"").unwrap().1.split_once("</figure>").unwrap().0.to_owned()
}

/// Its first step is on line 6.
fn line(moves: &str, steps: &str) -> String {
    format!("moves = \"{moves}\"\nsteps = \"\"\"\n{steps}\n\"\"\"")
}

fn script(keys: &str) -> String {
    let page = folder(keys).page();
    let figures = crate::between(&page, "data-figures=\"", "\"");
    figures.lines().last().unwrap().splitn(3, ' ').last().unwrap().to_owned()
}

fn problems(keys: &str) -> Vec<String> {
    folder(keys).problems().iter().map(|line| line.replace("ar/99-x.md:", "")).collect()
}

#[test]
fn a_line_lists_its_steps_with_their_marks_and_its_end_in_words() {
    let keys = line("44", "5 أ <i>\n\n5?? فات الأوان.\n3!\n2\n6");
    let html = figure(&keys);
    assert_eq!(script(&keys), "44 55326");
    assert!(html.starts_with(" data-step=\"0\" data-script>"), "{html}");
    let steps = [
        "<li><b data-turn=\"red\">الأحمر في العمود 5.</b> أ &lt;i&gt;</li>",
        "<li><b data-turn=\"yellow\">الأصفر في العمود 5.</b> <b data-grade=\"bad\">خطأ فادح!</b> فات الأوان.</li>",
        "<li><b data-turn=\"red\">الأحمر في العمود 3.</b> <b data-grade=\"good\">أفضل نقلة!</b></li>",
        "<li><b data-turn=\"yellow\">الأصفر في العمود 2.</b></li>",
        "<li><b data-turn=\"red\">الأحمر في العمود 6.</b> <b>فاز الأحمر.</b></li>",
    ];
    assert!(html.contains(&format!("<ol>{}</ol>", steps.concat())), "{html}");
    assert_eq!(html.matches("data-cell").count(), 2);
}

#[test]
fn steps_as_they_are_typed_in_arabic_give_the_same_figure() {
    let clean = figure(&line("44", "5? أ ٣\n5?? ب\n3! ج"));
    for typed in [
        "٥؟ أ ٣\n۵؟؟ ب\n٣! ج",
        "\u{200f}5\u{200f}?\u{200f} أ ٣\n\u{200e}\n  5 ?\u{61c}؟\u{a0}ب\n\t3 !ج  ",
        "5? أ ٣\r\n5?? ب\r\n3! ج\r",
    ] {
        assert_eq!(figure(&line("٤٤", typed)), clean, "{typed:?}");
    }
}

#[test]
fn each_false_mark_is_refused_on_its_own_line() {
    assert_eq!(
        problems(&line("-", "4?\n4??\n\n5!\n5\n7!")),
        [
            "6: false claim: ? worsens the outcome, but red has a win before this move, and a win after it",
            "7: false claim: ?? loses a game that was not lost, but yellow has a loss before this move, and a loss after it",
            "9: false claim: ! is a best move, but red has a win before this move, and a loss after it",
            "11: false claim: ! is a best move, but red has a win before this move, and a loss after it",
        ]
    );
    assert_eq!(
        problems(&line("-", "3??")),
        [
            "6: false claim: ?? loses a game that was not lost, but red has a win before this move, and a draw after it"
        ]
    );
    assert_eq!(
        problems("moves = \"545453\"\nsteps = \"1!\""),
        ["5: false claim: ! is a best move, but the best columns are [5], not 1"]
    );
}

#[test]
fn a_step_that_is_badly_written_or_cannot_be_played_is_named() {
    let form = "a step is a column from 1 to 7, then !, ? or ?? if you like, a space and a comment";
    assert_eq!(
        problems(&line("-", "8\n45\n1. 4\nRed plays 4\n4!? Odd.\n4 5! 3")),
        [
            format!("6: {form}"),
            format!("7: {form}"),
            format!("8: {form}"),
            format!("9: {form}"),
            "10: unknown mark `!?`; the marks are !, ? and ??".to_owned(),
            "11: write each step on a line of its own".to_owned(),
        ]
    );
    assert_eq!(problems(&line("44444", "4\n4\n4?")), ["7: illegal step: move 7: column 4 is full"]);
    assert_eq!(problems(&line("121212", "1\n2")), ["7: illegal step: move 8: the game is already over"]);
    for (empty, closing) in [("", 7), (" \n\u{200f}", 8)] {
        assert_eq!(problems(&line("4", empty)), [format!("{closing}: `steps` is empty; {form}")]);
    }
}

#[test]
fn keys_that_do_not_go_together_are_refused() {
    for (keys, problem) in [
        ("answer = 'a'", "3: `answer` is shown when a quiz is solved; add quiz = true"),
        (
            "quiz = true\nbest = [3, 6]\nsteps = '3'",
            "3: `steps` would give the quiz away; put them in a board of their own",
        ),
        ("steps = [3, 2]", "5: `steps` must be a text between \"\"\" and \"\"\", with a move on each line"),
        ("quiz = true\nwin-in = 2\nanswer = 3", "7: `answer` must be a text in quotes"),
    ] {
        assert_eq!(problems(&format!("moves = '4455'\n{keys}")), [problem]);
    }
}

#[test]
fn each_column_of_an_exercise_is_graded_by_what_the_quiz_claims() {
    for (moves, claim, grades) in [
        ("545453", "win-in = 1", "wwwwsww"),
        ("545453", "outcome = 'red'", "sssssss"),
        ("655332", "best = [4]", "444s444"),
        ("64636", "best = [6]", "lllllsl"),
        ("444444", "best = [3, 5]", "2dsxsd6"),
    ] {
        assert_eq!(script(&format!("moves = '{moves}'\nquiz = true\n{claim}")), format!("{moves}  {grades}"));
    }
}

#[test]
fn an_exercise_has_seven_buttons_and_folds_its_answer_and_a_quiz_with_no_move_to_find_only_folds() {
    let html = figure("moves = '4455'\nquiz = true\nwin-in = 2\nanswer = 'الطرفان معًا.'");
    assert!(html.starts_with(" data-exercise=\"open\"") && html.matches("<button data-try=").count() == 7);
    assert!(
        html.contains("</summary><p>الطرفان معًا.</p><p class=\"facts\">يكتمل الفوز في نقلتين.</p></details>")
    );
    for moves in ["44553", "1212121"] {
        let html = figure(&format!("moves = '{moves}'\nquiz = true\noutcome = 'red'"));
        assert!(html.contains("<details") && !html.contains("data-try") && !html.contains("data-script"));
    }
}
