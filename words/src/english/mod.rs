//! The catalogue: a file for each kind of message.

mod account;
mod calendar;
mod coach;
mod compete;
mod daily;
mod grammar;
mod nouns;
mod rules;
mod site;
