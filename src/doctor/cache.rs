//! What has been downloaded, and whether it is whole.

use super::{DoctorCheck, DoctorStatus};
use crate::cluster::download::{CacheState, pins};
use crate::support::home::cache_dir;
use crate::support::language::t;

pub(super) fn examine() -> DoctorCheck {
    let check = |status, message| DoctorCheck::new("cache", status, message);
    let path = match cache_dir() {
        Ok(path) => path,
        Err(error) => return check(DoctorStatus::Problem, error.to_string()).mend(t!("cache-move")),
    };
    let states = pins::ALL.map(|package| (package.title, package.state_in(&path)));
    let [whole, damaged] = [CacheState::Whole, CacheState::Damaged].map(|wanted| {
        let titles = states.iter().filter(|(_, state)| *state == wanted).map(|(title, _)| *title);
        titles.collect::<Vec<_>>().join(", ")
    });
    let folder = path.display();
    let mut said = vec![if whole.is_empty() {
        t!("cache-empty", folder)
    } else {
        t!("cache-holds", folder, whole = &whole)
    }];
    said.extend((!damaged.is_empty()).then(|| t!("cache-damaged", damaged = &damaged)));
    let nearest = path.ancestors().find(|path| path.exists()).unwrap_or(&path);
    match tempfile::tempfile_in(nearest) {
        Ok(_) if damaged.is_empty() => check(DoctorStatus::Ok, said.join(" ")),
        Ok(_) => check(DoctorStatus::Warning, said.join(" ")).mend(t!("cache-fetched-again")),
        Err(error) => {
            said.push(t!("cache-read-only", cause = error.kind().to_string()));
            let is_of_use = !whole.is_empty() && damaged.is_empty();
            check(if is_of_use { DoctorStatus::Warning } else { DoctorStatus::Problem }, said.join(" "))
                .mend(t!("cache-move"))
        }
    }
}
