//! The checks on Services.

pub(super) mod alias;
pub(super) mod backed_by;
pub(super) mod manual;
pub(super) mod members;
pub(super) mod policy;
pub(super) mod ports;
pub(super) mod publication;
pub(super) mod selection;
pub(super) mod shape;
pub(super) mod table;
pub mod traffic;
pub mod trial;
mod way;
pub(super) mod zones;
