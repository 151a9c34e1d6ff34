mod assets;
mod connections;
mod headers;
mod observe;
mod operate;
mod pool;
mod record_file;
mod replay;
mod serve;
mod solve;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

/// glibc's would keep a password hash's 19 MiB for each thread that has ever made one.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Spider Solitaire: the site, and tools for its games and its database.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Serve the site, creating and migrating the database
    Serve(serve::Options),
    /// Play a game record and print the table
    Replay(replay::Options),
    /// Solve each game record from its last position
    Solve(solve::Options),
    /// Print deal numbers that the solver has won, for the pool that a first visit draws on
    Pool(pool::Options),
    #[command(flatten)]
    Operate(operate::Command),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Serve(options) => serve::run(options),
        Command::Replay(options) => replay::run(&options),
        Command::Solve(options) => solve::run(&options),
        Command::Pool(options) => pool::run(&options),
        Command::Operate(command) => operate::run(command),
    };
    match outcome {
        // Whoever was reading, such as `head`, has seen enough.
        Err(error) if error.downcast_ref().map(std::io::Error::kind) != Some(ErrorKind::BrokenPipe) => {
            eprintln!("spider: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
