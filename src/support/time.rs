//! Waiting that has an end.

use std::time::{Duration, Instant};

const FIRST_PAUSE: Duration = Duration::from_millis(10);
const LONGEST_PAUSE: Duration = Duration::from_millis(200);

/// Pauses that start short, since most waits are, and grow.
pub struct Deadline {
    end: Instant,
    pause: Duration,
}

impl Deadline {
    pub fn after(limit: Duration) -> Self {
        Self { end: Instant::now() + limit, pause: FIRST_PAUSE }
    }

    pub fn has_passed(&self) -> bool {
        Instant::now() >= self.end
    }

    /// False, without pausing, once the time is up.
    pub async fn pause(&mut self) -> bool {
        if self.has_passed() {
            return false;
        }
        tokio::time::sleep(self.pause).await;
        self.pause = LONGEST_PAUSE.min(self.pause * 3 / 2);
        true
    }
}
