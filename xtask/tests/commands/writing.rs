//! `build`, `dist` and `puzzles`: what they write, and what they leave alone.

use std::fs::{self, File};
use std::path::Path;

use tempfile::TempDir;
use zip::ZipArchive;

use crate::run;

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_build_that_cannot_write_every_file_writes_none_and_no_foreign_file_is_lost() {
    let folder = TempDir::new().unwrap();
    let (out, build) = (folder.path(), ["build", "--out", folder.path().to_str().unwrap()]);
    for name in ["index.html", "index.html.kept-1", "en"] {
        fs::write(out.join(name), name).unwrap();
    }
    let (status, _, errors) = run(&build, "");
    assert!(status == 1 && errors.contains("cannot make the folder"), "{errors}");
    assert_eq!(names(out), ["en", "index.html", "index.html.kept-1"]);
    assert_eq!(fs::read_to_string(out.join("index.html")).unwrap(), "index.html");

    fs::remove_file(out.join("en")).unwrap();
    assert!(run(&build, "").2.contains("index.html was not written by a build"));
    assert_eq!(fs::read_to_string(out.join("index.html.kept-2")).unwrap(), "index.html");
    let first = names(out);
    assert_eq!((run(&build, "").0, names(out)), (0, first));
    let permissions = |name| fs::metadata(out.join(name)).unwrap().permissions();
    assert_eq!(permissions("index.html"), permissions("index.html.kept-1"));
}

#[test]
fn the_zip_is_the_same_each_time_and_holds_the_site() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    for zip in ["a.zip", "b.zip"] {
        assert_eq!(run(&["dist", "--out", &path(zip)], "").1.trim_end(), path(zip));
    }
    assert!(fs::read(path("a.zip")).unwrap() == fs::read(path("b.zip")).unwrap());
    run(&["build", "--out", &path("built")], "");
    let mut zip = ZipArchive::new(File::open(path("a.zip")).unwrap()).unwrap();
    zip.extract(path("unpacked")).unwrap();
    assert_eq!(names(Path::new(&path("unpacked"))), names(Path::new(&path("built"))));
    for name in ["index.html", "sw.js", "en/index.html"] {
        assert!(
            fs::read(path(&format!("unpacked/{name}"))).unwrap()
                == fs::read(path(&format!("built/{name}"))).unwrap()
        );
    }
}

#[test]
fn a_seed_fixes_the_puzzles() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("puzzles.txt");
    let generate = |seed| {
        assert_eq!(
            run(&["puzzles", "--each", "2", "--seed", seed, "--out", file.to_str().unwrap()], "").0,
            0
        );
        let text = fs::read_to_string(&file).unwrap();
        text.lines().filter(|line| !line.starts_with('#')).map(str::to_owned).collect::<Vec<_>>()
    };
    let puzzles = generate("5");
    let (starters, others): (Vec<_>, Vec<_>) = puzzles.iter().partition(|line| line.starts_with("starter "));
    assert!(starters[..12].iter().all(|line| line.split(' ').nth(1).unwrap().len() <= 8));
    let mut goals: Vec<_> = others.iter().map(|line| line.split(' ').nth(1).unwrap()).collect();
    goals.sort_unstable();
    assert_eq!(goals.concat(), "112233445566defenddefend");
    assert!(generate("5") == puzzles && generate("6") != puzzles);
}
