//! A Kubernetes release, to the minor version.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Version {
    pub major: u32,
    pub minor: u32,
}

impl Version {
    pub const fn v1(minor: u32) -> Self {
        Self { major: 1, minor }
    }

    /// kubectl supports a server that is one minor version older or newer.
    pub fn is_within_skew_of(self, other: Self) -> bool {
        self.major == other.major && self.minor.abs_diff(other.minor) <= 1
    }
}

/// The newest release whose rules are known.
impl Default for Version {
    fn default() -> Self {
        Self::v1(37)
    }
}

impl FromStr for Version {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut numbers = text.trim().trim_start_matches('v').split(['.', '-', '+']).map(str::parse);
        match (numbers.next(), numbers.next()) {
            (Some(Ok(major)), Some(Ok(minor))) => Ok(Self { major, minor }),
            _ => Err(format!("`{text}` is not a version such as 1.34")),
        }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}

impl TryFrom<String> for Version {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Version> for String {
    fn from(version: Version) -> Self {
        version.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::Version;

    #[test]
    fn vendors_suffixes_are_ignored() {
        for text in ["1.34", "v1.34.3", "v1.34.3-eks-4096722", "v1.34.0+k3s1", "1.34+"] {
            assert_eq!(text.parse(), Ok(Version::v1(34)));
        }
        assert!("latest".parse::<Version>().is_err());
    }
}
