//! The result of `bundle create` and `bundle load`.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::page::{BOLD, PLAIN, row};
use super::{Page, Report};
use crate::cluster::bundle::{BundleContent, BundleManifest};
use crate::support::language::t;

const INDENT: usize = 2;

pub struct Bundled {
    pub file: PathBuf,
    pub manifest: BundleManifest,
    pub is_loaded: bool,
}

impl Bundled {
    fn starts(&self) -> Vec<String> {
        self.manifest.start_flags().iter().map(|flags| format!("k8s-practice start {flags}")).collect()
    }
}

impl Report for Bundled {
    fn text(&self, page: &mut Page) {
        let rows = self.manifest.files.iter().map(|file| {
            let what = match &file.content {
                BundleContent::Program { package, .. } => package.clone(),
                BundleContent::Image { .. } => t!("bundle-image"),
            };
            let (name, size) = (file.content.name(), t!("bundle-size", size = file.size.div_ceil(1_000_000)));
            row(PLAIN, [name.split('@').next().unwrap_or(name), &what, &size])
        });
        page.table(&rows.collect::<Vec<_>>());
        page.blank();
        if self.is_loaded {
            page.paragraph(BOLD, &t!("bundle-loaded"));
            self.starts().iter().for_each(|command| page.command(INDENT, command));
        } else {
            let platform = &self.manifest.platform;
            page.paragraph(BOLD, &t!("bundle-created", path = self.file.display(), platform));
            let name = self.file.file_name().unwrap_or_default().to_string_lossy();
            let name = if name.starts_with('-') { format!("./{name}") } else { name.into_owned() };
            page.command(
                INDENT,
                &format!("k8s-practice bundle load {}", shlex::try_quote(&name).unwrap_or_default()),
            );
        }
    }

    fn json(&self) -> Value {
        json!({"file": self.file.to_string_lossy(), "bundle": self.manifest, "start": self.starts()})
    }
}
