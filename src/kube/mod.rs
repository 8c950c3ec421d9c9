//! The API client.

mod api;
mod catalog;
mod changes;
mod connection;
mod exec;
mod follow;
mod list;
mod live;
mod page;

pub use api::{Api, Refused, failure, is_permission, persistently};
pub use catalog::{Catalog, Resource};
pub use changes::WatchSignal;
pub use connection::{ClusterSettings, LOGIN_LIMIT, UserSettings};
pub use exec::Ran;
pub use follow::ObjectChanges;
pub use list::Listable;
pub use page::Gather;
