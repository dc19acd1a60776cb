//! The commands, run as a user runs them.

mod solving;
mod writing;

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, stdout and stderr.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

const PLAY: [&str; 5] = ["play", "--level", "medium", "--seed", "1"];

#[test]
fn every_command_has_help() {
    for command in
        "init serve check build dist pack test lint puzzles repertoire play solve book bench fuzz".split(' ')
    {
        let (status, help, _) = run(&[command, "--help"], "");
        assert!(status == 0 && help.contains(&format!("Usage: cargo xtask {command}")), "{help}");
    }
}

#[test]
fn play_reads_a_position_however_it_was_typed() {
    for line in [
        "12121",
        "12121 -3 x 4\n",
        "\u{feff}# note\r\n\r\n  12121 # block\r\n",
        "1 2 1 2 1\n",
        "1,2,1, 2،1\r",
        "\"12121\";note\n",
        "\u{200f}١٢١۲۱\n",
    ] {
        assert_eq!(run(&PLAY, line), (0, "12121 1\n".to_owned(), String::new()), "{line:?}");
    }
    let utf16: Vec<u8> = "\u{feff}12121\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run(&PLAY, utf16).1, "12121 1\n");
    assert!(run(&PLAY, "-\n").1.starts_with("- "));
    assert!(run(&PLAY, "4 0\n").1.starts_with("4 "));
}

#[test]
fn play_names_bad_lines_and_answers_the_rest() {
    let (status, answers, errors) = run(&PLAY, b"48\r\n\r\n4444444\r\n12121\r\n1514171\r\n4 4 9\r\n\xff\r\n");
    assert_eq!((status, answers.as_str()), (1, "12121 1\n"));
    assert_eq!(
        errors.lines().collect::<Vec<_>>(),
        [
            "stdin: line 1: move 2: '8' is not a column from 1 to 7",
            "stdin: line 3: move 7: column 4 is full",
            "stdin: line 5: the game is already over",
            "stdin: line 6: move 3: '9' is not a column from 1 to 7",
            "stdin: line 7: move 1: '\u{fffd}' is not a column from 1 to 7",
            "error: bad lines in stdin: 5",
        ]
    );
}

#[test]
fn a_line_past_the_limit_is_refused_before_its_end() {
    let mut child = start(&["solve"]);
    let (mut input, endless) = (child.stdin.take().unwrap(), [b'4'; 4096]);
    // It stops reading long before these 40 MB are written.
    assert!((0..10_000).any(|_| input.write_all(&endless).is_err()));
    let errors = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert_eq!(errors, "error: cannot read stdin: line 1: longer than the limit of 100000 bytes\n");
}

#[test]
fn play_takes_the_oracle_as_it_is_and_a_seed_fixes_the_run() {
    let oracle = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/data/oracle.txt");
    let play = |seed| run(&["play", "--level", "easy", "--seed", seed, oracle], "").1;
    let first_fields =
        |text: &str| text.lines().map(|line| line.split(' ').next().unwrap().to_owned()).collect::<Vec<_>>();
    assert_eq!(first_fields(&play("1")), first_fields(&fs::read_to_string(oracle).unwrap()));
    assert!(play("1") == play("1") && play("1") != play("2"));
}

#[test]
fn play_answers_each_line_as_it_comes_from_one_random_stream() {
    let mut child = start(&["play", "--level", "easy", "--seed", "1"]);
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(output).lines();
    let mut ask = || {
        input.write_all(b"-\n").unwrap();
        answers.next().unwrap().unwrap()
    };
    let first = ask();
    assert!((0..40).any(|_| ask() != first));
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn wrong_arguments_are_named() {
    assert!(run(&["play", "--level", "expert"], "").2.contains("possible values: easy, medium, hard"));
    assert!(run(&["play", "--level", "easy", "absent.txt"], "").2.contains("cannot read absent.txt"));
    assert!(run(&["bench", "absent"], "").2.contains("absent is not a folder"));
    assert!(run(&["bench", "--against", "absent"], "").2.contains("no commit absent"));
    assert!(run(&["bench", "--against", "HEAD", "--only", "ladder"], "").2.contains("--against is only for"));
    let (status, _, errors) = run(&["build", "--content", "absent"], "");
    assert!(status == 1 && errors.contains("absent is not a folder"), "{errors}");
}

#[test]
fn a_missing_browser_fails_the_test_command() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    let output = command.args(["test", "no test has this name"]).env("CHROMIUM", "absent").output().unwrap();
    assert!(!output.status.success());
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .contains("CHROMIUM is set to \"absent\", which is no program")
    );
}

#[test]
fn build_writes_only_its_own_files_and_none_past_the_budget() {
    let folder = TempDir::new().unwrap();
    let out = folder.path().to_str().unwrap();
    fs::write(folder.path().join("mine.txt"), "mine").unwrap();
    let names = || {
        let mut names: Vec<_> = fs::read_dir(out).unwrap().map(|entry| entry.unwrap().file_name()).collect();
        names.sort();
        names
    };

    let (status, _, errors) = run(&["build", "--out", out, "--budget-kb", "10"], "");
    assert!(status == 1 && errors.contains("over its budget of 10000"), "{errors}");
    assert_eq!(names(), ["mine.txt"]);

    let (status, report, errors) = run(&["build", "--out", out], "");
    assert_eq!(status, 0, "{errors}");
    // A second build knows every file of the first for its own, and sets none aside.
    assert_eq!(run(&["build", "--out", out], "").0, 0);
    let icons = ["icon-192.png", "icon-512.png", "icon-apple.png", "icon-maskable.png"];
    assert_eq!(
        names(),
        [&["en"][..], &icons, &["index.html", "manifest.webmanifest", "mine.txt", "sw.js"]].concat()
    );
    let manifest = include_str!("../../../game/Cargo.toml");
    let dependencies =
        manifest.split("\n[").filter(|table| table.lines().next().unwrap().ends_with("dependencies]"));
    for line in dependencies
        .flat_map(|table| table.lines().skip(1))
        .filter(|line| !line.starts_with('#'))
        .chain(["web-sys"])
    {
        let name = line.split(['.', ' ']).next().unwrap().replace('-', "_");
        assert!(report.contains(&format!("code of {name}")), "{name} is not weighed:\n{report}");
    }
}

#[test]
fn serve_prints_an_address_that_has_the_site() {
    let out = TempDir::new().unwrap();
    let mut server = start(&["serve", "--port", "0", "--out", out.path().to_str().unwrap()]);
    let address = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let get = |path: &str| {
        let mut stream = TcpStream::connect(address.trim_start_matches("http://").trim_end_matches('/'))?;
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n")?;
        let mut response = String::new();
        stream.read_to_string(&mut response).map(|_| response)
    };
    let responses = ["/?from=friend", "/sw.js", "/Cargo.toml"].map(get);
    server.kill().unwrap();
    server.wait().unwrap();
    let [page, worker, other] = responses.map(Result::unwrap);
    assert!(address.starts_with("http://127.0.0.1:"));
    assert!(page.contains("text/html; charset=utf-8") && page.contains("id=\"game\""));
    assert!(worker.contains("text/javascript") && other.starts_with("HTTP/1.0 404"));
}

#[test]
fn serve_answers_each_of_a_burst_of_connections() {
    let out = TempDir::new().unwrap();
    let mut server = start(&["serve", "--port", "0", "--out", out.path().to_str().unwrap()]);
    let address = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let host = address.trim_start_matches("http://").trim_end_matches('/');
    let mut kept_open = Vec::new();
    let answers = [host; 12].map(TcpStream::connect).map(|stream| -> io::Result<String> {
        let mut stream = stream?;
        stream.set_read_timeout(Some(Duration::from_secs(20)))?;
        stream.write_all(b"GET /live-reload HTTP/1.1\r\nHost: localhost\r\n\r\n")?;
        let mut status = String::new();
        BufReader::new(&stream).read_line(&mut status)?;
        // As a browser does.
        kept_open.extend(status.starts_with("HTTP/1.1").then_some(stream));
        Ok(status)
    });
    server.kill().unwrap();
    server.wait().unwrap();
    assert!(answers.iter().all(|answer| answer.as_ref().is_ok_and(|it| it.contains(" 200 "))), "{answers:?}");
}

#[test]
fn serve_names_a_port_that_is_taken() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let out = TempDir::new().unwrap();
    let (status, _, errors) = run(&["serve", "--port", &port, "--out", out.path().to_str().unwrap()], "");
    assert!(status == 1 && errors.contains(&format!("cannot listen on port {port}")), "{errors}");
}
