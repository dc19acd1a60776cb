//! A static host on the loopback address. Dropping it closes every connection too.

use std::collections::{BTreeSet, HashMap};
use std::convert::Infallible;
use std::future::pending;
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
    redirects_index: bool,
    drops_final_slash: bool,
    /// `None` is `no-store`.
    cache_control: Option<&'static str>,
    charset: Option<&'static str>,
    /// The status of every answer.
    status: Option<u16>,
    hangs: bool,
}

/// At first it serves with `no-store`, so that nothing but a service worker can make a page work offline.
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
        let (listener, port) = runtime.block_on(listen_on_a_new_port());
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        runtime.spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                let state = shared.clone();
                let service = service_fn(move |request| {
                    let mut state = state.lock().unwrap();
                    let (response, hangs) = (answer(&request, &mut state), state.hangs);
                    async move { if hangs { pending().await } else { Ok::<_, Infallible>(response) } }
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

    /// From now on, sends each `index.html` to its folder, as many hosts do.
    pub fn redirect_index(&self) {
        self.state.lock().unwrap().redirects_index = true;
    }

    /// From now on, lets browsers keep every file for a year without asking again.
    pub fn let_cache(&self) {
        self.state.lock().unwrap().cache_control = Some("max-age=31536000, immutable");
    }

    /// From now on, lets browsers keep files if they ask before each use, and so pages for Back and Forward.
    pub fn let_keep_pages(&self) {
        self.state.lock().unwrap().cache_control = Some("no-cache");
    }

    /// From now on, answers `/game` with that folder's page, and sends `/game/` to `/game`.
    pub fn drop_final_slash(&self) {
        self.state.lock().unwrap().drops_final_slash = true;
    }

    /// From now on, says that every file is in `charset`.
    pub fn name_charset(&self, charset: &'static str) {
        self.state.lock().unwrap().charset = Some(charset);
    }

    /// From now on, answers every request with `status`, or with `None` as usual. A redirect leads to `/moved.html`.
    pub fn answer_with(&self, status: Option<u16>) {
        self.state.lock().unwrap().status = status;
    }

    /// From now on, takes each request and never answers it.
    pub fn hang(&self) {
        self.state.lock().unwrap().hangs = true;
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

/// A shared browser still has the storage and the worker of each earlier server's origin.
async fn listen_on_a_new_port() -> (TcpListener, u16) {
    static USED: Mutex<BTreeSet<u16>> = Mutex::new(BTreeSet::new());
    loop {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let port = listener.local_addr().unwrap().port();
        if USED.lock().unwrap().insert(port) {
            return (listener, port);
        }
    }
}

fn answer<B>(request: &Request<B>, state: &mut State) -> Response<Full<Bytes>> {
    let path = request.uri().path();
    state.requested.push(path.to_owned());
    let page = format!("{}/index.html", path.trim_end_matches('/'));
    let is_folder = path.ends_with('/') || (state.drops_final_slash && state.files.contains_key(&page));
    let file = if is_folder { page } else { path.to_owned() };
    let kind = match file.rsplit('.').next() {
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/html",
    };
    let response =
        Response::builder().header("Cache-Control", state.cache_control.unwrap_or("no-store")).header(
            "Content-Type",
            state.charset.map_or(kind.to_owned(), |name| format!("{kind}; charset={name}")),
        );
    if let Some(status) = state.status.filter(|_| path != "/moved.html") {
        let body = format!("The host says {status}");
        return response.status(status).header("Location", "/moved.html").body(body.into()).unwrap();
    }
    let without_page = path.strip_suffix("index.html").filter(|_| state.redirects_index);
    let without_slash = path.strip_suffix('/').filter(|rest| state.drops_final_slash && !rest.is_empty());
    if let Some(folder) = without_page.or(without_slash) {
        return response.status(308).header("Location", folder).body("".into()).unwrap();
    }
    match state.files.get(&file) {
        Some(bytes) => response.body(bytes.clone().into()),
        None => response.status(404).body("Not found".into()),
    }
    .unwrap()
}
