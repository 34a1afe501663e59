//! The `voidbreaker` program.

fn main() -> std::process::ExitCode {
    voidbreaker::cli::main()
}
