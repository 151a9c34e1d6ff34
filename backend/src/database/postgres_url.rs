//! Makes a PostgreSQL URL safe by default. The driver alone checks no certificate, and ignores a mistyped option.

use std::net::IpAddr;

use sqlx::ConnectOptions;
use sqlx::any::AnyConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};

use super::error::DatabaseError;

const MODE: [&str; 2] = ["sslmode", "ssl-mode"];
const AUTHORITY: [&str; 3] = ["sslrootcert", "ssl-root-cert", "ssl-ca"];
const OTHERS: &str = "sslcert ssl-cert sslkey ssl-key statement-cache-capacity host hostaddr port dbname user password \
    application_name options";

pub(super) fn parse(url: &str) -> Result<AnyConnectOptions, DatabaseError> {
    let unreadable = || DatabaseError::Url("its host, port or options can't be read");
    let mut options: AnyConnectOptions = url.parse().map_err(|_| unreadable())?;
    let names: Vec<_> = options.database_url.query_pairs().map(|(name, _)| name.into_owned()).collect();
    let has = |any: &[&str]| names.iter().any(|name| any.contains(&name.as_str()));
    let is_known = |name: &String| {
        name.starts_with("options[") || OTHERS.split(' ').chain(MODE).chain(AUTHORITY).any(|known| known == name)
    };
    if !names.iter().all(is_known) {
        // It may be part of a password that wasn't escaped, so it isn't shown.
        return Err(DatabaseError::Url("it has an unknown option; those for TLS are sslmode and sslrootcert"));
    }
    let read = PgConnectOptions::from_url(&options.database_url).map_err(|_| unreadable())?;
    let host = read.get_host().trim_matches(['[', ']']);
    let is_local = read.get_socket().is_some()
        || host.starts_with('/')
        || host == "localhost"
        || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback());
    let is_chosen = has(&MODE) || std::env::var_os("PGSSLMODE").is_some();
    let mode = match read.get_ssl_mode() {
        // As psql does.
        PgSslMode::Require if has(&AUTHORITY) => "verify-ca",
        _ if !is_chosen && (!is_local || has(&AUTHORITY)) => "verify-full",
        _ => return Ok(options),
    };
    // The last one counts.
    options.database_url.query_pairs_mut().append_pair("sslmode", mode);
    Ok(options)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_certificate_is_checked_unless_the_server_is_local_or_the_host_opts_out() {
        for (url, mode) in [
            ("db.example/spider", "VerifyFull"),
            ("192.0.2.1/spider", "VerifyFull"),
            ("localhost/spider?host=db.example", "VerifyFull"),
            ("db.example/spider?sslmode=require&sslrootcert=ca.crt", "VerifyCa"),
            ("db.example/spider?sslmode=disable", "Disable"),
            ("localhost/spider", "Prefer"),
            ("[::1]/spider", "Prefer"),
            ("db.example/spider?host=/run/postgresql", "Prefer"),
        ] {
            let options = PgConnectOptions::from_url(&parse(&format!("postgres://{url}")).unwrap().database_url);
            assert_eq!(format!("{:?}", options.unwrap().get_ssl_mode()), mode, "{url}");
        }
        assert!(parse("postgres://db.example/spider?ssl_mode=verify-full").is_err());
    }
}
