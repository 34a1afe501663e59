//! Standard output and standard error. Either may be a pipe whose reader has left, which makes
//! `println!` and `eprintln!` panic.

use std::fmt::Display;
use std::io::{self, Write as _};

/// Prints a line on standard output. A closed pipe is no error, because a reader such as `head`
/// that has seen enough must not change the exit code.
pub fn print_result(text: impl Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        printed => printed,
    }
}

/// Prints a line on standard error. If that fails, there is nowhere left to say so.
pub fn print_message(text: impl Display) {
    _ = writeln!(io::stderr(), "{text}");
}

/// Prints a message that begins with `warning:`.
pub fn warn(text: impl Display) {
    print_message(format_args!("warning: {text}"));
}
