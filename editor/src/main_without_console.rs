//! The `voidbreakerw` program, which the launchers start on Windows. A program there either always
//! has a console or never has one, and the command line needs its own.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    voidbreaker::cli::main_without_console()
}
