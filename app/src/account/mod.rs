//! Signing up, in and out, and looking after an account. The forms and the server functions do the same things.

mod api;
mod code;
mod deletion;
mod entry;
mod manage;
mod steps;

use axum::Router;
use axum::response::Redirect;
use axum::routing::get;

use crate::site::DELETED_PAGE;

pub fn routes() -> Router {
    // A refused form leaves the browser at its address, which may be opened again.
    let back = || get(Redirect::to("/account"));
    Router::new()
        .route("/signup", get(entry::sign_up_page).post(entry::sign_up))
        .route("/login", get(entry::sign_in_page).post(entry::sign_in))
        .route("/recover", get(entry::recover_page).post(entry::recover))
        .route("/logout", back().post(manage::sign_out))
        .route("/account", get(manage::page))
        .route("/account/name", back().post(manage::rename))
        .route("/account/password", back().post(manage::change_password))
        .route("/account/devices", back().post(manage::sign_out_device))
        .route("/account/recovery-code", back().post(manage::replace_recovery_code))
        .route("/account/export", get(manage::export))
        .route("/account/delete", back().post(manage::delete))
        .route(DELETED_PAGE, get(deletion::page))
}
