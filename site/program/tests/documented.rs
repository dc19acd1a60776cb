//! The commands that install the program and begin a site, as the docs give them.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

/// The lines of the page's block of commands that installs the program, without their comments.
fn commands(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let mut blocks = text.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let block =
        blocks.find(|block| block.contains("cargo install")).expect("a block that installs the program");
    block.lines().map(|line| line.split(" #").next().unwrap().trim().to_owned()).collect()
}

#[test]
fn the_readme_and_the_manual_install_the_program_and_serve_a_first_site() {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let [readme, manual] = ["README.md", "docs/authoring.md"].map(|page| commands(&checkout.join(page)));
    assert_eq!(readme, manual);
    let home = TempDir::new().unwrap();
    let (mut folder, mut address) = (home.path().to_owned(), String::new());
    for line in manual {
        let words: Vec<&str> = line.split_whitespace().collect();
        let status = match words[..] {
            ["cd", inner] => {
                folder.push(inner);
                continue;
            }
            // Without `--debug` everything would be compiled once more, which takes minutes.
            ["cargo", ..] => {
                let mut cargo = Command::new(env!("CARGO"));
                cargo.args(&words[1..]).arg("--debug").env("CARGO_INSTALL_ROOT", home.path());
                cargo.current_dir(&checkout).status()
            }
            [program, ..] => {
                let mut command = Command::new(home.path().join("bin").join(program));
                let mut child =
                    command.args(&words[1..]).current_dir(&folder).stdout(Stdio::piped()).spawn().unwrap();
                if words[1] == "serve" {
                    BufReader::new(child.stdout.take().unwrap()).read_line(&mut address).unwrap();
                    child.kill().and_then(|()| child.wait()).unwrap();
                    continue;
                }
                child.wait()
            }
            [] => continue,
        };
        assert!(status.unwrap().success(), "{line}");
    }
    assert!(address.starts_with("http://127.0.0.1:") && folder.join("dist/index.html").exists());
}
