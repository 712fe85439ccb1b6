fn main() -> std::process::ExitCode {
    word_ladder::internal::run_command_line()
}
