//! The ways into a contest, for forms and server functions alike. Each draws on the budgets of disk.

use backend::matches::{self, Opponent};
use backend::tournaments::{self, Form, Stakes};
use backend::{FormKey, Member, Result, disk};

use crate::site::{Visitor, now};

impl Visitor {
    pub(super) async fn play_match(&self, member: &Member, opponent: Opponent<'_>) -> Result<String> {
        self.pay_for_contest(member).await?;
        matches::play(self.db(), member, opponent, now()).await
    }

    pub(super) async fn enter_tournament(&self, member: &Member, id: &str, shown: Option<Stakes>) -> Result<String> {
        self.pay_for_contest(member).await?;
        tournaments::enter(self.db(), member, id, shown, now()).await
    }

    pub(super) async fn host(&self, member: &Member, form: Form, key: FormKey, now: u64) -> Result<String> {
        self.pay_for_contest(member).await?;
        tournaments::create(self.db(), member, form, key, now).await
    }

    async fn pay_for_contest(&self, member: &Member) -> Result<()> {
        disk::pay_for_contest(self.db(), member, self.client().address, now()).await
    }
}
