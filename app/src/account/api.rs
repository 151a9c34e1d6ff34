use backend::accounts::{self, Welcome};
use backend::sessions::{self, Device};
use backend::{FormKey, Member};
use leptos::prelude::*;
use leptos::server_fn::codec::Json;
use serde::{Deserialize, Serialize};

use crate::api::ApiError;
use crate::site::{SignedIn, Visitor, extract, now};

#[derive(Serialize, Deserialize)]
pub struct Account {
    id: String,
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    recovery_code: Option<String>,
}

impl From<&Member> for Account {
    fn from(member: &Member) -> Self {
        Self { id: member.id().to_owned(), name: member.name().to_owned(), recovery_code: None }
    }
}

impl From<Welcome> for Account {
    fn from(welcome: Welcome) -> Self {
        Self { recovery_code: Some(welcome.recovery_code.expose().to_owned()), ..Self::from(&welcome.session.member) }
    }
}

#[server(prefix = "/api/v1", endpoint = "signup", input = Json)]
async fn sign_up(username: String, password: String, invitation: Option<String>) -> Result<Account, ApiError> {
    let visitor: Visitor = extract()?;
    Ok(visitor.sign_up(&username, &password, &invitation.unwrap_or_default(), FormKey::NONE).await?.into())
}

#[server(prefix = "/api/v1", endpoint = "login", input = Json)]
async fn sign_in(username: String, password: String) -> Result<Account, ApiError> {
    let visitor: Visitor = extract()?;
    Ok((&visitor.sign_in(&username, &password, FormKey::NONE).await?).into())
}

#[server(prefix = "/api/v1", endpoint = "recover", input = Json)]
async fn recover(username: String, code: String, password: String) -> Result<Account, ApiError> {
    let visitor: Visitor = extract()?;
    Ok(visitor.recover(&username, &code, &password, FormKey::NONE).await?.into())
}

#[server(prefix = "/api/v1", endpoint = "logout", input = Json)]
async fn sign_out() -> Result<(), ApiError> {
    let SignedIn { visitor, member } = extract()?;
    Ok(visitor.sign_out(&member).await?)
}

#[server(prefix = "/api/v1", endpoint = "account", input = Json)]
async fn own_account() -> Result<Account, ApiError> {
    let SignedIn { member, .. } = extract()?;
    Ok((&member).into())
}

#[server(prefix = "/api/v1", endpoint = "account/name", input = Json)]
async fn rename(username: String) -> Result<(), ApiError> {
    let SignedIn { visitor, member } = extract()?;
    Ok(accounts::rename(visitor.db(), &member, &username).await?)
}

#[server(prefix = "/api/v1", endpoint = "account/password", input = Json)]
async fn change_password(current: String, password: String) -> Result<(), ApiError> {
    let SignedIn { visitor, member } = extract()?;
    Ok(accounts::change_password(visitor.db(), &member, &current, &password, FormKey::NONE, now()).await?)
}

#[server(prefix = "/api/v1", endpoint = "account/recovery-code", input = Json)]
async fn replace_recovery_code(password: String) -> Result<String, ApiError> {
    let SignedIn { visitor, member } = extract()?;
    Ok(accounts::replace_recovery_code(visitor.db(), &member, &password, FormKey::NONE, now())
        .await?
        .expose()
        .to_owned())
}

#[server(prefix = "/api/v1", endpoint = "account/devices", input = Json)]
async fn devices() -> Result<Vec<Device>, ApiError> {
    let SignedIn { visitor, member } = extract()?;
    Ok(sessions::devices(visitor.db(), &member, now()).await?)
}

#[server(prefix = "/api/v1", endpoint = "account/devices/logout", input = Json)]
async fn sign_out_device(device: Option<String>) -> Result<(), ApiError> {
    let SignedIn { visitor, member } = extract()?;
    Ok(visitor.sign_out_device(&member, device.as_deref()).await?)
}

#[server(prefix = "/api/v1", endpoint = "account/delete", input = Json)]
async fn delete_account(password: String) -> Result<(), ApiError> {
    let SignedIn { visitor, member } = extract()?;
    accounts::delete(visitor.db(), &member, &password, now()).await?;
    visitor.forget(member.id());
    Ok(())
}
