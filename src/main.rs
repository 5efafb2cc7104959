fn main() -> std::process::ExitCode {
    mcp_memory::cli::main()
}
