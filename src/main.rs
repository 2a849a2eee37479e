fn main() -> std::process::ExitCode {
    mazewave::cli::main()
}
