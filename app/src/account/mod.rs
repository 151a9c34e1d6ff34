//! Signing up, in and out, and looking after an account. The forms and the server functions do the same things.

mod api;
mod entry;
mod manage;

use axum::Router;
use axum::response::Redirect;
use axum::routing::get;
use backend::accounts::{self, Welcome};
use backend::sessions::{self, Session};
use backend::{Member, Result};

use crate::site::{Visitor, now};

pub fn routes() -> Router {
    // A refused form leaves the browser at its address, which may be opened again.
    let back = || get(Redirect::to("/account"));
    Router::new()
        .route("/signup", get(entry::sign_up_page).post(entry::sign_up))
        .route("/login", get(entry::sign_in_page).post(entry::sign_in))
        .route("/recover", get(entry::recover_page).post(entry::recover))
        .route("/logout", back().post(manage::sign_out))
        .route("/account", get(manage::page))
        .route("/account/password", back().post(manage::change_password))
        .route("/account/devices", back().post(manage::sign_out_device))
        .route("/account/recovery-code", back().post(manage::replace_recovery_code))
        .route("/account/export", get(manage::export))
        .route("/account/delete", back().post(manage::delete))
}

/// The steps that change a cookie as well as the database.
impl Visitor {
    async fn sign_up(&self, name: &str, password: &str) -> Result<Welcome> {
        let welcome = accounts::sign_up(self.db(), name, password, self.client(), now()).await?;
        self.switch_to(&welcome.session).await?;
        Ok(welcome)
    }

    async fn sign_in(&self, name: &str, password: &str) -> Result<Member> {
        let session = accounts::sign_in(self.db(), name, password, self.client(), now()).await?;
        self.switch_to(&session).await?;
        Ok(session.member)
    }

    async fn recover(&self, name: &str, code: &str, password: &str) -> Result<Welcome> {
        let welcome = accounts::reset_password(self.db(), name, code, password, self.client(), now()).await?;
        self.switch_to(&welcome.session).await?;
        Ok(welcome)
    }

    /// Whoever was signed in at this browser is signed out.
    async fn switch_to(&self, session: &Session) -> Result<()> {
        if let Some(before) = &self.member {
            sessions::sign_out(self.db(), before).await?;
            if before.id() != session.member.id() {
                self.forget(before.id());
            }
        }
        self.remember_session(session.token.expose());
        Ok(())
    }

    async fn sign_out(&self, member: &Member) -> Result<()> {
        sessions::sign_out(self.db(), member).await?;
        self.forget(member.id());
        Ok(())
    }

    /// Without a device, signs out all but this one.
    async fn sign_out_device(&self, member: &Member, device: Option<&str>) -> Result<()> {
        match device {
            Some(device) => sessions::sign_out_device(self.db(), member, device).await,
            None => sessions::sign_out_others(self.db(), member).await,
        }
    }

    async fn delete_account(&self, member: &Member, password: &str) -> Result<()> {
        accounts::delete(self.db(), member, password, now()).await?;
        self.forget(member.id());
        Ok(())
    }
}
