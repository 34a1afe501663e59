//! Exit codes.

/// How a command ended. The numbers are its exit codes, and the worst of several wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExitStatus {
    Done = 0,
    CheckFailed = 1,
    Unusable = 2,
}
