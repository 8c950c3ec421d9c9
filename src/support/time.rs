//! Waiting that has an end.

use std::time::{Duration, Instant};

const FIRST_PAUSE: Duration = Duration::from_millis(10);
const LONGEST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_REST: Duration = Duration::from_secs(1);

/// Pauses that start short, since most waits are, and grow.
pub struct Deadline {
    end: Instant,
    pause: Duration,
    woke: Option<Instant>,
}

impl Deadline {
    pub fn after(limit: Duration) -> Self {
        Self { end: Instant::now() + limit, pause: FIRST_PAUSE, woke: None }
    }

    pub fn has_passed(&self) -> bool {
        Instant::now() >= self.end
    }

    /// False, without pausing, once the time is up.
    pub async fn pause(&mut self) -> bool {
        if self.has_passed() {
            return false;
        }
        // Where each look is slow the machine is busy, and looking without a rest would keep it so.
        let times = if self.pause == LONGEST_PAUSE { 3 } else { 1 };
        let rest = self.woke.map(|woke| LONGEST_REST.min(woke.elapsed() * times));
        tokio::time::sleep(self.pause.max(rest.unwrap_or_default())).await;
        self.woke = Some(Instant::now());
        self.pause = LONGEST_PAUSE.min(self.pause * 3 / 2);
        true
    }
}
