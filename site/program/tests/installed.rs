//! The program as a teacher runs it: in a folder of their own, with nothing on the path.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_four-in-a-row"));
    command.args(arguments.split(' ')).current_dir(folder).env_clear();
    command
}

/// Whether it succeeded, and its stderr.
fn run(folder: &Path, arguments: &str) -> (bool, String) {
    let output = command(folder, arguments).output().unwrap();
    (output.status.success(), String::from_utf8(output.stderr).unwrap())
}

#[track_caller]
fn succeed(folder: &Path, arguments: &str) {
    let (is_ok, said) = run(folder, arguments);
    assert!(is_ok, "{said}");
}

fn starter() -> TempDir {
    let folder = TempDir::new().unwrap();
    succeed(folder.path(), "init .");
    folder
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_starter_in_any_language_has_no_warning_also_with_its_examples_turned_on() {
    for language in ["ar", "en", "fr"] {
        let folder = TempDir::new().unwrap();
        succeed(folder.path(), &format!("init school --language {language}"));
        let (school, settings) =
            (folder.path().join("school"), folder.path().join("school/content/site.toml"));
        succeed(&school, "check --strict");
        assert_eq!(names(&school), ["content"]);

        let turn_on = |line: &str| {
            let example =
                line.strip_prefix("# ").filter(|rest| rest.contains(" = ") || rest.starts_with('['));
            format!("{}\n", example.unwrap_or(line))
        };
        fs::write(&settings, fs::read_to_string(&settings).unwrap().lines().map(turn_on).collect::<String>())
            .unwrap();
        fs::write(school.join("content/logo.png"), include_bytes!("../../assets/icons/icon-192.png"))
            .unwrap();
        fs::write(school.join("content/extra.css"), "h1 { font-style: italic }").unwrap();
        assert_eq!(run(&school, "build"), (true, "Wrote the site to dist\n".to_owned()));
        let page = fs::read_to_string(school.join("dist/index.html")).unwrap();
        assert!(page.contains(&format!("<html lang=\"{language}\"")) && page.contains("--accent: #0b6b3a"));
    }
}

#[test]
fn each_init_names_its_course_anew() {
    let [first, second] = [starter(), starter()].map(|folder| {
        let settings = fs::read_to_string(folder.path().join("content/site.toml")).unwrap();
        settings.lines().find(|line| line.starts_with("id = \"course-")).unwrap().to_owned()
    });
    assert_ne!(first, second);
}

#[test]
fn init_adds_a_language_and_replaces_nothing() {
    let folder = starter();
    let (root, content) = (folder.path(), folder.path().join("content"));
    fs::write(content.join("site.toml"), "# Mine").unwrap();
    assert_eq!(
        run(root, "init ."),
        (false, "error: ./content/ar is there already; nothing was changed\n".to_owned())
    );
    succeed(root, "init . --language en");
    succeed(root, "dist");
    assert_eq!(names(&content), ["ar", "en", "site.toml"]);
    assert_eq!(fs::read_to_string(content.join("site.toml")).unwrap(), "# Mine");
    assert_eq!(names(root), ["content", "four-in-a-row.zip"]);
}

#[test]
fn a_warning_fails_only_a_strict_run_and_an_error_leaves_the_last_site_whole() {
    let folder = starter();
    let (root, page) = (folder.path(), folder.path().join("content/ar/03-a.md"));
    fs::write(&page, "# A\n\n<marquee>a</marquee>").unwrap();
    let (is_ok, said) = run(root, "build");
    assert!(is_ok && said.starts_with("warning: content/ar/03-a.md:3: "), "{said}");
    assert_eq!(
        ["check", "check --strict", "build --strict"].map(|check| run(root, check).0),
        [true, false, false]
    );

    let built = fs::read(root.join("dist/index.html")).unwrap();
    fs::write(&page, "# A\n\n```board\nmoves = \"48\"\n```").unwrap();
    let (is_ok, said) = run(root, "build");
    assert!(
        !is_ok && said.contains("content/ar/03-a.md:4: ") && said.contains("4 | moves = \"48\"\n  | ^^^^^"),
        "{said}"
    );
    assert!(fs::read(root.join("dist/index.html")).unwrap() == built);
}

#[test]
fn a_heavy_page_fails_its_budget_and_without_one_gets_a_warning() {
    let folder = starter();
    let (root, mut random) = (folder.path(), fastrand::Rng::with_seed(1));
    let noise: String = (0..150_000).map(|_| random.alphanumeric()).collect();
    fs::write(root.join("content/ar/03-a.md"), format!("# A\n\n{noise}")).unwrap();
    let (is_ok, said) = run(root, "build");
    assert!(is_ok && said.starts_with("warning: index.html is "), "{said}");
    assert!(!run(root, "check --strict").0);
    fs::write(root.join("content/site.toml"), "budget-kb = 200").unwrap();
    let (is_ok, said) = run(root, "build");
    assert!(!is_ok && said.contains("over its budget of 200000"), "{said}");
    succeed(root, "check --strict --budget-kb 400");
}

#[test]
fn a_build_that_nobody_reads_is_finished_and_clears_what_a_killed_one_left() {
    let folder = starter();
    let dist = folder.path().join("dist");
    fs::create_dir(&dist).unwrap();
    fs::write(dist.join(".index.html.Ab3dE9"), "<script id=\"wasm\" type=\"application/octet-stream\">")
        .unwrap();
    fs::write(dist.join(".index.html.backup"), "mine").unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = command(folder.path(), "build").stdout(writer.try_clone().unwrap()).stderr(writer).status();
    assert!(status.unwrap().success() && dist.join("sw.js").exists());
    assert_eq!(
        names(&dist).into_iter().filter(|name| name.starts_with('.')).collect::<Vec<_>>(),
        [".index.html.backup"]
    );
}

/// Each file and folder under `folder`, with its bytes.
fn tree(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut all = BTreeMap::new();
    for name in names(folder) {
        if folder.join(&name).is_dir() {
            all.extend(
                tree(&folder.join(&name))
                    .into_iter()
                    .map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)),
            );
        }
        all.insert(name.clone(), fs::read(folder.join(name)).unwrap_or_default());
    }
    all
}

#[test]
fn after_any_edits_a_build_over_the_last_is_a_fresh_one_with_the_strangers_files() {
    let (folder, mut random) = (starter(), fastrand::Rng::with_seed(3));
    let (root, content) = (folder.path(), folder.path().join("content"));
    succeed(root, "init . --language en");
    succeed(root, "build --out strangers/other-course");
    let put = |path: &Path, bytes: &[u8]| {
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap()
    };
    for name in ["CNAME", ".git/HEAD", "en/notes.txt", "de/index.html"] {
        put(&root.join("strangers").join(name), b"<a href='four-in-a-row'>mine</a>");
    }
    put(
        &root.join("strangers/en-old/index.html"),
        &fs::read(root.join("strangers/other-course/en/index.html")).unwrap(),
    );
    let strangers = tree(&root.join("strangers"));
    fs::rename(root.join("strangers"), root.join("dist")).unwrap();

    let (mut last, mut removals) = (BTreeMap::new(), 0);
    for round in 0..10 {
        let [language, other] = [(); 2].map(|()| content.join(random.choice(["en", "fr", "pt-BR"]).unwrap()));
        match (language.exists(), other.exists() || language.ends_with("en")) {
            (false, _) => {
                succeed(root, &format!("init . --language {}", language.file_name().unwrap().display()))
            }
            (true, false) => fs::rename(language, other).unwrap(),
            (true, true) => fs::remove_dir_all(language).unwrap(),
        }
        for ending in ["md", "svg"] {
            let [file, other] =
                [(); 2].map(|()| content.join(format!("ar/1{0}-p{0}.{ending}", random.u8(..2))));
            let page = format!("# P\n\n![a](10-p0.svg) {round}");
            let picture = format!("<svg xmlns='http://www.w3.org/2000/svg'><text>{round}</text></svg>");
            match (file.exists(), other.exists()) {
                (false, _) => put(&file, if ending == "md" { page } else { picture }.as_bytes()),
                (true, false) => fs::rename(file, other).unwrap(),
                (true, true) => fs::remove_file(file).unwrap(),
            }
        }
        succeed(root, "build");
        succeed(root, &format!("build --out fresh-{round}"));
        let mut expected = tree(&root.join(format!("fresh-{round}")));
        removals += usize::from(last.keys().any(|name| !expected.contains_key(name)));
        last = expected.clone();
        expected.extend(strangers.clone());
        let built = tree(&root.join("dist"));
        assert!(built == expected, "round {round}: {:?}, not {:?}", built.keys(), expected.keys());
    }
    assert!(removals >= 3, "{removals}");
}

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

#[test]
fn serve_shows_a_slow_proof_and_the_next_edit_cancels_it() {
    let folder = starter();
    let page = folder.path().join("content/ar/03-slow.md");
    fs::write(&page, "# Slow\n\n```board\nmoves = \"1\"\nbest = [4]\n```").unwrap();
    let mut serve = command(folder.path(), "serve --port 0");
    let mut server = Server(serve.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    let address = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let get = |path: &str| {
        let mut stream =
            TcpStream::connect(address.trim_start_matches("http://").trim_end_matches('/')).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).map(|_| response).unwrap()
    };
    assert!(get("/live-reload").contains("content/ar/03-slow.md:5: proving, "));

    fs::write(&page, "# Quick").unwrap();
    let said = BufReader::new(server.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    // A proof that went on would print a line every two seconds, for minutes.
    let ending = said.take(10).find(|line| line.starts_with("Built") || line.starts_with("The build"));
    assert_eq!(ending.as_deref(), Some("Built the site."));
    assert!(get("/").contains("Quick") && !get("/live-reload").contains("proving"));
}

#[test]
fn it_builds_the_same_bytes_as_the_xtask() {
    let (folder, checkout) = (starter(), Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    succeed(folder.path(), "dist --out installed.zip");
    let mut xtask = Command::new(env!("CARGO"));
    xtask.current_dir(checkout).args(["xtask", "dist", "--content"]).arg(folder.path().join("content"));
    assert!(xtask.arg("--out").arg(folder.path().join("xtask.zip")).output().unwrap().status.success());
    let [installed, own] =
        ["installed.zip", "xtask.zip"].map(|name| fs::read(folder.path().join(name)).unwrap());
    assert!(installed == own);
}
