//! The real programs that tests run.

use std::path::PathBuf;

use k8s_practice::internal::{Meter, Package, Platform};

/// Into the user's own cache, which the product shares.
pub async fn download(package: Package) -> PathBuf {
    let platform = Platform::CURRENT;
    assert!(
        platform.has_embedded_cluster(),
        "This test needs the embedded cluster, and there is none for {platform}. Run it on Linux on x86-64; \
         `cargo test --lib` runs the tests that need no cluster."
    );
    package.ensure(&Meter::default()).await.unwrap_or_else(|error| panic!("{error}"))
}
