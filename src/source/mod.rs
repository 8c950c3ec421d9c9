//! Where data comes from: an API server, read into snapshots, and folders of tasks.

mod api;
mod catalog;
mod course;
mod exec;
mod live;

pub use api::{Api, failure};
pub use catalog::{Catalog, Resource};
pub use course::Course;
