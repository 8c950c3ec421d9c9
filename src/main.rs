//! The `k8s-practice` command.

/// With glibc's allocator, threads that pass objects to each other spend their time on its locks.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    k8s_practice::run()
}
