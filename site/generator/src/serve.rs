//! `serve`

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex, Once};
use std::thread;

use anyhow::{Context, Result, anyhow};
use tiny_http::{HTTPVersion, Method, Request, ResponseBox, Server};

use crate::console;
use crate::folders::{Input, Output};
use crate::host::Host;
use crate::live::{Builder, Change, Preview, Watcher};

/// An uncommon port: the service worker goes on answering for this address after the server stops.
const USUAL_PORT: u16 = 4747;

/// The options of `serve`.
#[derive(Debug, clap::Args)]
pub struct Options {
    /// The port to listen on; 0 for any free one [default: 4747, or any free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn run(options: &Options, host: &Host) -> Result<()> {
    let (content, out) = (options.input.folder(host)?, options.output.folder(host));
    let listener = listen(options.port)?;
    let address = listener.local_addr()?;
    let watcher = Watcher::start(&content, &out, host.checkout.as_deref())?;
    let preview = Arc::new(Mutex::new(Preview::default()));

    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    let served = preview.clone();
    thread::spawn(move || {
        for request in server.incoming_requests() {
            let response = served.lock().expect("no holder of the lock panics").answer(request.url());
            // A page that reloads leaves its requests behind, which is no fault.
            respond_once(request, response).ok();
        }
    });

    // The address is given once there is something to see: the site, its problems or a slow proof.
    let first_news = Once::new();
    let mut builder = Builder::new(content, out, move |news| {
        preview.lock().expect("no holder of the lock panics").update(news);
        first_news.call_once(|| {
            console::print(format_args!("http://{address}/"));
            console::tell("Open that address to play. It follows your edits. Ctrl+C stops the server.");
        });
    });
    builder.request(Change::Content)?;
    loop {
        builder.request(watcher.next_change()?)?;
    }
}

/// Answers in HTTP/1.0, so that the browser closes the connection. Of several that arrive together,
/// `tiny_http` can leave one unread until another is closed.
fn respond_once(request: Request, response: ResponseBox) -> io::Result<()> {
    let is_head = *request.method() == Method::Head;
    let mut writer = request.into_writer();
    response.raw_print(&mut writer, HTTPVersion(1, 0), &[], is_head, None)?;
    writer.flush()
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
