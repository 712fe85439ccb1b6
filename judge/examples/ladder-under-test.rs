//! The `ladder` that the project's tests drive. It has only the shipped cases, and none of the
//! user's code, so that nothing a user does in the checkout changes a test.

#[path = "../tests/support/shipped.rs"]
mod shipped;

fn main() -> std::process::ExitCode {
    word_ladder_judge::run_command_line("ladder", shipped::cases())
}
