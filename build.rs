fn main() {
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        println!(
            "cargo::error=On Windows, k8s-practice runs in WSL 2: run `wsl --install`, and build it there."
        );
    }
    // The tasks and the messages are compiled in, and Cargo cannot see that by itself.
    println!("cargo::rerun-if-changed=tasks");
    println!("cargo::rerun-if-changed=locales");
}
