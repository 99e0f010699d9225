//! The page on which a teacher decides what is pending.
//!
//! Every view is HTML made here from the marks as they are on disk. The scripts only add the keys,
//! send actions and swap views.

mod actions;
mod attachment;
mod desk;
mod order;
mod prose;
mod queue;
mod rubric;
mod subject;
mod views;

use std::sync::{Arc, Mutex, PoisonError};

use axum::extract::rejection::JsonRejection;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{script, style};
use crate::base::message::{Message, Phrase, message, phrase};
use crate::output::formats::STYLE;
use actions::{History, Receipt, Refusal};
pub use desk::Desk;
use subject::Subject;

struct Session {
    desk: Desk,
    history: History,
}

type Shared = Arc<Mutex<Session>>;

pub fn pages(desk: Desk) -> Router {
    let not_saved = phrase!("not_saved");
    Router::new()
        .route("/", get(start))
        .route("/answer", get(answer))
        .route("/submissions", get(class))
        .route("/submission", get(submission))
        .route("/file", get(file))
        .route("/decide", action(actions::decide, not_saved))
        .route("/item", action(actions::edit_item, not_saved))
        .route("/adjust", action(actions::adjust, not_saved))
        .route("/undo", action(actions::undo, phrase!("not_undone")))
        .route("/page.js", script(include_str!("assets/page.js")))
        .route("/actions.js", script(include_str!("assets/actions.js")))
        .route("/card.js", script(include_str!("assets/card.js")))
        .route("/keys.js", script(include_str!("assets/keys.js")))
        .route("/pictures.js", script(include_str!("assets/pictures.js")))
        .route("/unsaved.js", script(include_str!("assets/unsaved.js")))
        .route("/view.js", script(include_str!("assets/view.js")))
        .route("/dom.js", script(include_str!("assets/dom.js")))
        .route("/page.css", style(include_str!("assets/page.css")))
        .route("/document.css", style(STYLE))
        .with_state(Arc::new(Mutex::new(Session { desk, history: History::default() })))
}

#[derive(Deserialize)]
struct Numbered {
    number: usize,
}

#[derive(Deserialize)]
struct Scope {
    /// Whether equal answers of others are left out.
    #[serde(default)]
    alone: bool,
}

#[derive(Deserialize)]
struct WantedFile {
    submission: usize,
    number: usize,
}

async fn start(State(shared): State<Shared>) -> Response {
    view(shared, |desk| Some(views::start(desk))).await
}

async fn answer(
    State(shared): State<Shared>,
    Query(subject): Query<Subject>,
    Query(Scope { alone }): Query<Scope>,
) -> Response {
    view(shared, move |desk| desk.has(subject).then(|| views::answer(desk, subject, alone))).await
}

async fn class(State(shared): State<Shared>) -> Response {
    view(shared, |desk| Some(views::class(desk))).await
}

async fn submission(
    State(shared): State<Shared>,
    Query(Numbered { number }): Query<Numbered>,
) -> Response {
    view(shared, move |desk| {
        (number < desk.submissions().len()).then(|| views::submission(desk, number))
    })
    .await
}

async fn file(State(shared): State<Shared>, Query(wanted): Query<WantedFile>) -> Response {
    in_turn(shared, move |Session { desk, .. }| {
        let is_known = wanted.submission < desk.submissions().len();
        let all = if is_known { desk.attachments(wanted.submission) } else { Vec::new() };
        match all.get(wanted.number).map(attachment::response) {
            Some(Ok(response)) => response,
            Some(Err(error)) => {
                (StatusCode::SERVICE_UNAVAILABLE, error.to_string()).into_response()
            }
            None => refused(Refusal::Unknown, phrase!("not_shown")),
        }
    })
    .await
}

async fn view(
    shared: Shared,
    draw: impl FnOnce(&Desk) -> Option<maud::Markup> + Send + 'static,
) -> Response {
    in_turn(shared, |Session { desk, .. }| match desk.refresh().map(|()| draw(desk)) {
        Ok(Some(page)) => Html(page.into_string()).into_response(),
        Ok(None) => refused(Refusal::Unknown, phrase!("not_shown")),
        Err(error) => refused(error.into(), phrase!("not_shown")),
    })
    .await
}

/// A route that changes the marks file. Whatever stops it, the reply begins with `outcome`.
fn action<Request: DeserializeOwned + Send + 'static>(
    act: fn(&mut Desk, &mut History, Request) -> Result<Receipt, Refusal>,
    outcome: Phrase,
) -> MethodRouter<Shared> {
    post(move |State(shared): State<Shared>, request: Result<Json<Request>, JsonRejection>| {
        in_turn(shared, move |Session { desk, history }| match request {
            Err(fault) => reply(fault.status(), outcome, Message::verbatim(fault.body_text())),
            Ok(Json(request)) => match act(desk, history, request) {
                Ok(receipt) => Json(receipt).into_response(),
                Err(refusal) => refused(refusal, outcome),
            },
        })
    })
}

/// Off the server's thread, since a save waits for the disk and for other reviewers.
async fn in_turn(
    shared: Shared,
    work: impl FnOnce(&mut Session) -> Response + Send + 'static,
) -> Response {
    let done = tokio::task::spawn_blocking(move || {
        work(&mut shared.lock().unwrap_or_else(PoisonError::into_inner))
    });
    done.await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

fn refused(refusal: Refusal, outcome: Phrase) -> Response {
    let (status, why) = match refusal {
        Refusal::Unknown => (StatusCode::NOT_FOUND, message!("review_has_no_such")),
        Refusal::Invalid(why) => (StatusCode::UNPROCESSABLE_ENTITY, why),
        Refusal::Outdated(why) => (StatusCode::CONFLICT, why),
        Refusal::File(error) => {
            (StatusCode::SERVICE_UNAVAILABLE, message!("mend_marks", error = error.to_string()))
        }
    };
    reply(status, outcome, why)
}

fn reply(status: StatusCode, outcome: Phrase, why: Message) -> Response {
    (status, message!("review_refusal", outcome = outcome, why = why).english()).into_response()
}
