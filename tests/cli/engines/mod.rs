//! Engines that fail, registries that refuse, and the way of an image into kind's nodes.

mod broken;
pub mod images;
mod registry;
