//! Diagrams and pictures.

use std::fs;

use game::{Game, Precision, Solver};

use super::Folder;

/// The HTML of a page with this body.
fn article(folder: &Folder, body: &str) -> String {
    let page = folder.write("99-x.md", format!("# X\n\n{body}")).page();
    page.split_once("<article id=\"x\">").unwrap().1.split_once("</article>").unwrap().0.to_owned()
}

#[test]
fn a_board_has_its_discs_its_rings_its_words_and_its_button() {
    let keys = "moves = 'https://example.org/#play=4455'\noutcome = 'red'\nbest = [6, 3]\nwin-in = 2\nmark = ['2,1']";
    let html = article(&Folder::new(), &format!("```board\n{keys}\n```"));
    for part in [
        "data-cell=\"4,1\" data-disc=\"red\">",
        "data-cell=\"5,2\" data-disc=\"yellow\" data-last>",
        "data-cell=\"2,1\" data-mark=\"reason\">",
        "data-cell=\"6,1\" data-mark=\"best\">",
        "العمود 5، فيه 4 خانات فارغة، أقراصه من الأسفل إلى الأعلى: أحمر، أصفر. حلقة في العمود 2، الصف 1.",
        "الدور للأحمر.</b> يفوز الأحمر إن لم يخطئ. أفضل الأعمدة: 3، 6. يكتمل الفوز في نقلتين.",
        "data-action=\"play-from\" value=\"4455\"",
    ] {
        assert!(html.contains(part), "{part} is not in {html}");
    }
    let quiz = article(&Folder::new(), &format!("```board\n{keys}\nquiz = true\n```"));
    let (question, answer) = quiz.split_once("<details").unwrap();
    assert!(
        !question.contains("best") && !question.contains("أفضل") && answer.contains("أفضل الأعمدة: 3، 6.")
    );
}

#[test]
fn a_finished_game_has_its_rings_and_no_button() {
    let html = article(&Folder::new(), "```board\nmoves = 1212121\n```");
    assert!(
        html.matches("data-winning").count() == 4 && html.contains("فاز الأحمر.") && !html.contains("<button")
    );
}

#[test]
fn a_caption_or_an_alternative_stays_text() {
    let body = "```board\nmoves = '-'\ncaption = '<marquee> *a* ٤'\n```\n\n![\"><marquee>](../images/pruned-tree.svg '\"><marquee>')";
    let html = article(&Folder::new(), body);
    assert!(
        !html.contains("<marquee") && html.contains("*a* ٤") && html.matches("marquee").count() == 3,
        "{html}"
    );
}

#[test]
fn a_picture_is_inlined_with_its_size() {
    let folder = Folder::new();
    folder.write("my picture.gif", include_bytes!("../../../docs/screenshot.png"));
    let html = article(&folder, "![A *review*](my%20picture.gif)");
    assert!(html.contains("<img src=\"data:image/png;base64,iVBOR"));
    assert!(html.contains(" alt=\"A review\" width=\"1280\" height=\"800\">"));
}

/// By whole scores and with no book, which is not how the build proves them. The opening has only signs.
#[test]
fn the_guide_s_claims_hold_and_both_languages_make_the_same() {
    let boards = |language: &str| {
        let mut files: Vec<_> =
            fs::read_dir(Folder::own().join(language)).unwrap().map(|file| file.unwrap().path()).collect();
        files.sort();
        let text: String = files.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
        let keys = |rest: &str| {
            let lines =
                rest.lines().take_while(|&line| line != "```").filter(|line| !line.starts_with("caption"));
            lines.map(|line| line.replace('"', "")).collect::<Vec<_>>()
        };
        text.split("```board\n").skip(1).map(keys).collect::<Vec<_>>()
    };
    assert!(boards("ar") == boards("en") && boards("ar").len() >= 20);
    for board in boards("ar") {
        let key = |name: &str| board.iter().find_map(|line| line.strip_prefix(&format!("{name} = ")));
        let moves = key("moves").unwrap().trim_matches('-');
        let game: Game = moves.parse().unwrap();
        let scores = match moves.len() {
            ..10 => Solver::new().columns(&game, Precision::Sign),
            _ => Solver::without_book().columns(&game, Precision::Exact),
        };
        let Some(scores) = scores else {
            assert_eq!(key("outcome"), game.result());
            continue;
        };
        let top = scores.into_iter().max().flatten().unwrap();
        let for_red = if moves.len() % 2 == 0 { top.signum() } else { -top.signum() };
        assert_eq!(key("outcome"), Some(["yellow", "draw", "red"][(for_red + 1) as usize]), "{moves}");
        let best =
            format!("{:?}", (1..=7).filter(|column| scores[column - 1] == Some(top)).collect::<Vec<_>>());
        let length = (22 - top - (moves.len() / 2) as i8).to_string();
        assert!(
            key("best").is_none_or(|claim| claim == best)
                && key("win-in").is_none_or(|claim| claim == length),
            "{moves}"
        );
    }
}

#[test]
fn the_openings_in_the_guide_s_prose_hold() {
    let mut solver = Solver::new();
    for (moves, sign, columns) in [
        ("41", 1, "34567"),
        ("42", 1, "26"),
        ("43", 1, "67"),
        ("44", 1, "4"),
        ("44", 0, ""),
        ("4444", 1, "4"),
        ("4444", 0, ""),
        ("1", 1, "2346"),
        ("2", 1, "3"),
        ("3", 0, "3456"),
    ] {
        let signs = solver.columns(&moves.parse().unwrap(), Precision::Sign).unwrap();
        let found: String = (1..=7)
            .filter(|column| signs[column - 1] == Some(sign))
            .map(|column| column.to_string())
            .collect();
        assert_eq!(found, columns, "{moves}");
    }
}
