//! Tests on real databases: always a SQLite file, and PostgreSQL too when `SPIDER_TEST_POSTGRES` holds a server's URL.
//! Most loop over [`site::Site::each`].

mod accounts;
mod contest;
mod convergence;
mod daily;
mod database;
mod matches;
mod play;
mod referee;
mod sessions;
mod site;
mod sync;
mod throttling;
mod tournaments;
