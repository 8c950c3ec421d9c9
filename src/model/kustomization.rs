//! The files that kustomize would read to build a folder, if it would read and run nothing else.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::support::language::t;
use crate::support::yaml;

/// By their paths.
pub type TextFiles = BTreeMap<String, String>;

pub const FILE_NAMES: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
/// Keys under which no file, address or program can be named.
const SETTINGS: &str = "apiVersion kind metadata namespace namePrefix nameSuffix labels commonLabels commonAnnotations \
                        images replicas generatorOptions sortOptions buildMetadata vars";
/// The same, in a patch, a replacement or a generator.
const INNER_SETTINGS: &str =
    "name namespace behavior literals options type patch target source sourceValue targets";
const MOST_FILES: usize = 200;

/// It is relative, goes only downwards, and reads as neither a flag nor an address.
pub fn is_plain(path: &str) -> bool {
    path.split('/').all(|part| {
        part.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
    })
}

/// Each kustomization is written anew, so that kustomize cannot read it otherwise than it was read here.
pub fn inputs(files: &TextFiles, folder: &str) -> Result<TextFiles, String> {
    let mut gatherer = Gatherer { files, inputs: TextFiles::new() };
    gatherer.folder("", folder).map(|()| gatherer.inputs)
}

struct Gatherer<'a> {
    files: &'a TextFiles,
    inputs: TextFiles,
}

impl Gatherer<'_> {
    fn folder(&mut self, within: &str, name: &str) -> Result<(), String> {
        let folder = &resolved(within, name).ok_or_else(|| absent(name))?;
        let found = FILE_NAMES.iter().find_map(|own| self.files.get_key_value(&format!("{folder}/{own}")));
        let (path, text) = found.filter(|_| self.inputs.len() < MOST_FILES).ok_or_else(|| absent(name))?;
        let body = yaml::as_kubectl(text).map_err(|problem| format!("{path}: {problem}"))?;
        if self.inputs.insert(path.clone(), yaml::for_kubectl(&body)?).is_some() {
            return Ok(());
        }
        for (key, value) in fields(&body) {
            for item in items(value) {
                let name = item.as_str().unwrap_or_default();
                match key.as_str() {
                    "resources" | "bases" | "components" => {
                        self.file(folder, name).or_else(|_| self.folder(folder, name))?;
                    }
                    "patchesStrategicMerge" if name.contains('\n') => {}
                    "patchesStrategicMerge" => self.file(folder, name)?,
                    "patches" | "patchesJson6902" | "replacements" | "configMapGenerator"
                    | "secretGenerator" => {
                        self.entry(folder, item)?;
                    }
                    _ => setting(SETTINGS, key)?,
                }
            }
        }
        Ok(())
    }

    fn entry(&mut self, folder: &str, entry: &Value) -> Result<(), String> {
        for (key, value) in fields(entry) {
            for name in items(value).iter().map(|item| item.as_str().unwrap_or_default()) {
                match key.as_str() {
                    "path" | "env" | "envs" => self.file(folder, name)?,
                    "files" => self.file(folder, name.split_once('=').map_or(name, |(_, path)| path))?,
                    _ => setting(INNER_SETTINGS, key)?,
                }
            }
        }
        Ok(())
    }

    fn file(&mut self, folder: &str, name: &str) -> Result<(), String> {
        // As a mere file, a kustomization would be written without having been read.
        let is_allowed = |path: &String| {
            !FILE_NAMES
                .iter()
                .any(|own| path.rsplit('/').next().is_some_and(|last| last.eq_ignore_ascii_case(own)))
        };
        let found =
            resolved(folder, name).filter(is_allowed).and_then(|path| self.files.get_key_value(&path));
        let (path, text) = found.ok_or_else(|| absent(name))?;
        self.inputs.insert(path.clone(), text.clone());
        Ok(())
    }
}

fn resolved(folder: &str, name: &str) -> Option<String> {
    // kustomize takes these for a repository before it looks for a folder.
    if name.starts_with('/') || name.to_lowercase().starts_with("github.com") {
        return None;
    }
    let mut parts = Vec::new();
    for part in folder.split('/').chain(name.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ if is_plain(part) => parts.push(part),
            _ => return None,
        }
    }
    (!parts.is_empty()).then(|| parts.join("/"))
}

fn setting(known: &str, key: &str) -> Result<(), String> {
    known.split(' ').any(|own| own == key).then_some(()).ok_or_else(|| t!("kustomize-key", key))
}

fn absent(name: &str) -> String {
    t!("kustomize-absent", name)
}

fn fields(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten().filter(|(_, field)| !field.is_null())
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

#[cfg(test)]
mod tests {
    fn inputs(overlay: &str) -> Result<Vec<String>, String> {
        let files = [
            ("app/base/kustomization.yaml", "resources: [web.yaml]"),
            ("app/base/web.yaml", ""),
            ("app/live/kustomization.yaml", overlay),
            ("app/live/patch.yaml", ""),
            ("app/live/github.com/a/kustomization.yaml", "{}"),
        ];
        let files = files.map(|(path, text)| (path.to_owned(), text.to_owned())).into();
        super::inputs(&files, "app/live").map(|found| found.into_keys().collect())
    }

    #[test]
    fn only_what_is_named_is_read_and_a_circle_ends() {
        let base = ["app/base/kustomization.yaml", "app/base/web.yaml", "app/live/kustomization.yaml"];
        assert_eq!(inputs("{resources: [../base, .], namePrefix: a-}").unwrap(), base);
        for key in
            ["patches: [{path: ./patch.yaml}]", "configMapGenerator: [{name: a, files: [b=patch.yaml]}]"]
        {
            assert_eq!(inputs(key).unwrap(), ["app/live/kustomization.yaml", "app/live/patch.yaml"]);
        }
    }

    #[test]
    fn nothing_outside_the_files_can_be_named() {
        for overlay in [
            "resources: [../../../app/base]",
            "resources: [/patch.yaml]",
            "resources: [github.com/a]",
            "resources: ['https://example.invalid/../../patch.yaml']",
            "resources: [../base/kustomization.yaml]",
            "patches: [{Path: patch.yaml}]",
            "patchesStrategicMerge: [other.yaml]",
            "secretGenerator: [{name: a, envs: [other.env]}]",
            "Resources: [../base]",
            "transformers: [patch.yaml]",
            "helmCharts: [{name: a}]",
            "openapi: {path: patch.yaml}",
        ] {
            assert!(inputs(overlay).is_err(), "{overlay}");
        }
    }
}
