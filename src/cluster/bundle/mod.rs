//! One file with the programs and images of a cluster, for machines that have no network.

mod archive;
mod create;
mod error;
mod load;
mod manifest;

pub use create::create;
pub use load::load;
pub use manifest::{BundleContent, BundleManifest};
