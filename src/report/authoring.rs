//! The results of the `task` commands.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::page::{BAD, BOLD, GOOD, PLAIN, UNSURE};
use super::{Page, Report};
use crate::author::{Claim, ClaimStatus, Proof, TaskProof};
use crate::support::error::Exit;
use crate::support::text::count;
use crate::task::Mistake;

const LABEL_WIDTH: usize = 13;

pub struct Created {
    pub folder: PathBuf,
    pub files: Vec<&'static str>,
}

pub struct Reviewed {
    pub tasks: usize,
    pub mistakes: Vec<Mistake>,
}

impl Report for Created {
    fn text(&self, page: &mut Page) {
        let folder = self.folder.to_string_lossy();
        page.paragraph(
            PLAIN,
            &format!("Made {folder}, with {}. Change it, and after each change:", self.files.join(", ")),
        );
        page.blank();
        for verb in ["check", "test"] {
            page.command(
                2,
                &format!("k8s-practice task {verb} {}", shlex::try_quote(&folder).unwrap_or_default()),
            );
        }
    }

    fn json(&self) -> Value {
        json!({"folder": self.folder.to_string_lossy(), "files": self.files})
    }
}

impl Report for Reviewed {
    fn text(&self, page: &mut Page) {
        for Mistake { file, line, text, problem, suggestion } in &self.mistakes {
            page.labelled(BOLD, &format!("{file}:{}:", line.unwrap_or(1)), 2, problem);
            if let Some(text) = text {
                page.command(4, text.trim());
            }
            if let Some(suggestion) = suggestion {
                page.labelled(PLAIN, "", 2, suggestion);
            }
            page.blank();
        }
        match self.mistakes.len() {
            0 => page.paragraph(GOOD, &format!("No mistake was found in {}.", count(self.tasks, "task"))),
            some => {
                page.paragraph(BAD, &format!("{} in {}.", count(some, "mistake"), count(self.tasks, "task")));
            }
        }
    }

    fn json(&self) -> Value {
        json!({"tasks": self.tasks, "mistakes": self.mistakes})
    }
}

impl Report for Proof {
    fn text(&self, page: &mut Page) {
        let mark = |standing| match standing {
            ClaimStatus::Held => (GOOD, "ok"),
            ClaimStatus::NotChecked => (UNSURE, "not checked"),
            ClaimStatus::Error => (UNSURE, "error"),
            ClaimStatus::Broken => (BAD, "failed"),
        };
        let is_held = |claim: &&Claim| claim.status == ClaimStatus::Held;
        for own @ TaskProof { task, claims, cheats, .. } in &self.tasks {
            let held = claims.iter().filter(is_held).count();
            let worst = own
                .binding()
                .map(|claim| claim.status)
                .filter(|status| held == 0 || *status != ClaimStatus::NotChecked)
                .max();
            let refused = match cheats.len() {
                0 => String::new(),
                all => {
                    format!(", {} of {} refused", cheats.iter().filter(is_held).count(), count(all, "cheat"))
                }
            };
            let (style, label) = mark(worst.unwrap_or(ClaimStatus::NotChecked));
            page.labelled(
                style,
                label,
                LABEL_WIDTH,
                &format!("{task}: {held} of {} held{refused}", count(claims.len(), "claim")),
            );
            for claim in
                claims.iter().chain(cheats).filter(|claim| !is_held(claim) || claim.message.is_some())
            {
                let seed = claim.seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
                let seed = claim.variant.map(|own| format!(", variant {own}")).unwrap_or_default() + &seed;
                let (style, label) = match claim.status {
                    ClaimStatus::Held => (UNSURE, "note"),
                    ClaimStatus::Broken if claim.commands.is_some() && !own.forbids_cheats => {
                        (UNSURE, "warning")
                    }
                    status => mark(status),
                };
                let what = format!(
                    "{}, {}{seed}: {}",
                    claim.step,
                    claim.name,
                    claim.message.as_deref().unwrap_or_default()
                );
                page.labelled(style, &format!("  {label}"), LABEL_WIDTH + 2, &what);
                let own = claim.commands.iter().flatten().filter(|_| claim.repeat.is_empty());
                for command in own.chain(&claim.repeat) {
                    page.command(LABEL_WIDTH + 4, command);
                }
            }
        }
        page.blank();
        let total = format!(
            "{} of {} held.",
            self.claims().filter(is_held).count(),
            count(self.claims().count(), "claim")
        );
        page.paragraph(if self.exit() == Exit::Passed { GOOD } else { BAD }, &total);
        let cheats = self.tasks.iter().flat_map(|own| &own.cheats);
        if let passing @ 1.. = cheats.filter(|cheat| cheat.status == ClaimStatus::Broken).count() {
            let advice = "Refuse each with `guards` in task.yaml or with a check. If the brief allows it, list it \
                          under `cheats.harmless` in fixes.yaml.";
            page.paragraph(BAD, &format!("{} passed. {advice}", count(passing, "cheat")));
        }
        if !self.has_kubelets {
            page.paragraph(
                PLAIN,
                "The nodes were simulated: probes were predicted, and no request was sent.",
            );
        }
    }

    fn json(&self) -> Value {
        let tasks: Value = self
            .tasks
            .iter()
            .map(|own| json!({"task": own.task, "claims": own.claims, "cheats": own.cheats}))
            .collect();
        json!({"passed": self.exit() == Exit::Passed, "simulated": !self.has_kubelets, "tasks": tasks})
    }
}
