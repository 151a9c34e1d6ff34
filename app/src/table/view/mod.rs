//! Draws the client's scene. Each part is a plain function of its piece of the scene, and knows no rule.

mod attribute;
pub mod bar;
pub mod board;
pub mod button;
pub mod card;
pub mod counters;
pub mod guide;
pub mod notice;
pub mod outlook;
pub mod panel;
pub mod study;
