//! The learner's loop, and the progress that it keeps.

mod checkpoint;
mod current;
mod drill;
mod error;
mod help;
mod lookout;
mod overview;
mod position;
mod progress;
pub mod record;
mod register;
mod repair;
mod review;
mod solution;
mod spacing;
mod start;
mod upkeep;
mod verify;
pub mod watch;

pub use drill::undo_drills;
pub use help::{Hint, hint};
pub use lookout::scope;
pub use overview::{ListFilter, Overview, OverviewEntry, Shown, TaskState, list, show};
pub use position::Position;
pub use progress::Progress;
pub use repair::repair;
pub use review::review;
pub use solution::{Solution, act, solution};
pub use start::{Begin, StartRequest, Started, next_task, next_without_real_nodes, reset, start};
pub use upkeep::{Cleaned, bring_up, clean, current_namespace, take_down, tidy};
pub use verify::{Verified, verify};
