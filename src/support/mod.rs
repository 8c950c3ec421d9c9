//! Plumbing that knows nothing of Kubernetes. The pure modules use only `error`, `language`, `text` and `yaml`.

pub mod consent;
pub mod error;
pub mod files;
pub mod home;
pub mod invocation;
pub mod language;
mod messages;
pub mod meter;
pub mod no_delete;
pub mod parallel;
pub mod platform;
pub mod process;
pub mod proxy;
pub mod random;
pub mod secrets;
pub mod signal;
pub mod store;
pub mod terminal;
pub mod text;
pub mod time;
pub mod tls;
pub mod yaml;
