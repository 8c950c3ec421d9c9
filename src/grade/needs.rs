//! What a hand-in shows of where and how it was practised. It is graded to match, so its text is never rewritten.

use super::handin::{StepPiece, Work, WorkForm};
use super::replay;
use crate::support::text::is_dns_label;
use crate::task::{Task, names_a_node_port};

const INSIDE_PODS: [&str; 6] = ["exec", "cp", "attach", "debug", "port-forward", "run"];

#[derive(Debug)]
pub struct SubmissionNeeds {
    /// The task's id, with the learner's prefix if they had one.
    pub namespace: Option<String>,
    pub seed: Option<u64>,
    /// Of each record.
    pub variants: Vec<Option<u64>>,
    pub enters_pods: bool,
    pub names_a_node_port: bool,
}

impl SubmissionNeeds {
    pub fn of(work: &Work, pieces: &[StepPiece], task: &Task) -> Self {
        let of_form = |wanted: WorkForm| {
            pieces.iter().filter_map(move |piece| match piece {
                StepPiece::File { name, form } if *form == wanted => Some(work.text(name)),
                _ => None,
            })
        };
        let text = work.files.keys().map(|name| work.substance(name)).collect::<Vec<_>>().join("\n");
        let answers = of_form(WorkForm::Text).collect::<Vec<_>>().join("\n");
        let other = task.spec.needs.other_namespace.as_deref();
        let find = |text: &str, fits: &dyn Fn(&str, &str) -> bool| namespace(text, &task.id, other, fits);
        Self {
            namespace: find(&text, &is_as_a_namespace)
                .or_else(|| find(&text, &is_assigned))
                .or_else(|| find(&answers, &|before, _| !before.contains('#'))),
            seed: of_form(WorkForm::Recorded).find_map(|record| replay::draw(&record)),
            variants: of_form(WorkForm::Recorded)
                .filter_map(|record| replay::file::read(&record).ok())
                .map(|own| own.variant)
                .collect(),
            enters_pods: of_form(WorkForm::Script).next().is_some()
                && text.split(|c: char| !is_of_a_name(c)).any(|word| INSIDE_PODS.contains(&word)),
            names_a_node_port: names_a_node_port(&text),
        }
    }
}

fn is_of_a_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '-'
}

fn is_as_a_namespace(before: &str, after: &str) -> bool {
    let key = before.trim_end_matches([' ', '\t', '=', ':', '"', '\'', '\\']);
    key.ends_with(" -n") || key.ends_with("namespace") || after.starts_with(".svc")
}

/// As in `NS=...`, or in `NAME.NAMESPACE`; not as a file's name.
fn is_assigned(before: &str, after: &str) -> bool {
    before.trim_end_matches(['"', '\'']).ends_with(['=', '.']) && !after.starts_with(['.', '/'])
}

/// The first name of the task's namespace whose line, before and after it, `fits`. The second namespace stands for the first.
fn namespace(text: &str, id: &str, other: Option<&str>, fits: &dyn Fn(&str, &str) -> bool) -> Option<String> {
    let suffix = other.map(|other| format!("-{other}")).unwrap_or_default();
    let in_line = |line: &str| {
        line.match_indices(id).find_map(|(at, _)| {
            let mut start = line[..at].trim_end_matches(is_of_a_name).len();
            // `-nNAME` is kubectl's flag, with its value attached.
            start += if line[start..at].starts_with("-n") { 2 } else { 0 };
            let (name, rest) = (&line[start..at + id.len()], &line[at + id.len()..]);
            let after = rest.strip_prefix(&suffix).unwrap_or(rest);
            let is_whole = (start == at || line[..at].ends_with('-')) && !after.starts_with(is_of_a_name);
            (is_whole && is_dns_label(&format!("{name}{suffix}")) && fits(&line[..start], after))
                .then(|| name.to_owned())
        })
    };
    // A line of any length would be searched again for each match.
    text.lines().filter(|line| line.len() < 4096).find_map(in_line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_namespace_is_known_by_its_place() {
        for (text, found) in [
            ("kubectl -n web get svc", Some("web")),
            ("kubectl get svc my-web -nann-web", Some("ann-web")),
            ("kubectl get svc --namespace=ann-web-shop", Some("ann-web")),
            (r#"{"name": "my-web", "namespace": "bob-web"}"#, Some("bob-web")),
            ("externalName: my-web.ann-web-shop.svc.cluster.local", Some("ann-web")),
            ("NS='ann-web'", Some("ann-web")),
            ("kubectl apply -f my-web.yaml --filename=web.yaml", None),
            ("kubectl -n cobweb get svc -n webs -n kube-system", None),
        ] {
            let find = |fits: &dyn Fn(&str, &str) -> bool| namespace(text, "web", Some("shop"), fits);
            assert_eq!(find(&is_as_a_namespace).or_else(|| find(&is_assigned)).as_deref(), found, "{text}");
        }
    }
}
