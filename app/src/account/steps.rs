//! The steps that forms and server functions share. Most change a cookie as well as the database.

use backend::accounts::{self, Welcome};
use backend::sessions::{self, Session};
use backend::{Error, FormKey, Member, Result, spare_copy};

use crate::site::{Visitor, now};

impl Visitor {
    pub(super) async fn sign_up(&self, name: &str, password: &str, invitation: &str, key: FormKey) -> Result<Welcome> {
        self.check_invitation(invitation)?;
        let welcome = accounts::sign_up(self.db(), name, password, self.client(), key, now()).await?;
        if let Some(guest) = self.guest() {
            // The account exists by now, so its welcome goes out whatever happens here. A failure has been logged.
            _ = backend::challenges::adopt(self.db(), &guest, &welcome.session.member).await;
        }
        self.switch_to(&welcome.session).await?;
        Ok(welcome)
    }

    /// A chat may have put a full stop after the link.
    pub(super) fn check_invitation(&self, given: &str) -> Result<()> {
        let given = given.trim_matches(|sign: char| !sign.is_ascii_alphanumeric());
        self.site.invitation.as_ref().is_none_or(|wanted| **wanted == *given).then_some(()).ok_or(Error::NotInvited)
    }

    pub(super) async fn sign_in(&self, name: &str, password: &str, key: FormKey) -> Result<Member> {
        let session = accounts::sign_in(self.db(), name, password, self.client(), key, now()).await?;
        self.switch_to(&session).await?;
        Ok(session.member)
    }

    pub(super) async fn recover(&self, name: &str, code: &str, password: &str, key: FormKey) -> Result<Welcome> {
        let welcome = accounts::reset_password(self.db(), name, code, password, self.client(), key, now()).await?;
        self.switch_to(&welcome.session).await?;
        Ok(welcome)
    }

    /// Whoever was signed in at this browser is signed out.
    async fn switch_to(&self, session: &Session) -> Result<()> {
        // A form that is sent again gets the session that it began, which the browser may have by now.
        if let Some(before) = self.member.as_ref().filter(|before| before.device() != session.member.device()) {
            sessions::sign_out(self.db(), before).await?;
            if before.id() != session.member.id() {
                self.forget(before.id());
            }
        }
        if let Some(deleted) = &self.deleted_account {
            self.forget(deleted);
        }
        self.remember_session(session.token.expose());
        self.note_staying(&session.member);
        // The session stands without these. A failure has been logged.
        if let Some(guest) = self.guest_token() {
            _ = spare_copy::note_sign_in(self.db(), &guest, &session.member, now()).await;
        }
        if let Ok(proof) = accounts::browser_proof(self.db(), &session.member).await {
            self.remember_browser(proof.expose());
        }
        Ok(())
    }

    pub(super) async fn sign_out(&self, member: &Member) -> Result<()> {
        sessions::sign_out(self.db(), member).await?;
        self.forget(member.id());
        Ok(())
    }

    /// Without a device, signs out all but this one.
    pub(super) async fn sign_out_device(&self, member: &Member, device: Option<&str>) -> Result<()> {
        match device {
            Some(device) => sessions::sign_out_device(self.db(), member, device).await,
            None => sessions::sign_out_others(self.db(), member).await,
        }
    }
}
