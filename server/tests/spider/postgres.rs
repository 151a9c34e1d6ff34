//! A PostgreSQL server of one's own, to stop and start.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::support::execute;

pub struct Postgres {
    script: Child,
    answers: Lines<BufReader<ChildStdout>>,
    pub url: String,
    /// The path of the certificate that signed the server's, which is for `localhost`.
    pub authority: String,
}

impl Postgres {
    /// `settings` are such as `ssl = on`.
    pub fn start(settings: &[&str]) -> Self {
        let mut command = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.ci/with-postgres"));
        let mut script = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(script.stdout.take().unwrap()).lines();
        let [url, authority] = [(); 2].map(|()| answers.next().expect("PostgreSQL didn't start").unwrap());
        let mut postgres = Self { script, answers, url, authority };
        if !settings.is_empty() {
            settings.iter().for_each(|setting| execute(&postgres.url, format!("ALTER SYSTEM SET {setting}")));
            postgres.control("restart");
        }
        postgres
    }

    /// Returns once `stop`, `start` or `restart` is done.
    pub fn control(&mut self, action: &str) {
        writeln!(self.script.stdin.as_mut().unwrap(), "{action}").unwrap();
        self.answers.next().unwrap_or_else(|| panic!("PostgreSQL failed to {action}")).unwrap();
    }
}

impl Drop for Postgres {
    /// Waiting closes the script's input, which ends it.
    fn drop(&mut self) {
        _ = self.script.wait();
    }
}
