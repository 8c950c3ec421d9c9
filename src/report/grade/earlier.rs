//! What is found in a file that a report is about to replace.

use crate::grade::Grades;

pub enum Earlier {
    Grades(Grades),
    /// A report of this form whose grades cannot be read back.
    Opaque,
    Foreign,
}
