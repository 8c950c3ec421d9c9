//! Handouts that are folders, and what Helm and kustomize may be told to do. `docs/tools.md` is the reference.

use super::{Action, FixLine, StepFixes, Task, Variables};
use crate::model::kustomization::is_plain;
use crate::support::error::Result;
use crate::support::text::is_dns_label;
use crate::support::yaml;

/// No other flag is taken: they name servers, programs and files outside the task.
const HELM_SWITCHES: [&str; 8] = [
    "--force-conflicts",
    "--install",
    "--keep-history",
    "--replace",
    "--reset-then-reuse-values",
    "--reset-values",
    "--reuse-values",
    "--take-ownership",
];
const HELM_SETTINGS: [&str; 3] = ["--description", "--set", "--set-string"];
const HELM_FILES: [&str; 2] = ["-f", "--values"];

fn is_within(path: &str, folder: &str) -> bool {
    path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'))
}

impl Task {
    pub(super) fn is_a_folder(&self, name: &str) -> bool {
        is_plain(name) && self.folder.files.keys().any(|path| is_within(path, name))
    }

    pub fn handed_out_folders(&self) -> impl Iterator<Item = &String> {
        self.handouts().iter().filter(|name| self.is_a_folder(name))
    }

    pub fn is_in_a_handed_out_folder(&self, path: &str) -> bool {
        self.handed_out_folders().any(|folder| is_within(path, folder))
    }

    /// The handouts, with each folder's files in its place.
    pub fn handed_out_files(&self) -> impl Iterator<Item = &String> {
        let alone = self.handouts().iter().filter(|name| !self.is_a_folder(name));
        alone.chain(self.folder.files.keys().filter(|path| self.is_in_a_handed_out_folder(path)))
    }

    /// The text of a file that is handed out as it was written, since a chart's template is not YAML.
    pub(super) fn verbatim(&self, path: &str) -> Option<&str> {
        self.folder
            .get(path)
            .filter(|text| self.is_in_a_handed_out_folder(path) && !text.contains("$workload"))
    }

    /// A file as it is handed out, with its workload and its variables written out.
    pub fn text_of(&self, name: &str, variables: &Variables) -> Result<String> {
        if let Some(text) = self.verbatim(name) {
            return variables.in_text(text).map_err(|problem| self.folder.mistake(name, problem));
        }
        let texts =
            self.documents(name)?.into_iter().map(|document| yaml::for_kubectl(&variables.fill(&document)?));
        let texts: Vec<String> = texts
            .collect::<std::result::Result<_, _>>()
            .map_err(|problem| self.folder.mistake(name, problem))?;
        Ok(texts.join("---\n"))
    }

    pub fn uses_helm(&self) -> bool {
        let of_fixes = self.fixes.steps.values().flat_map(StepFixes::lines).filter_map(FixLine::action);
        self.spec.start.iter().chain(of_fixes).any(|action| matches!(action, Action::Helm(_)))
    }

    /// The files of values that the start gives to Helm.
    pub(super) fn start_values(&self) -> impl Iterator<Item = String> {
        let words = self.spec.start.iter().flat_map(Action::helm_words);
        words.filter(|word| self.folder.get(word).is_some())
    }

    /// How the action would reach beyond the task's files, and what to do about that. No consent allows it.
    pub fn tool_problem(&self, action: &Action) -> Option<(String, &'static str)> {
        let outside =
            |path: &str| Some((format!("names `{path}`, which is in no folder of `handouts`"), "Add one."));
        match action {
            Action::Helm(_) => self.helm_problem(&action.helm_words()),
            Action::Kustomize(folder) if !self.is_a_handed_out_folder(folder) => outside(folder),
            Action::Copy { to, .. } if !is_plain(to) || !self.is_in_a_handed_out_folder(to) => outside(to),
            Action::Copy { from, .. } if self.folder.get(from).is_none() => {
                Some((format!("copies `{from}`, which is not a file of the task"), "Add it."))
            }
            _ => None,
        }
    }

    /// Or a folder within one.
    pub fn is_a_handed_out_folder(&self, name: &str) -> bool {
        self.is_a_folder(name) && self.is_in_a_handed_out_folder(&format!("{name}/"))
    }

    fn helm_problem(&self, words: &[String]) -> Option<(String, &'static str)> {
        let (mut words, mut plain) = (words.iter().map(String::as_str), Vec::new());
        while let Some(word) = words.next() {
            let is_allowed = if HELM_FILES.contains(&word) {
                words.next().is_some_and(|path| is_plain(path) && self.folder.get(path).is_some())
            } else if HELM_SETTINGS.contains(&word) {
                words.next().is_some()
            } else if word.starts_with('-') {
                HELM_SWITCHES.contains(&word)
            } else {
                plain.push(word);
                true
            };
            if !is_allowed {
                let advice = "It takes `--set KEY=VALUE`, `-f` with a file of the task, and few other flags.";
                return Some((format!("cannot give Helm `{word}` in this way"), advice));
            }
        }
        let is_known = match plain[..] {
            ["install" | "upgrade", release, chart] => {
                is_dns_label(release) && self.is_a_handed_out_folder(chart)
            }
            ["rollback", release, revision] => is_dns_label(release) && revision.parse::<u32>().is_ok(),
            ["rollback" | "uninstall", release] => is_dns_label(release),
            _ => false,
        };
        let advice = "It can install, upgrade, rollback and uninstall, with a chart that is handed out.";
        (!is_known).then(|| (format!("cannot run `helm {}`", plain.join(" ")), advice))
    }
}

#[cfg(test)]
mod tests {
    use crate::task::{Action, Task};

    fn task() -> Task {
        let spec = "{version: 1, handouts: [chart], permissions: [], start: [], steps: []}";
        Task::of_texts(spec, &[("chart/Chart.yaml", ""), ("charts/Chart.yaml", ""), ("values.yaml", "")])
    }

    #[test]
    fn a_folder_is_handed_out_with_its_own_files() {
        assert_eq!(task().handed_out_files().collect::<Vec<_>>(), ["chart/Chart.yaml"]);
    }

    #[test]
    fn helm_is_told_only_of_the_tasks_files() {
        for (line, is_allowed) in [
            ("upgrade web chart --reuse-values --set a=b -f values.yaml", true),
            ("rollback web 1", true),
            ("uninstall web --keep-history", true),
            ("install web charts", false),
            ("install web chart/..", false),
            ("install web repository/chart", false),
            ("install web chart -f ../values.yaml", false),
            ("install web chart --values=values.yaml", false),
            ("install web chart --set-file a=values.yaml", false),
            ("install web chart --post-renderer mine", false),
            ("install web chart --dependency-update", false),
            ("install web chart -n other", false),
            ("plugin list", false),
            ("install 'web", false),
        ] {
            assert_eq!(task().tool_problem(&Action::Helm(line.to_owned())).is_none(), is_allowed, "{line}");
        }
    }

    #[test]
    fn a_copy_stays_in_a_handed_out_folder() {
        for (to, is_allowed) in [("chart/new.yaml", true), ("chart/../new.yaml", false), ("new.yaml", false)]
        {
            let copy = Action::Copy { from: "values.yaml".to_owned(), to: to.to_owned() };
            assert_eq!(task().tool_problem(&copy).is_none(), is_allowed, "{to}");
        }
    }
}
