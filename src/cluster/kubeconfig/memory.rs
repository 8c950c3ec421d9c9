//! What a home remembers of the user's kubeconfig, in `contexts.json`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::support::error::Result;
use crate::support::files::{self, Lock};
use crate::support::home::Home;
use crate::support::meter::Meter;
use crate::support::store::{self, Stored};

const FILE: &str = "contexts.json";

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ContextMemory {
    /// Each file that holds our context, and the context that was current in it before.
    pub files: BTreeMap<PathBuf, Option<String>>,
    /// The name of ours.
    #[serde(default)]
    pub context: Option<String>,
    /// All that kubectl merged them with, which another terminal may not know.
    #[serde(default)]
    pub beside: BTreeSet<PathBuf>,
    /// The last start had `--keep-context`.
    #[serde(default)]
    pub keeps_context: bool,
}

impl Stored for ContextMemory {
    const VERSION: u32 = 1;
}

impl ContextMemory {
    pub fn load(home: &Home, meter: &Meter) -> Result<Self> {
        Ok(store::load(&home.join(FILE), meter)?.unwrap_or_default())
    }

    pub fn save(&self, home: &Home) -> Result<()> {
        let path = home.join(FILE);
        if self.files.is_empty() && !self.keeps_context {
            files::remove(&path)
        } else {
            store::save(&path, self)
        }
    }

    fn peek(home: &Home) -> Self {
        store::peek(&home.join(FILE)).unwrap_or_default()
    }
}

/// Whether the user lets a start write to their kubeconfig.
pub fn is_attached(home: &Home) -> bool {
    let memory = ContextMemory::peek(home);
    !memory.files.is_empty() && !memory.keeps_context
}

pub fn keeps_context(home: &Home) -> bool {
    ContextMemory::peek(home).keeps_context
}

/// For the commands that go on from a start.
pub fn remember_choice(home: &Home, keeps_context: bool, _held: &Lock, meter: &Meter) -> Result<()> {
    let memory = ContextMemory::load(home, meter)?;
    if memory.keeps_context == keeps_context {
        Ok(())
    } else {
        ContextMemory { keeps_context, ..memory }.save(home)
    }
}

/// For a copy of a home: the context is the original's.
pub fn disown(home: &Home, meter: &Meter) -> Result<()> {
    ContextMemory {
        keeps_context: ContextMemory::load(home, meter)?.keeps_context,
        ..ContextMemory::default()
    }
    .save(home)
}

/// Of the context that this home has added, if it has.
pub fn attached_name(home: &Home, meter: &Meter) -> Result<Option<String>> {
    let ContextMemory { files, context, .. } = ContextMemory::load(home, meter)?;
    Ok((!files.is_empty()).then(|| context.unwrap_or_else(|| home.name())))
}
