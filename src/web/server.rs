//! The local server behind every page.
//!
//! Other users of the computer can reach its port, and so can any site open in the browser. So
//! every path starts with a secret, and a request must name this server as its host and origin.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};

use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Message, message};

const LARGEST_BODY: usize = 2 << 20;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

const RESPONSE_HEADERS: [(header::HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::CACHE_CONTROL, "no-store"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

/// A port on the loopback interface, taken but not yet served.
pub struct Server {
    listener: TcpListener,
    door: Door,
}

impl Server {
    /// Without a port, any free one is taken.
    pub fn bind(port: Option<u16>) -> Result<Self, Diagnostic> {
        let wanted = port.unwrap_or(0);
        let cannot_listen = |error: io::Error| {
            let why = match error.kind() {
                ErrorKind::AddrInUse => message!("port_in_use"),
                _ => Message::verbatim(error.to_string()),
            };
            Diagnostic::error(message!("cannot_listen", port = wanted.to_string(), why = why))
                .hint(message!("cannot_listen_hint"))
        };
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, wanted)).map_err(cannot_listen)?;
        let port = listener.local_addr().map_err(cannot_listen)?.port();
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|error| {
            Diagnostic::error(message!("cannot_make_secret", why = error.to_string()))
        })?;
        let token = format!("{:032x}", u128::from_le_bytes(secret));
        Ok(Self { listener, door: Door { port, token } })
    }

    /// Serves `pages` until Ctrl-C. `announce` is given the address to open, once it answers.
    ///
    /// The routes are written without the secret (`/`, `/page.js`), and a page refers to them by
    /// relative addresses (`page.js`). Inline scripts, `<style>` and `style="…"` are not allowed.
    /// Handlers share one thread, so slow work belongs in `spawn_blocking`, which Ctrl-C waits for.
    pub fn serve(self, pages: Router, announce: impl FnOnce(&str)) -> Result<(), Diagnostic> {
        let address = format!("http://127.0.0.1:{}/{}/", self.door.port, self.door.token);
        let guarded = Router::new()
            .fallback_service(pages.layer(DefaultBodyLimit::max(LARGEST_BODY)))
            .layer(middleware::from_fn_with_state(Arc::new(self.door), guard));
        let serving = async {
            self.listener.set_nonblocking(true)?;
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            // In this order, so that Ctrl-C is already caught when the address appears.
            tokio::select! {
                biased;
                interrupted = tokio::signal::ctrl_c() => interrupted,
                stopped = async {
                    announce(&address);
                    axum::serve(listener, guarded).await
                } => stopped,
            }
        };
        tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .and_then(|runtime| runtime.block_on(serving))
            .map_err(|error| Diagnostic::error(message!("cannot_serve", why = error.to_string())))
    }
}

/// A route for a script that is compiled in.
pub fn script<S: Clone + Send + Sync + 'static>(text: &'static str) -> MethodRouter<S> {
    get(([(header::CONTENT_TYPE, "text/javascript; charset=utf-8")], text))
}

/// A route for a style sheet that is compiled in.
pub fn style<S: Clone + Send + Sync + 'static>(text: &'static str) -> MethodRouter<S> {
    get(([(header::CONTENT_TYPE, "text/css; charset=utf-8")], text))
}

/// What a request must know to be let in.
struct Door {
    port: u16,
    token: String,
}

impl Door {
    /// The request's address without the secret, or why it is refused.
    fn admit(&self, request: &Request) -> Result<Uri, Message> {
        let text = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or(""));
        let host = text(header::HOST).filter(|host| self.is_own(host));
        let host = host.ok_or(message!("foreign_host"))?;
        if text(header::ORIGIN).is_some_and(|origin| origin.strip_prefix("http://") != Some(host)) {
            return Err(message!("foreign_origin"));
        }
        let target = request.uri().path_and_query().map_or("", |target| target.as_str());
        target
            .strip_prefix('/')
            .and_then(|target| target.split_at_checked(self.token.len()))
            .filter(|(token, rest)| self.is_token(token) && rest.starts_with('/'))
            .and_then(|(_, rest)| rest.parse().ok())
            .ok_or(message!("wrong_secret"))
    }

    fn is_own(&self, host: &str) -> bool {
        // A browser leaves the default port out.
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        matches!(name, "127.0.0.1" | "localhost") && port.parse() == Ok(self.port)
    }

    /// Looks at every byte, so that the time taken does not tell how near a guess was.
    fn is_token(&self, guess: &str) -> bool {
        let pairs = guess.bytes().zip(self.token.bytes());
        guess.len() == self.token.len() && pairs.fold(0, |differs, (a, b)| differs | (a ^ b)) == 0
    }
}

async fn guard(State(door): State<Arc<Door>>, mut request: Request, next: Next) -> Response {
    let mut response = match door.admit(&request) {
        Ok(uri) => {
            *request.uri_mut() = uri;
            next.run(request).await
        }
        Err(why) => (StatusCode::FORBIDDEN, why.english()).into_response(),
    };
    for (name, value) in RESPONSE_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
