//! What every command works with.

use super::Course;
use crate::support::consent::Consent;
use crate::support::home::Home;
use crate::support::meter::Meter;

pub struct Workspace {
    pub home: Home,
    pub course: Course,
    pub meter: Meter,
    /// To the loss of unfinished work.
    pub consent: Consent,
}
