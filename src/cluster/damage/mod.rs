//! What is wrong with a cluster, apart from the faults that its tasks put there.

mod finding;
mod inspect;
mod judge;
mod objects;
mod parts;
mod probe;
mod restore;
mod scope;
#[cfg(test)]
mod tests;
mod undo;

pub use finding::{Damage, Damaged, Work};
pub(super) use inspect::Extent;
pub use inspect::{Depth, Survey};
pub(super) use inspect::{outlasting_a_start, survey};
pub use parts::silences_the_api;
pub(super) use parts::{broken_database, failed_on_its_database, until_frozen};
pub(super) use restore::{read_addons, restore_addons, restore_nodes, resume_parts, until_untainted};
pub use scope::{Scope, StartedTask};
pub(super) use undo::{undo_in_api, undo_in_parts, wake_controllers};
