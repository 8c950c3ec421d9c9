//! What an author starts from: a small task that passes its own test, and the schemas of its files.

use serde_json::{Value, json};

use super::{FIXES_FILE, Fixes, SPEC_FILE, Spec, Syllabus, Variants};

#[derive(Clone, Copy, Debug, Default, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Schema {
    #[default]
    Task,
    Fixes,
    Course,
    Variants,
}

impl Schema {
    pub fn json(self) -> Value {
        json!(match self {
            Self::Task => schemars::schema_for!(Spec),
            Self::Fixes => schemars::schema_for!(Fixes),
            Self::Course => schemars::schema_for!(Syllabus),
            Self::Variants => schemars::schema_for!(Variants),
        })
    }
}

/// By their paths within the task's folder.
pub fn files() -> [(&'static str, String); 6] {
    [
        (SPEC_FILE, include_str!("template/spec.yaml").to_owned()),
        (FIXES_FILE, include_str!("template/fixes.yaml").to_owned()),
        ("en.md", include_str!("template/en.md").to_owned()),
        ("start/all.yaml", include_str!("template/start.yaml").to_owned()),
        (".schema/task.json", format!("{:#}\n", Schema::Task.json())),
        (".schema/fixes.json", format!("{:#}\n", Schema::Fixes.json())),
    ]
}
