//! The page for trying steering out. It posts its whole state with each request, so the server
//! remembers nothing and any number of tabs can be open.

mod chase;
mod chase_task;
mod fields;
mod page;
mod refusal;
mod rounding;
#[cfg(test)]
mod tests;
mod worked;
mod world;
mod world_task;

use axum::body::Bytes;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{script, style};
use crate::base::message::message;
use crate::output::formats::STYLE;
use refusal::Refusal;

pub fn pages() -> Router {
    Router::new()
        .route("/", get(Html(page::page().into_string())))
        .route("/document.css", style(STYLE))
        .route("/explore.css", style(include_str!("assets/explore.css")))
        .route("/main.js", script(include_str!("assets/main.js")))
        .route("/chase.js", script(include_str!("assets/chase.js")))
        .route("/dom.js", script(include_str!("assets/dom.js")))
        .route("/engine.js", script(include_str!("assets/engine.js")))
        .route("/plane.js", script(include_str!("assets/plane.js")))
        .route("/player.js", script(include_str!("assets/player.js")))
        .route("/worked.js", script(include_str!("assets/worked.js")))
        .route("/world.js", script(include_str!("assets/world.js")))
        .route("/chase/advance", answer(chase::advance))
        .route("/chase/work", answer(chase_task::work))
        .route("/world/advance", answer(world::advance))
        .route("/world/work", answer(world_task::work))
}

/// Each answer is bounded to a few steps, so it is worked out on the server's own thread.
fn answer<Q, A>(work: fn(Q) -> Result<A, Refusal>) -> MethodRouter
where
    Q: DeserializeOwned + 'static,
    A: Serialize + 'static,
{
    post(move |body: Bytes| async move {
        let unreadable = |error: serde_json::Error| {
            Refusal::new(message!("explore_bad_request", why = error.to_string()))
        };
        match serde_json::from_slice(&body).map_err(unreadable).and_then(work) {
            Ok(answer) => Json(answer).into_response(),
            Err(refusal) => {
                (StatusCode::UNPROCESSABLE_ENTITY, Json(refusal.for_the_page())).into_response()
            }
        }
    })
}
