//! The page on which a teacher decides what is pending.
//!
//! Every view is HTML made here from the marks as they are on disk. The script only adds the keys,
//! sends decisions and swaps views.

mod card;
mod decision;
mod desk;
mod page;
mod queue;
mod submissions;

use std::sync::{Arc, Mutex, PoisonError};

use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;

use super::{script, style};
use crate::output::formats::STYLE;
use decision::{Decision, Refusal};
pub use desk::Desk;
use desk::Place;

type Shared = State<Arc<Mutex<Desk>>>;

pub fn pages(desk: Desk) -> Router {
    Router::new()
        .route("/", get(start))
        .route("/answer", get(answer))
        .route("/submissions", get(class))
        .route("/submission", get(submission))
        .route("/decide", post(decide))
        .route("/undo", post(undo))
        .route("/page.js", script(include_str!("page.js")))
        .route("/page.css", style(include_str!("page.css")))
        .route("/document.css", style(STYLE))
        .with_state(Arc::new(Mutex::new(desk)))
}

/// A submission or a decision, by its number in this run.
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

async fn start(desk: Shared) -> Response {
    view(desk, |desk| Some(page::start(desk))).await
}

async fn answer(desk: Shared, Query(place): Query<Place>, Query(scope): Query<Scope>) -> Response {
    view(desk, move |desk| desk.has(place).then(|| page::answer(desk, place, scope.alone))).await
}

async fn class(desk: Shared) -> Response {
    view(desk, |desk| Some(page::class(desk))).await
}

async fn submission(desk: Shared, Query(Numbered { number }): Query<Numbered>) -> Response {
    view(desk, move |desk| {
        (number < desk.submissions().len()).then(|| page::submission(desk, number))
    })
    .await
}

async fn decide(desk: Shared, Json(decision): Json<Decision>) -> Response {
    with_desk(desk, move |desk| decision::decide(desk, &decision).map(Json)).await
}

async fn undo(desk: Shared, Json(Numbered { number }): Json<Numbered>) -> Response {
    with_desk(desk, move |desk| decision::undo(desk, number).map(Json)).await
}

async fn view(
    desk: Shared,
    draw: impl FnOnce(&Desk) -> Option<maud::Markup> + Send + 'static,
) -> Response {
    with_desk(desk, |desk| {
        desk.refresh()?;
        Ok(Html(draw(desk).ok_or(Refusal::Unknown)?.into_string()))
    })
    .await
}

/// Off the server's thread, since a save waits for the disk and for other reviewers.
async fn with_desk<T: IntoResponse>(
    State(desk): Shared,
    work: impl FnOnce(&mut Desk) -> Result<T, Refusal> + Send + 'static,
) -> Response {
    let done = tokio::task::spawn_blocking(move || {
        work(&mut desk.lock().unwrap_or_else(PoisonError::into_inner)).into_response()
    });
    done.await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        match self {
            Self::Unknown => (StatusCode::NOT_FOUND, "This review has no such thing.".into()),
            Self::Invalid(why) => (StatusCode::UNPROCESSABLE_ENTITY, why),
            Self::Outdated(why) => (StatusCode::CONFLICT, why),
            Self::File(error) => (
                StatusCode::SERVICE_UNAVAILABLE,
                format!("The marks file is as it was. Mend this and try again:\n\n{error}"),
            ),
        }
        .into_response()
    }
}
