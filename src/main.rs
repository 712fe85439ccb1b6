use word_ladder_judge::{BuiltInCases, run_command_line};

const CASES: BuiltInCases = include!(concat!(env!("OUT_DIR"), "/built_in_cases.rs"));

fn main() -> std::process::ExitCode {
    run_command_line("ladder", CASES)
}
