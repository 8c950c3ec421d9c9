//! The forms in which work on a step is handed in.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WorkForm {
    Script,
    /// As `submit` writes it.
    Recorded,
    Manifest,
    Text,
}
