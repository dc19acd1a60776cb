//! The processes behind a browser, which end when they are dropped.

use std::io::{self, BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{self, Child, Command, Stdio};
use std::sync::atomic::{AtomicU16, Ordering};
use std::{env, iter, thread};

use crate::{Engine, wait_until};

/// A WebDriver server on the loopback address.
#[derive(Debug)]
pub(crate) struct Driver {
    pub(crate) port: u16,
    _server: Process,
    _screen: Option<Process>,
}

impl Driver {
    /// All that it and its browser write goes into `folder`.
    pub(crate) fn start(engine: Engine, folder: &Path) -> Self {
        let program = |setting, name: &str| env::var(setting).unwrap_or_else(|_| name.to_owned());
        let (setting, name) = engine.driver();
        let mut command = Command::new(program(setting, name));
        for name in ["TMPDIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME"] {
            command.env(name, folder);
        }
        if engine != Engine::WebKit {
            // Left to choose, chromedriver may take a port that is free only for IPv6, and then exits.
            let (port, mark) = match engine {
                Engine::Chromium => (free_port(), "successfully on port "),
                _ => (0, "Listening on 127.0.0.1:"),
            };
            let mut server = Process::start(command.arg(format!("--port={port}")));
            return Self { port: server.number_after(mark), _server: server, _screen: None };
        }
        let mut screen = Process::start(Command::new(program("XVFB", "Xvfb")).args([
            "-displayfd",
            "1",
            "-noreset",
            "-screen",
            "0",
            "1400x1100x24",
        ]));
        let port = free_port();
        command.env("DISPLAY", format!(":{}", screen.number_after(""))).env("GDK_BACKEND", "x11");
        // There is no graphics card, and it is dear to emulate one.
        command.env("WEBKIT_DISABLE_COMPOSITING_MODE", "1").env("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1");
        let server = Process::start(command.arg(format!("--port={port}")));
        wait_until("WebKit's driver", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        Self { port, _server: server, _screen: Some(screen) }
    }
}

/// For a driver that cannot choose its own. It is below the ports that the system gives out, and no two
/// calls give the same, so nothing else in this run can take it first. A run beside this one starts elsewhere.
fn free_port() -> u16 {
    static NEXT: AtomicU16 = AtomicU16::new(0);
    let first = 20_000 + (process::id() % 100) as u16 * 100;
    let mut ports = iter::repeat_with(|| first + NEXT.fetch_add(1, Ordering::Relaxed));
    ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

#[derive(Debug)]
struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> Self {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        Self(child.unwrap_or_else(|error| {
            panic!("{:?}: {error}; `cargo xtask test --full` installs it", command.get_program())
        }))
    }

    /// The first number that it prints after `mark`.
    fn number_after(&mut self, mark: &str) -> u16 {
        let mut output = BufReader::new(self.0.stdout.take().unwrap());
        let mut last = String::new();
        let mut lines = (&mut output).lines().map_while(Result::ok).inspect(|line| last.clone_from(line));
        let number = lines.find_map(|line| line.split_once(mark)?.1.trim_end_matches('.').parse().ok());
        thread::spawn(move || io::copy(&mut output, &mut io::sink()));
        number.unwrap_or_else(|| panic!("the process ended before it was ready: {last}"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Err(error) = self.0.kill().and_then(|()| self.0.wait()) {
            eprintln!("a driver did not stop: {error}");
        }
    }
}
