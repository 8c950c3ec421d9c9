//! The images that a task's start names.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{Action, Task};
use crate::support::error::Result;

impl Task {
    /// As they are written, in its manifests and its patches.
    pub fn start_images(&self) -> Result<BTreeSet<String>> {
        let mut images = BTreeSet::new();
        self.start_manifests()?.iter().for_each(|manifest| gather(&manifest.body, false, &mut images));
        for action in &self.spec.start {
            if let Action::Patch(change) = action {
                gather(&change.fields(), false, &mut images);
            }
        }
        Ok(images)
    }
}

/// A key `image` elsewhere, as in a ConfigMap, may name anything.
fn gather(value: &Value, in_containers: bool, images: &mut BTreeSet<String>) {
    images.extend(value["image"].as_str().filter(|_| in_containers).map(str::to_owned));
    match value {
        Value::Object(fields) => {
            for (key, field) in fields {
                gather(field, in_containers || key.to_lowercase().ends_with("containers"), images);
            }
        }
        Value::Array(items) => items.iter().for_each(|item| gather(item, in_containers, images)),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn only_a_containers_image_counts() {
        let (mut images, patched) = (super::BTreeSet::new(), json!({"0": {"image": "b"}}));
        let body = json!({"data": {"image": "logo.png"}, "spec": {"initContainers": [{"image": "a"}], "containers": patched}});
        super::gather(&body, false, &mut images);
        assert_eq!(Vec::from_iter(images), ["a", "b"]);
    }
}
