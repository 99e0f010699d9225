//! Sending a student's file to the browser, which must never run anything in it.

use axum::http::header;
use axum::response::{IntoResponse, Response};

use crate::base::diagnostic::Error;
use crate::base::files::decode;
use crate::class::Attachment;

/// The types that a browser is allowed to show, going by the bytes and never by the name.
const SHOWN: [&str; 5] = ["image/png", "image/jpeg", "image/gif", "image/webp", "application/pdf"];

/// HTML and SVG arrive as plain text. What is neither shown nor text is a download.
pub fn response(attachment: &Attachment) -> Result<Response, Error> {
    let bytes = attachment.read().map_err(|problem| Error::about(&attachment.name, problem))?;
    let kind = infer::get(&bytes).map(|kind| kind.mime_type());
    if let Some(kind) = kind.filter(|kind| SHOWN.contains(kind)) {
        return Ok(([(header::CONTENT_TYPE, kind)], bytes).into_response());
    }
    if let Ok(decoded) = decode(&bytes) {
        return Ok(decoded.text.into_response());
    }
    let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '.' || c == '-';
    let name = attachment.name.replace(|c| !is_plain(c), "_");
    let download = format!("attachment; filename=\"{name}\"");
    Ok(([(header::CONTENT_DISPOSITION, download)], bytes).into_response())
}
