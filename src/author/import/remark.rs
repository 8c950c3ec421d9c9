//! What an import could not carry over, and why.

use serde::Serialize;

/// In the order of the report: what costs a whole task comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Loss {
    Unparsed,
    NoSetUp,
    AlreadyOurs,
    Missing,
    Link,
    NotText,
    TooLarge,
    Unreadable,
    NoVerifier,
    NeverFails,
    OnlyPrints,
    VerifierWrites,
    OwnKubeconfig,
    Interactive,
    Foreground,
    NoBrief,
    NoSolution,
    SolutionEdits,
    SolutionHasGaps,
    SolutionIsNoScript,
    SolutionGoesOutside,
    SolutionComesLate,
    SolutionIsUndone,
    CleanUp,
}

impl Loss {
    pub fn why(self) -> &'static str {
        match self {
            Self::Unparsed => {
                "Not imported: its description is not valid JSON or YAML. Mend it and import again."
            }
            Self::NoSetUp => "Not imported: its set-up script cannot be read. Add it and import again.",
            Self::AlreadyOurs => "Not imported: it is a task of k8s-practice already. Copy its folder.",
            Self::Missing => {
                "A file that the task names is missing, or outside the course. Add it to the task."
            }
            Self::Link => "A link is not followed. Copy what it points to, if the task needs it.",
            Self::NotText => "A file that is not text is left out.",
            Self::TooLarge => "A file over 1 MiB is left out.",
            Self::Unreadable => "A file or folder could not be read. Check its permissions and its name.",
            Self::NoVerifier => "A step has no verifier, so it is not checked.",
            Self::NeverFails => "A verifier can never fail, so its step is not checked. Let it exit with 1.",
            Self::OnlyPrints => {
                "A verifier reports failure only in words, so `failsIfPrints` looks for them."
            }
            Self::VerifierWrites => {
                "A verifier changes the cluster, so a second verdict may differ from the first."
            }
            Self::OwnKubeconfig => "A verifier passes --kubeconfig or --context, which are ignored.",
            Self::Interactive => {
                "A set-up asks for input or starts a shell, and gets no terminal. Take that out."
            }
            Self::Foreground => {
                "A foreground script that only waits, or calls the platform's launcher, is left out."
            }
            Self::NoBrief => "No text was found for a step. Write it in en.md.",
            Self::NoSolution => {
                "No solution that changes anything was found, so `task test` has none to try."
            }
            Self::SolutionEdits => "A solution needs an editor, so it is only a hint.",
            Self::SolutionHasGaps => {
                "A solution has placeholders, or uses a file that it lacks, so it is only a hint."
            }
            Self::SolutionIsNoScript => {
                "A solution has lines that are not known commands, so it is only a hint."
            }
            Self::SolutionGoesOutside => {
                "A solution needs a download, a node's shell or a container engine, so it is only a hint."
            }
            Self::SolutionComesLate => "A solution builds on one that cannot be run, so it is only a hint.",
            Self::SolutionIsUndone => {
                "A verifier applies the starting files over the solution, so that is only a hint."
            }
            Self::CleanUp => "Clean-up scripts are not run, since `reset` puts the whole cluster back.",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Remark {
    pub loss: Loss,
    /// A path in the course, with a line if there is one.
    pub place: String,
}

impl Loss {
    pub(super) fn at(self, place: impl Into<String>) -> Remark {
        let place: String = place.into();
        Remark { loss: self, place: if place.is_empty() { ".".to_owned() } else { place } }
    }
}
