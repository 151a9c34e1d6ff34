//! Where a member's browser syncs. It is a plain handler, since a server function would parse its 4 MB on an async
//! thread.

use axum::Json;
use axum::body::Bytes;
use backend::sync;
use protocol::sync::Reply;

use crate::site::api::{ApiError, admit};
use crate::site::{SignedIn, Visitor};

pub async fn exchange(visitor: Visitor, json: Bytes) -> Result<Json<Reply>, ApiError> {
    let SignedIn { visitor, member } = admit(visitor)?;
    Ok(Json(sync::sync(visitor.db(), &member, sync::read_request(json).await?).await?))
}
