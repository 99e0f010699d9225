fn main() -> std::process::ExitCode {
    steersheet::run_command_line()
}
