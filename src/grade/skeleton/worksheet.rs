//! What a learner reads and fills in. None of it names a step by its id, which may tell the fix.

use std::fmt::Write;
use std::path::Path;

use super::Files;
use crate::engine;
use crate::grade::assignment::Assignment;
use crate::grade::handin::{StepPiece, Work, stem};
use crate::grade::handouts::handouts;
use crate::grade::plan::AssignedTask;
use crate::support::invocation;
use crate::task::{Namespaces, Task, Values, Variables};

pub(super) struct Worksheets<'a> {
    pub rules: &'a Assignment,
    /// With which a command that is run in the learners' folder finds its tasks.
    pub options: String,
}

impl Worksheets<'_> {
    pub fn readme(&self, tasks: &[AssignedTask]) -> String {
        let starts: Vec<String> = tasks.iter().map(|one| self.start(&one.task)).collect();
        let text = format!(
            "# {title}

Run every command in this folder. Start each task, solve it with kubectl, and verify it until it says that it is solved:

```sh
{starts}
k8s-practice verify
```

Then write your hand-in, and upload the zip that this makes:

```sh
k8s-practice submit
```

It records what you changed and answered, and grades that once. The pass mark is {mark}%.

## Writing the files yourself

You need not, but each task's `README.md` says how. Check them with this, adding `--cluster embedded` if you have
neither Docker nor Podman:

```sh
k8s-practice grade .
```

That is a self-check, and so is the workflow in `.github`. Your grade comes from your instructor's copy of the assignment.
",
            title = self.rules.title.replace('<', "&lt;"),
            starts = starts.join("\n"),
            mark = self.rules.pass_mark,
        );
        invocation::with_options(&text, &self.options)
    }

    /// A step that `folder` has work for gets no file to fill in.
    pub fn task_files(&self, assigned: &AssignedTask, folder: &Path) -> Files {
        let (task, asks) = (&assigned.task, assigned.asks());
        let handed_in = Work::read(folder).unwrap_or_default().pieces(&asks, true);
        let mut files = Files::new();
        let mut readme = format!(
            "# {}

The short way, in the folder above this one: start the task, solve and verify each step, and submit.

```sh
{}
k8s-practice verify
k8s-practice submit
```

Or fill in the file that each step names. It is graded on a new cluster, where addresses and generated names, such as a
pod's, differ from those that you saw. So have a script look them up, and do not write them down.
",
            task.prose.title,
            self.start(task)
        );
        for (index, step) in task.spec.steps.iter().enumerate() {
            let (number, worth) = (index + 1, assigned.weight.times(step.points));
            let (name, text) = self.blank(&stem(&asks, index), asks[index], number);
            let _ =
                write!(readme, "\n## Step {number}: `{name}` (points: {worth})\n\n{}\n", brief(task, index));
            if matches!(handed_in.get(index), Some(StepPiece::Missing(_))) {
                files.push((name, text));
            }
        }
        files.push(("README.md".to_owned(), invocation::with_options(&readme, &self.options)));
        files.extend(handouts(task));
        files
    }

    fn start(&self, task: &Task) -> String {
        if self.rules.variants && (task.has_variants() || task.deal.is_some()) {
            return format!(
                "k8s-practice start {} --variant 'YOUR NAME'  # its names then differ from those below",
                task.id
            );
        }
        let seed = task.deal.as_ref().map(|_| format!(" --seed {}", self.rules.seed));
        format!("k8s-practice start {}{}", task.id, seed.unwrap_or_default())
    }

    /// The name and the text of a step's file. It has only comments, so it counts as missing.
    fn blank(&self, stem: &str, asks: bool, number: usize) -> (String, String) {
        let (extension, advice) = match (asks, self.rules.manifests_only) {
            (true, true) => ("txt", "write the answer below.".to_owned()),
            (true, false) => ("txt", format!("write the answer below, or print it from {stem}.sh.")),
            (false, true) => ("yaml", "write the objects below, as for kubectl apply.".to_owned()),
            (false, false) => {
                ("sh", format!("write kubectl commands below, or put manifests into {stem}.yaml."))
            }
        };
        let shebang = if extension == "sh" { "#!/usr/bin/env bash\n" } else { "" };
        let text = format!(
            "{shebang}# Step {number}. If you use `submit`, as README.md shows, leave this file as it is.\n\
             # Otherwise, {advice}\n\
             # Addresses and generated names differ in each run, so one that you copy here will be wrong.\n"
        );
        (format!("{stem}.{extension}"), text)
    }
}

fn brief(task: &Task, step: usize) -> String {
    let text = crate::task::without_comments(&engine::brief(
        task,
        step,
        &Namespaces::new(&task.id, &task.spec.needs),
        Values::new(),
    ));
    if !Variables::needs_cluster(&text) {
        return text;
    }
    text + "\n\nA name written as `${...}` differs from run to run. A script finds this text, with the real name, in the file `$BRIEF`."
}
