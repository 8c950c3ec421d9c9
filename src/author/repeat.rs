//! The commands with which an author sees for themselves what `task test` has found in a course of scripts.

use std::path::Path;

use crate::support::invocation::course_options;
use crate::task::{FixLine, Namespaces, Task};

/// From the start to the verdict on `step`: after its solution if it `is_solved`, and then after `more`.
pub(super) fn repeat(task: &Task, step: usize, is_solved: bool, more: &[String]) -> Vec<String> {
    if !task.spec.needs.whole_cluster {
        return Vec::new();
    }
    let course = Path::new(&task.folder.location).parent().filter(|own| !own.as_os_str().is_empty());
    let options = course_options(&[course.unwrap_or(".".as_ref()).to_owned()], task.folder.is_trusted);
    let own = |command: &str| format!("k8s-practice {options}{command} {}", task.id);
    let solution = |step: usize| {
        task.fixes_of(step).solution.into_iter().map(|line| match line {
            FixLine::Kubectl(line) => line.text,
            FixLine::Action(action) => format!("{} {}", own("act"), action.as_argument()),
        })
    };
    let mut all = vec![format!("{} && {}", own("start"), own("reset"))];
    for earlier in 0..step {
        all.extend(solution(earlier).chain([own("verify")]));
    }
    all.extend(solution(step).filter(|_| is_solved).chain(more.to_vec()).chain([own("verify")]));
    let namespace = Namespaces::new(&task.id, &task.spec.needs).own;
    all.into_iter().map(|line| line.replace("${namespace}", &namespace).replace("$${", "${")).collect()
}
