//! `cargo xtask serve`

use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context, Result, anyhow};
use site::File;
use tiny_http::{Header, Response, ResponseBox, Server};

use super::build;

/// An uncommon port: the service worker goes on answering for this address after the server stops.
const USUAL_PORT: u16 = 4747;

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// The port to listen on; 0 for any free one [default: 4747, or any free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[command(flatten)]
    folders: build::Folders,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let (files, _) = build::render(&options.folders)?;
    build::write(&files, &options.folders)?;
    let bind = |port: u16| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match options.port {
        Some(port) => {
            bind(port).with_context(|| format!("cannot listen on port {port}; choose another with --port"))?
        }
        None => bind(USUAL_PORT).or_else(|_| bind(0)).context("cannot listen on 127.0.0.1")?,
    };
    let address = listener.local_addr()?;
    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    println!("http://{address}/");
    eprintln!("Open that address to play. Ctrl+C stops the server.");
    for request in server.incoming_requests() {
        let response = answer(request.url(), &files);
        if let Err(error) = request.respond(response) {
            eprintln!("a response was cut short: {error}");
        }
    }
    Ok(())
}

fn answer(url: &str, files: &[File]) -> ResponseBox {
    let path = match url.split('?').next().unwrap_or_default().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let Some(file) = files.iter().find(|file| file.path == path) else {
        return Response::from_string("Not found\n").with_status_code(404).boxed();
    };
    let kind = if path.ends_with(".js") { "text/javascript" } else { "text/html" };
    let header = |name: &str, value: &str| Header::from_bytes(name, value).expect("the header is ASCII");
    Response::from_data(file.bytes.clone())
        .with_header(header("Content-Type", &format!("{kind}; charset=utf-8")))
        .with_header(header("Cache-Control", "no-store"))
        .boxed()
}
