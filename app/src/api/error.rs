use leptos::prelude::*;
use leptos::server_fn::codec::JsonEncoding;
use protocol::Failure;
use serde::{Deserialize, Serialize};

/// The error of every server function.
#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ApiError(pub Failure);

#[cfg(feature = "ssr")]
impl From<backend::Error> for ApiError {
    fn from(error: backend::Error) -> Self {
        // Leptos answers every error with 500 unless told otherwise.
        if let Some(response) = use_context::<leptos_axum::ResponseOptions>() {
            response.set_status(error.status().try_into().unwrap_or_default());
        }
        Self(error.failure())
    }
}

impl FromServerFnError for ApiError {
    type Encoder = JsonEncoding;

    #[cfg(feature = "ssr")]
    fn from_server_fn_error(cause: ServerFnErrorErr) -> Self {
        backend::Error::malformed(cause).into()
    }

    #[cfg(not(feature = "ssr"))]
    fn from_server_fn_error(_: ServerFnErrorErr) -> Self {
        Self(Failure::unreachable())
    }
}
