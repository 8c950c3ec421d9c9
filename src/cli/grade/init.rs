//! `grade --init`

use crate::grade::{self, Request};
use crate::practice::Session;
use crate::report::{self, Format};
use crate::support::error::{Exit, Result};

#[derive(clap::Args)]
#[group(skip)]
pub struct Init {
    /// Write a skeleton to fill in, with an assignment and a GitHub workflow
    #[arg(long, conflicts_with_all = ["class", "reports"])]
    pub init: bool,
    /// The published Action, for the workflow that --init writes
    #[arg(long, value_name = "OWNER/REPO@REF", value_parser = action, requires = "init")]
    action: Option<String>,
}

impl Init {
    pub fn run(&self, request: &Request, session: &Session, format: Format) -> Result<Exit> {
        report::print(&grade::init(request, self.action.as_deref(), session)?, format, &session.meter)?;
        Ok(Exit::Passed)
    }
}

fn action(text: &str) -> std::result::Result<String, &'static str> {
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || "/@._-".contains(c));
    let has_parts = text.split_once('@').is_some_and(|(name, tag)| name.contains('/') && !tag.is_empty());
    if is_plain && has_parts { Ok(text.to_owned()) } else { Err("write it as OWNER/REPO@REF") }
}
