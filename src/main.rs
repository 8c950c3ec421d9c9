//! The `k8s-practice` command.

fn main() -> std::process::ExitCode {
    k8s_practice::run()
}
