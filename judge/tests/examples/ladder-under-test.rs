//! The `ladder` that the project's tests drive. It has only the shipped cases, and none of the
//! user's code, so that nothing a user does in the checkout changes a test.

#[path = "../support/shipped.rs"]
mod shipped;

fn main() -> std::process::ExitCode {
    cli::run("ladder", shipped::cases())
}
