//! Tests on real databases: always a SQLite file, and PostgreSQL too when `SPIDER_TEST_POSTGRES` holds a server's URL.
//! Most loop over [`site::Site::each`]. Those that are only about PostgreSQL are ignored, and fail without one:
//! `.ci/with-postgres cargo test -p backend -- --include-ignored`.

mod accounts;
mod challenges;
mod contest;
mod convergence;
mod daily;
mod database;
mod disk;
mod history;
mod matches;
mod news;
mod plans;
mod play;
mod referee;
mod repeats;
mod sessions;
mod site;
mod sync;
mod throttling;
mod tournaments;
mod weekly;
