//! The client at work: real tables, in make-believe browsers, against the real backend.

mod rig;
mod simulation;
