//! Bounds the memory that bodies take, coming in and going out.

use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::Request;
use axum::middleware::Next;
use axum::response::Response;
use backend::{Error, MAX_ENTRY_BYTES, Reservation, Result, SMALL_BYTES};
use http_body_util::BodyExt;

use super::server_functions::refuse;
use super::visitor::Visitor;

/// Room for any form, with its longest passwords escaped.
const FORM_BYTES: usize = 16_000;
/// No page is this large, so pages are served however little room there is.
const LARGE_ANSWER_BYTES: usize = 256_000;

/// Marks the answer to a request whose body was read to its end.
#[derive(Clone)]
pub struct WasRead;

/// Reads the whole body before the request goes on, so that a slow sender holds nothing but its own bytes.
pub async fn transfer(visitor: Visitor, request: Request, next: Next) -> Response {
    let (head, body) = request.into_parts();
    let (body, room) = match receive(&visitor, body).await {
        Ok(received) => received,
        Err(error) => return refuse(&visitor, error),
    };
    let response = next.run(Request::from_parts(head, body.into())).await;
    drop(room);
    let mut response = send(&visitor, response).unwrap_or_else(|error| refuse(&visitor, error));
    response.extensions_mut().insert(WasRead);
    response
}

/// The most that this visitor may send to this address.
fn limit(visitor: &Visitor) -> Result<usize> {
    match &*visitor.path {
        "/api/v1/sync" | "/api/v1/referee" if visitor.member.is_none() => Err(visitor.why_signed_out()),
        "/api/v1/sync" => Ok(4_000_000),
        "/api/v1/referee" => Ok(backend::referee::MAX_PLAY_BYTES + FORM_BYTES),
        // Its texts are JSON within JSON, so every character may be escaped.
        "/api/v1/spare-copy" => Ok(2 * protocol::spare_copy::MAX_REQUEST_BYTES + 2 * FORM_BYTES),
        path if path.starts_with("/api/v1/challenges/") => Ok(MAX_ENTRY_BYTES + FORM_BYTES),
        _ => Ok(FORM_BYTES),
    }
}

async fn receive(visitor: &Visitor, mut body: Body) -> Result<(Vec<u8>, Option<Reservation>)> {
    if body.is_end_stream() {
        return Ok((Vec::new(), None));
    }
    let limit = limit(visitor)?;
    let declared = body.size_hint().exact().map(|bytes| bytes as usize);
    if declared > Some(limit) {
        return Err(Error::TooLarge { limit });
    }
    let most = declared.unwrap_or(limit);
    let (room, mut received, mut small_room) = (visitor.reserve(most)?, Vec::new(), None);
    while let Some(frame) = body.frame().await {
        let piece = frame.map_err(Error::malformed)?.into_data().unwrap_or_default();
        if received.len() + piece.len() > limit {
            return Err(Error::TooLarge { limit });
        }
        // An ordinary save comes in one piece, so slow senders can't crowd it out.
        if most <= SMALL_BYTES && piece.len() < most && small_room.is_none() {
            small_room = Some(visitor.reserve_small(most)?);
        }
        // Each piece is copied and let go, since one of a single byte can pin a whole buffer.
        received.reserve_exact(most - received.len());
        received.extend_from_slice(&piece);
    }
    if received.len() > FORM_BYTES {
        // A task that has used up its turn finds every semaphore taken, and the request would be shed.
        tokio::task::yield_now().await;
    }
    Ok((received, Some(room)))
}

/// A large answer holds room until the last of it has left.
fn send(visitor: &Visitor, response: Response) -> Result<Response> {
    struct Held(Bytes, #[expect(dead_code, reason = "it is held, not read")] Arc<Reservation>);
    impl AsRef<[u8]> for Held {
        fn as_ref(&self) -> &[u8] {
            &self.0
        }
    }

    let bytes = response.body().size_hint().lower() as usize;
    if bytes < LARGE_ANSWER_BYTES {
        return Ok(response);
    }
    let room = Arc::new(visitor.reserve(bytes)?);
    let hold = move |piece| Bytes::from_owner(Held(piece, room.clone()));
    Ok(response.map(|body| Body::new(body.map_frame(move |frame| frame.map_data(&hold)))))
}
