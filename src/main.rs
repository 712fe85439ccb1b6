use word_ladder_cli::BuiltInCases;

const CASES: BuiltInCases = include!(concat!(env!("OUT_DIR"), "/built_in_cases.rs"));

fn main() -> std::process::ExitCode {
    word_ladder_cli::run("ladder", CASES)
}
