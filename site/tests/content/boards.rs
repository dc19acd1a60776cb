//! Diagrams and pictures.

use std::fs;
use std::path::Path;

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
        "العمود 5: أحمر، أصفر. حلقة في العمود 2، الصف 1.",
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
fn a_finished_game_has_its_rings_and_cannot_be_played_on() {
    let html = article(&Folder::new(), "```board\nmoves = 1212121\n```");
    assert!(
        html.matches("data-winning").count() == 4
            && html.contains("فاز الأحمر.")
            && !html.contains("play-from")
    );
}

#[test]
fn a_caption_or_an_alternative_stays_text() {
    let body = "```board\nmoves = '-'\ncaption = '<marquee> *a* ٤'\n```\n\n![\"><marquee>](../images/pruned-tree.svg '\"><marquee>')";
    let html = article(&Folder::new(), body);
    assert!(
        !html.contains("<marquee") && html.contains("<em>a</em> ٤") && html.matches("marquee").count() == 3,
        "{html}"
    );
}

#[test]
fn a_picture_is_inlined_with_its_size() {
    let folder = Folder::new();
    folder.write("my picture.gif", include_bytes!("../../assets/icons/icon-192.png"));
    let html = article(&folder, "![A *review*](my%20picture.gif)");
    assert!(html.contains("<img src=\"data:image/png;base64,iVBOR"));
    assert!(html.contains(" alt=\"A review\" width=\"192\" height=\"192\">"));
}

/// The pages under `folder`, in order, as one text.
fn pages(folder: &Path) -> String {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths
        .iter()
        .map(|path| if path.is_dir() { pages(path) } else { fs::read_to_string(path).unwrap() })
        .collect()
}

/// By whole scores and with no book, which is not how the build proves them. The opening has only signs.
#[test]
fn the_guide_s_claims_hold_and_both_languages_make_the_same() {
    let boards = |language: &str| {
        let is_prose = |line: &&str| line.starts_with("caption") || line.starts_with("answer");
        // Of a step, only its column and its mark.
        let claim = |line: &str| match line.split_once(' ') {
            Some((step, _)) if step.starts_with(char::is_numeric) => step.to_owned(),
            _ => line.replace('"', ""),
        };
        let keys = |rest: &str| {
            let lines = rest.lines().take_while(|&line| line != "```");
            lines.filter(|line| !is_prose(line)).map(claim).collect::<Vec<_>>()
        };
        pages(&Folder::own().join(language)).split("```board\n").skip(1).map(keys).collect::<Vec<_>>()
    };
    assert!(boards("ar") == boards("en") && boards("ar").len() >= 20);
    for board in boards("ar") {
        let key = |name: &str| board.iter().find_map(|line| line.strip_prefix(&format!("{name} = ")));
        let moves = key("moves").unwrap().trim_matches('-');
        let game: Game = moves.parse().unwrap();
        if ["outcome", "best", "win-in"].iter().all(|claim| key(claim).is_none()) {
            continue;
        }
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
        let outcome = ["yellow", "draw", "red"][(for_red + 1) as usize];
        assert!(key("outcome").is_none_or(|claim| claim == outcome), "{moves}");
        let best: Vec<_> = (1..=7).filter(|column| scores[column - 1] == Some(top)).collect();
        if moves.len() < 10 {
            let mut claimed = key("best").unwrap_or_default().chars().filter_map(|digit| digit.to_digit(10));
            assert!(claimed.all(|column| best.contains(&(column as usize))), "{moves}");
            continue;
        }
        let length = (22 - top - (moves.len() / 2) as i8).to_string();
        assert!(
            key("best").is_none_or(|claim| claim == format!("{best:?}"))
                && key("win-in").is_none_or(|claim| claim == length),
            "{moves}"
        );
    }
}
