//! Points, in whole hundredths, so that sums and the pass mark are exact.

use std::fmt;
use std::iter::Sum;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points(u64);

impl Points {
    pub const fn whole(number: u64) -> Self {
        Self(number * 100)
    }

    pub const fn hundredths(number: u64) -> Self {
        Self(number)
    }

    /// Digits, with at most two more after a point.
    pub fn parse(text: &str) -> Option<Self> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let is_plain = whole.chars().chain(fraction.chars()).all(|c| c.is_ascii_digit());
        if !is_plain || whole.is_empty() || fraction.len() > 2 {
            return None;
        }
        format!("{whole}{fraction:0<2}").parse::<u32>().ok().map(|hundredths| Self(hundredths.into()))
    }

    pub fn times(self, number: u32) -> Self {
        Self(self.0 * u64::from(number))
    }

    pub fn less(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// What is taken off is rounded down.
    pub fn less_percent(self, percent: Self) -> Self {
        self.less(Self(self.0.saturating_mul(percent.0) / (100 * 100)))
    }

    /// The same share of `maximum` as it is of `possible`, to the nearest hundredth.
    pub fn scaled(self, possible: Self, maximum: Self) -> Self {
        let scaled = self.0.saturating_mul(maximum.0).saturating_add(possible.0 / 2).checked_div(possible.0);
        scaled.map_or(maximum, Self).min(maximum)
    }

    /// Rounded down, so that a share under the pass mark is never shown as reaching it.
    pub fn percent_of(self, possible: Self) -> Self {
        self.0.saturating_mul(100 * 100).checked_div(possible.0).map_or(Self::whole(100), Self)
    }

    pub fn json(self) -> Value {
        self.to_string().parse().unwrap_or(json!(0))
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:02}", self.0 / 100, self.0 % 100);
        f.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

#[cfg(test)]
mod tests {
    use super::Points;

    #[test]
    fn tenths_add_up_and_a_share_is_never_rounded_up_to_the_mark() {
        let tenth = Points::parse("0.1").unwrap();
        assert_eq!([tenth; 3].into_iter().sum::<Points>().json().to_string(), "0.3");
        assert_eq!(tenth.times(1000).to_string(), "100");
        assert_eq!(Points::default().to_string(), "0");
        assert_eq!(Points::whole(2).percent_of(Points::whole(3)).to_string(), "66.66");
        assert_eq!(Points::whole(2).scaled(Points::whole(3), Points::whole(10)).to_string(), "6.67");
        assert_eq!(["-1", "1e3", "0.125", "1,5", ""].map(Points::parse), [None; 5]);
    }
}
