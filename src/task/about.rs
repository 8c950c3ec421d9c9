//! What a learner chooses a task by.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Folder, Needs, SPEC_FILE};

/// For `list`. It changes no verdict.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct About {
    pub difficulty: Option<Difficulty>,
    /// How long a learner will take.
    pub minutes: Option<u16>,
    /// The domains of the CKAD and CKA exams that it trains.
    pub domains: Vec<ExamDomain>,
    /// Where it comes from, if it is somebody else's.
    pub credit: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::IntoStaticStr,
    strum::VariantNames,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ExamDomain {
    CkadEnvironment,
    CkadDesign,
    CkadDeployment,
    CkadNetworking,
    CkadObservability,
    CkaTroubleshooting,
    CkaArchitecture,
    CkaNetworking,
    CkaWorkloads,
    CkaStorage,
}

impl ExamDomain {
    pub const EXAMS: [&str; 2] = ["ckad", "cka"];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        <Self as strum::VariantArray>::VARIANTS.iter().copied()
    }

    /// In percent of its exam, by the CNCF's curricula for 1.35.
    pub fn weight(self) -> u32 {
        match self {
            Self::CkaTroubleshooting => 30,
            Self::CkadEnvironment | Self::CkaArchitecture => 25,
            Self::CkadDesign | Self::CkadDeployment | Self::CkadNetworking | Self::CkaNetworking => 20,
            Self::CkadObservability | Self::CkaWorkloads => 15,
            Self::CkaStorage => 10,
        }
    }

    /// By its own name, or by its exam's.
    pub fn is_called(self, name: &str) -> bool {
        let own: &str = self.into();
        own == name || own.split_once('-').is_some_and(|(exam, _)| exam == name)
    }
}

/// The keys of `task.yaml` that can be told without parsing the task.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Heading {
    pub about: About,
    pub needs: Needs,
}

impl Heading {
    /// Of a task with a mistake in it, nothing is known.
    pub fn of(folder: &Folder) -> Self {
        let Self { about, needs } = folder.versioned(SPEC_FILE).unwrap_or_default();
        Self { about, needs: needs.completed() }
    }
}
