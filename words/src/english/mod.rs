//! The catalogue: a file for each kind of message.

mod account;
mod calendar;
mod challenge;
mod coach;
mod compete;
mod daily;
mod grammar;
mod label;
mod lesson;
mod menus;
mod nouns;
mod puzzle;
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
