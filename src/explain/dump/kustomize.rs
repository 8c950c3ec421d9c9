//! Which files a kustomization builds from, and what in its build could change a verdict. Nothing is run or fetched.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use lazy_regex::regex_is_match;
use serde_json::Value;

use super::outline::labels_in;
use super::overlay::Overlay;
use super::remark::{FileCode, FileFinding, Place, Remarks, rendering};
pub(super) use crate::model::kustomization::FILE_NAMES;
use crate::support::files::read_input;
use crate::support::language::t;
use crate::support::yaml;

const LARGEST_MIB: u64 = 8;
/// Of the kustomizations in one build. Only a circle or a blow-up comes near it.
const MOST_STEPS: usize = 500;

/// What the steps that are not modelled may change.
#[derive(Clone, Copy, Default)]
pub(super) struct Doubt {
    pub labels: bool,
    pub ports: bool,
    pub policies: bool,
}

impl Doubt {
    pub const ALL: Self = Self { labels: true, ports: true, policies: true };

    fn of(patch: &str) -> Self {
        Self {
            labels: regex_is_match!(r"(?i)selector|template\b[\s\S]*labels|kind: Pod\b|externalName", patch),
            ports: regex_is_match!(
                r"(?i)\bports?\b|(target|container|_)port|\b(rules|serviceName|clusterIP)\b",
                patch
            ),
            policies: regex_is_match!(r"\b(NetworkPolicy|ingress|policyTypes)\b", patch),
        }
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            labels: self.labels || other.labels,
            ports: self.ports || other.ports,
            policies: self.policies || other.policies,
        }
    }
}

/// Of a kustomization that no other one uses.
#[derive(Default)]
pub(super) struct Build {
    pub file: PathBuf,
    pub command: Option<String>,
    /// By their numbers among the files.
    pub resources: Vec<(usize, Overlay)>,
    pub patches: BTreeSet<usize>,
    /// It has steps that are not modelled, whether or not they matter.
    pub is_partial: bool,
    pub doubt: Doubt,
    /// From patches of one Service, by its name.
    pub doubts: HashMap<String, Doubt>,
    steps: usize,
}

struct Repository<'a> {
    /// By their real paths.
    files: HashMap<PathBuf, usize>,
    kustomizations: BTreeMap<PathBuf, (&'a Path, Value)>,
}

/// Only `files` and `kustomizations` are read, so what lies outside of them is a doubt.
pub(super) fn builds<'a>(
    kustomizations: &[PathBuf],
    files: impl Iterator<Item = &'a Path>,
    remarks: &mut Remarks,
) -> Vec<Build> {
    if kustomizations.is_empty() {
        return Vec::new();
    }
    let numbered = files.enumerate().filter_map(|(number, path)| Some((path.canonicalize().ok()?, number)));
    let mut repository = Repository { files: numbered.collect(), kustomizations: BTreeMap::new() };
    for path in kustomizations {
        let body = text_of(path).and_then(|text| yaml::documents_as_applied(&text));
        match (body, path.parent().and_then(|folder| folder.canonicalize().ok())) {
            (Ok(mut all), Some(folder)) => {
                repository.kustomizations.insert(folder, (path, all.pop().unwrap_or_default()));
            }
            _ => remarks.findings.push(FileFinding::error(
                FileCode::InvalidDocument,
                Place::of(path),
                t!("files-bad-kustomization"),
            )),
        }
    }
    let all = &repository.kustomizations;
    let used: BTreeSet<PathBuf> = all
        .iter()
        .flat_map(|(folder, (_, body))| {
            let named = listed(body, &["resources", "bases", "components"]).filter_map(Value::as_str);
            named.filter_map(|name| folder.join(name).canonicalize().ok())
        })
        .collect();
    let build = |(folder, (path, body)): (&PathBuf, &(&Path, Value))| {
        let mut build = Build { file: path.to_path_buf(), ..Build::default() };
        if body["kind"] == "Component" {
            build.doubt_all();
        } else {
            build.command = path.parent().and_then(|folder| rendering("kubectl kustomize", folder));
        }
        let mut resources = Vec::new();
        repository.gather(folder, body, &mut resources, &mut build);
        Build { resources, ..build }
    };
    all.iter().filter(|(folder, _)| !used.contains(*folder)).map(build).collect()
}

fn text_of(path: &Path) -> Result<String, String> {
    read_input(path, LARGEST_MIB).map(|bytes| encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn listed<'a>(body: &'a Value, keys: &'a [&str]) -> impl Iterator<Item = &'a Value> {
    keys.iter().filter_map(|key| body[key].as_array()).flatten()
}

impl Build {
    pub fn doubt_all(&mut self) {
        (self.doubt, self.is_partial) = (Doubt::ALL, true);
    }

    fn patch(&mut self, text: &str, target: &Value) {
        self.is_partial = true;
        let Ok(documents) = yaml::documents_as_applied(text) else { return self.doubt_all() };
        for document in documents {
            let (kind, name) = if target.is_null() {
                (&document["kind"], &document["metadata"]["name"])
            } else {
                (&target["kind"], &target["name"])
            };
            let mut doubt = Doubt::of(&yaml::for_kubectl(&document).unwrap_or_default());
            // A transformer may name a file of its own.
            if document["kind"]
                .as_str()
                .is_some_and(|kind| regex_is_match!("^(Patch|Replacement).*Transformer$", kind))
            {
                doubt = Doubt::ALL;
            }
            let slot = match name.as_str().filter(|name| kind == "Service" && !name.contains(['*', '|', '.']))
            {
                Some(name) => self.doubts.entry(name.to_owned()).or_default(),
                None => &mut self.doubt,
            };
            *slot = slot.or(doubt);
        }
    }
}

impl Repository<'_> {
    /// A component works on what has been gathered so far, and a base only on its own.
    fn gather(&self, folder: &Path, body: &Value, resources: &mut Vec<(usize, Overlay)>, build: &mut Build) {
        build.steps += 1;
        for name in listed(body, &["resources", "bases", "components"]).filter_map(Value::as_str) {
            let path = folder.join(name).canonicalize().unwrap_or_default();
            match (self.files.get(&path), self.kustomizations.get(&path).filter(|_| build.steps < MOST_STEPS))
            {
                (Some(file), _) => resources.push((*file, Overlay::default())),
                (_, Some((_, inner))) if inner["kind"] == "Component" => {
                    self.gather(&path, inner, resources, build);
                }
                (_, Some((_, inner))) => {
                    let mut own = Vec::new();
                    self.gather(&path, inner, &mut own, build);
                    resources.append(&mut own);
                }
                _ => build.doubt_all(),
            }
        }
        for patch in listed(body, &["patches", "patchesStrategicMerge", "patchesJson6902", "transformers"]) {
            let given =
                patch.as_str().or(patch["path"].as_str()).or(patch["patch"].as_str()).unwrap_or_default();
            let path = folder.join(given).canonicalize().unwrap_or_default();
            match self.files.get(&path).map(|file| (file, text_of(&path))) {
                Some((file, Ok(text))) => {
                    build.patches.insert(*file);
                    build.patch(&text, &patch["target"]);
                }
                None if given.contains(':') => build.patch(given, &patch["target"]),
                _ => build.doubt_all(),
            }
        }
        if listed(body, &["replacements", "vars", "helmCharts", "generators"]).next().is_some() {
            build.doubt_all();
        }
        build.is_partial |= listed(body, &["replicas"]).next().is_some();
        let own = Overlay { may_scale: build.is_partial, ..overlay_of(body) };
        for (_, overlay) in resources {
            overlay.put_under(&own);
        }
    }
}

fn overlay_of(body: &Value) -> Overlay {
    let mut overlay =
        Overlay { namespace: body["namespace"].as_str().map(str::to_owned), ..Overlay::default() };
    let everywhere = listed(body, &["labels"]).filter(|set| set["includeSelectors"] == true);
    for pairs in everywhere.map(|set| &set["pairs"]).chain([&body["commonLabels"]]) {
        overlay.selectors.extend(labels_in(pairs));
    }
    for set in listed(body, &["labels"]).filter(|set| set["includeTemplates"] == true) {
        overlay.pods.extend(labels_in(&set["pairs"]));
    }
    overlay.pods.extend(overlay.selectors.clone());
    overlay
}
