//! The client at work: real tables, in make-believe browsers, against the real backend.

mod rig;
mod simulation;
mod stories;

/// The simulation spends a fifth of its time in the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
