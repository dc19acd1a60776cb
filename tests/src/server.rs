//! A static host on the loopback address. Dropping it closes every connection too.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex};

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use crate::Built;

#[derive(Debug, Default)]
struct State {
    files: HashMap<String, Vec<u8>>,
    requested: Vec<String>,
}

/// Serves with `no-store`, so that nothing but a service worker can make a page work offline.
#[derive(Debug)]
pub struct Server {
    port: u16,
    state: Arc<Mutex<State>>,
    _runtime: Runtime,
}

impl Server {
    /// Serves `site` under `folder`, which begins and ends with a slash.
    pub fn start(folder: &str, site: &Built) -> Self {
        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let port = listener.local_addr().unwrap().port();
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        runtime.spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                let state = shared.clone();
                let service = service_fn(move |request| {
                    std::future::ready(Ok::<_, Infallible>(answer(&request, &mut state.lock().unwrap())))
                });
                tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
            }
        });
        let server = Self { port, state, _runtime: runtime };
        server.deploy(folder, site);
        server
    }

    /// Uploads all of `site` to `folder`.
    pub fn deploy(&self, folder: &str, site: &Built) {
        for (name, bytes) in site.files() {
            self.upload(&format!("{folder}{name}"), bytes);
        }
    }

    /// Uploads one file.
    pub fn upload(&self, path: &str, bytes: impl Into<Vec<u8>>) {
        self.state.lock().unwrap().files.insert(path.to_owned(), bytes.into());
    }

    /// The full address of `path`.
    pub fn address(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}{path}", self.port)
    }

    /// The paths asked for so far.
    pub fn requested(&self) -> Vec<String> {
        self.state.lock().unwrap().requested.clone()
    }
}

fn answer<B>(request: &Request<B>, state: &mut State) -> Response<Full<Bytes>> {
    let path = request.uri().path();
    state.requested.push(path.to_owned());
    let file = if path.ends_with('/') { format!("{path}index.html") } else { path.to_owned() };
    let response = Response::builder()
        .header("Cache-Control", "no-store")
        .header("Content-Type", if file.ends_with(".js") { "text/javascript" } else { "text/html" });
    match state.files.get(&file) {
        Some(bytes) => response.body(bytes.clone().into()),
        None => response.status(404).body("Not found".into()),
    }
    .unwrap()
}
