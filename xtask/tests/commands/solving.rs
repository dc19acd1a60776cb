//! `solve`, `book` and `play --level perfect`.

use game::{Precision, Solver};

use super::*;

fn fields(answers: &str) -> Vec<Vec<&str>> {
    answers.lines().map(|line| line.split(' ').collect()).collect()
}

#[test]
fn solve_prints_score_nodes_and_time_and_names_bad_lines() {
    let (status, answers, errors) = run(&["solve"], "4455\n48\n1514171\n44556 x\n");
    let answers = fields(&answers);
    assert_eq!([&answers[0][..2], &answers[1][..2]], [["4455", "18"], ["44556", "-18"]]);
    assert!(
        answers
            .iter()
            .all(|line| line.len() == 4 && line[2..].iter().all(|count| count.parse::<u64>().is_ok()))
    );
    assert_eq!(status, 1);
    assert!(
        errors.contains("line 2: move 2: '8' is not") && errors.contains("line 3: the game is already over")
    );
}

#[test]
fn solve_columns_gives_back_the_oracle_s_lines() {
    let oracle = include_str!("../../../tests/data/oracle.txt").lines();
    let late: String =
        oracle.filter(|line| line.find(' ') > Some(26)).flat_map(|line| [line, "\n"]).collect();
    assert!(late.contains(" x"));
    assert_eq!(run(&["solve", "--columns", "--no-book"], &late), (0, late, String::new()));
    assert_eq!(run(&["solve", "--columns", "--weak"], "-").1, "- -1 -1 0 1 0 -1 -1\n");
}

#[test]
fn solve_without_the_book_starts_each_position_afresh() {
    let nodes = |flags: &[&str], moves: &str| {
        let answers = run(&[&["solve", "--weak"], flags].concat(), format!("{moves}\n{moves}\n")).1;
        fields(&answers).iter().map(|line| line[2].parse().unwrap()).collect::<Vec<u64>>()
    };
    assert_eq!(nodes(&[], "444444333"), [0, 0]);
    let (afresh, warm) = (nodes(&["--no-book"], "444444333"), nodes(&[], "4444443332"));
    assert!(afresh[0] > 10 && afresh[1] == afresh[0], "{afresh:?}");
    assert!(warm[1] < warm[0], "{warm:?}");
}

#[test]
fn perfect_opens_in_the_centre_and_takes_the_only_win() {
    assert_eq!(run(&["play", "--level", "perfect"], "-\n44\n").1, "- 4\n44 4\n");
}

#[test]
fn book_resumes_after_a_kill_and_writes_the_committed_book() {
    let folder = TempDir::new().unwrap();
    let (progress, out) = (folder.path().join("progress.txt"), folder.path().join("book.bin"));
    let arguments = ["book", "--progress", progress.to_str().unwrap(), "--out", out.to_str().unwrap()];
    let mut solver = Solver::new();
    let line = |game| format!("{game} {}\n", solver.score(&game, Precision::Sign).unwrap());
    let all = game::book_positions().into_iter().enumerate();
    let given: String = all.filter(|(index, _)| index % 3000 != 0).map(|(_, game)| game).map(line).collect();
    fs::write(&progress, &given).unwrap();

    let mut first = start(&arguments);
    while fs::metadata(&progress).unwrap().len() == given.len() as u64 && first.try_wait().unwrap().is_none()
    {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    first.kill().unwrap();
    first.wait().unwrap();
    let kept = fs::read_to_string(&progress).unwrap();
    let kept = &kept[..=kept.rfind('\n').unwrap()];
    assert!(kept.len() > given.len());
    fs::write(&progress, format!("{kept}1111")).unwrap();

    let (status, _, report) = run(&arguments, "");
    assert_eq!(status, 0, "{report}");
    assert!(
        report.starts_with(&format!("{} of 269531 positions are already in", kept.lines().count())),
        "{report}"
    );
    assert!(report.contains("269531 of 269531 solved, about 0 min left"), "{report}");
    assert_eq!(fs::read_to_string(&progress).unwrap().lines().count(), 269_531);
    assert!(fs::read(&out).unwrap() == include_bytes!("../../../game/src/solver/book/book.bin"));
}

#[test]
fn book_leaves_a_file_that_is_not_its_own_as_it_is() {
    let folder = TempDir::new().unwrap();
    let (notes, out) = (folder.path().join("notes.txt"), folder.path().join("book.bin"));
    for (text, line) in [("111112122 1\nmy notes\nmore", 2), ("my notes", 1)] {
        fs::write(&notes, text).unwrap();
        let (status, _, errors) =
            run(&["book", "--progress", notes.to_str().unwrap(), "--out", out.to_str().unwrap()], "");
        assert!(
            status == 1 && errors.contains(&format!("line {line} is not a position and then")),
            "{errors}"
        );
        assert_eq!(fs::read_to_string(&notes).unwrap(), text);
    }
}

#[test]
fn repertoire_prints_each_position_with_a_column_that_wins() {
    let (status, printed, _) = run(&["repertoire"], "");
    let lines = fields(&printed);
    assert!(status == 0 && lines[..2] == [["-", "4"], ["44", "4"]] && lines.contains(&vec!["444442", "2"]));
    let last = lines.last().unwrap().concat().parse().unwrap();
    assert_eq!(Solver::new().score(&last, Precision::Sign), Some(-1));
}
