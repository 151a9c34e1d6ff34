//! Which entry of the catalogue says each message: a file for each kind of message.

mod account;
mod calendar;
mod causes;
mod challenge;
mod coach;
mod compete;
mod daily;
pub mod joining;
mod label;
mod lesson;
mod menus;
mod nouns;
mod plain;
mod puzzle;
mod reading;
mod record;
mod review;
mod rules;
mod saving;
mod site;
mod solving;
mod speech;
mod stats;
mod table;
mod transfer;
