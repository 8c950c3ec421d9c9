//! `list [--topic TOPIC] [--domain DOMAIN]`

use clap::builder::PossibleValuesParser;
use strum::VariantNames;

use crate::engine::Workspace;
use crate::learner::{self, ListFilter};
use crate::report::{self, Format};
use crate::support::error::{Exit, Result};
use crate::task::ExamDomain;

#[derive(clap::Args)]
pub struct ListArgs {
    /// Only the tasks of this topic, as the headings name it; can be repeated
    #[arg(long = "topic", value_name = "TOPIC")]
    topics: Vec<String>,
    /// Only the tasks for this exam, or for one of its domains; can be repeated
    #[arg(long = "domain", value_name = "DOMAIN", ignore_case = true, value_parser = domains())]
    domains: Vec<String>,
}

fn domains() -> PossibleValuesParser {
    PossibleValuesParser::new(ExamDomain::EXAMS.iter().chain(ExamDomain::VARIANTS))
}

impl ListArgs {
    pub fn run(self, workspace: &Workspace, format: Format) -> Result<Exit> {
        let domains = self.domains.iter().map(|name| name.to_lowercase()).collect();
        let overview = learner::list(workspace, &ListFilter { topics: self.topics, domains })?;
        report::print(&overview, format, &workspace.meter).map(|()| Exit::Passed)
    }
}
