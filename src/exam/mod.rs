//! A mock exam: tasks drawn by an exam's weights, a clock, and no verdict before the end.

mod clock;
mod draw;
mod error;
mod finish;
mod late;
mod marking;
mod paper;
mod score;
mod sitting;

pub use clock::{COMMAND as CLOCK_COMMAND, run as run_clock};
pub use draw::ExamRequest;
pub use error::ExamError;
pub use finish::{abandon, finish};
pub use paper::{Exam, ExamTask, Mark, MarkedStep};
pub use score::{Score, Tally};
pub use sitting::{Move, Opened, answer, flag, go, start};
