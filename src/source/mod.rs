//! Where data comes from: an API server or saved files, read into snapshots; and folders of tasks.

mod api;
mod catalog;
mod changes;
mod connection;
mod course;
pub mod dump;
mod exec;
mod lean;
mod list;
mod live;
mod page;
mod survey;
mod trim;

pub use api::{Api, failure};
pub use catalog::{Catalog, Resource};
pub use changes::Change;
pub use connection::NO_PROXY;
pub use course::Course;
pub use list::Listed;
