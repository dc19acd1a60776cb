//! `cargo xtask serve`

use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex};
use std::thread;

use anyhow::{Context, Result, anyhow, ensure};
use tiny_http::Server;

use super::build::{Input, Output};
use crate::live::{Builder, Change, Preview, Watcher};

/// An uncommon port: the service worker goes on answering for this address after the server stops.
const USUAL_PORT: u16 = 4747;

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// The port to listen on; 0 for any free one [default: 4747, or any free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let (content, out) = (options.input.folder(), options.output.folder());
    ensure!(content.is_dir(), "{} is not a folder", content.display());
    let listener = listen(options.port)?;
    let address = listener.local_addr()?;
    let watcher = Watcher::start(&content, &out)?;
    let mut builder = Builder::new(content, out);
    let preview = Arc::new(Mutex::new(Preview::default()));
    let show = |built| preview.lock().expect("no holder of the lock panics").update(built);
    show(builder.build(Change::Content));

    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    let served = preview.clone();
    thread::spawn(move || {
        for request in server.incoming_requests() {
            let response = served.lock().expect("no holder of the lock panics").answer(request.url());
            if let Err(error) = request.respond(response) {
                eprintln!("a response was cut short: {error}");
            }
        }
    });
    println!("http://{address}/");
    eprintln!("Open that address to play. It follows your edits. Ctrl+C stops the server.");
    loop {
        show(builder.build(watcher.next_change()?));
    }
}

fn listen(port: Option<u16>) -> Result<TcpListener> {
    let bind = |port: u16| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match port {
        Some(port) => {
            bind(port).with_context(|| format!("cannot listen on port {port}; choose another with --port"))
        }
        None => bind(USUAL_PORT).or_else(|_| bind(0)).context("cannot listen on 127.0.0.1"),
    }
}
