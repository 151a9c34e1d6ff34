mod assets;
mod batch;
mod coach;
mod connections;
mod drills;
mod grade;
mod headers;
mod observe;
mod operate;
mod pool;
mod puzzles;
mod record_file;
mod replay;
mod review;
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
    /// Advise on each record's last position, from the visible cards
    Coach(coach::Options),
    /// Grade each record's deal, by how often fair play wins it
    Grade(batch::Batch),
    /// Give the chances through each record's game, and the mistakes that mattered
    Review(batch::Batch),
    /// Make a drill of each clear mistake in each record's game
    Drills(batch::Batch),
    /// Generate puzzles
    Puzzles(puzzles::Options),
    /// Print deal numbers that the solver has won, by grade, for the pool that a first visit draws on
    Pool(pool::Options),
    #[command(flatten)]
    Operate(operate::Command),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Serve(options) => serve::run(options),
        Command::Replay(options) => replay::run(&options),
        Command::Solve(options) => solve::run(&options),
        Command::Coach(options) => coach::run(&options),
        Command::Grade(batch) => grade::run(&batch),
        Command::Review(batch) => review::run(&batch),
        Command::Drills(batch) => drills::run(&batch),
        Command::Puzzles(options) => puzzles::run(&options),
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
