//! All reading and writing of YAML.
//!
//! The project's own formats go through `serde_yaml`. What kubectl also reads goes through
//! `serde_saphyr`, which agrees with it on `yes`, `0644` and `<<`, and quotes what would be misread.

use super::language::t;
use serde::de::{DeserializeOwned, DeserializeSeed};
use serde_json::Value;
use serde_saphyr::DuplicateKeyPolicy;

pub fn version(text: &str) -> Result<u64, String> {
    version_if_any(text)?.ok_or_else(|| "missing field `version`".to_owned())
}

pub fn version_if_any(text: &str) -> Result<Option<u64>, String> {
    // Only when read without a type are two equal keys an error in every map.
    let whole = untyped(text)?;
    let number = |version: &serde_yaml::Value| {
        version.as_u64().ok_or_else(|| "`version` is not a whole number".to_owned())
    };
    whole.get("version").map(number).transpose()
}

/// One of the project's own formats, whatever its shape.
pub fn untyped(text: &str) -> Result<serde_yaml::Value, String> {
    serde_yaml::from_str(text).map_err(|error| error.to_string())
}

/// For a text whose [`version`] has been read, which has also refused equal keys.
pub fn typed_after_version<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_yaml::with::singleton_map_recursive::deserialize(serde_yaml::Deserializer::from_str(text))
        .map_err(|error| error.to_string())
}

/// Empty documents are left out.
pub fn documents_as_kubectl(text: &str) -> Result<Vec<Value>, String> {
    documents(text, DuplicateKeyPolicy::Error, ToString::to_string)
}

/// As [`documents_as_kubectl`], and of two equal keys the last counts.
pub fn documents_as_applied(text: &str) -> Result<Vec<Value>, String> {
    documents(text, DuplicateKeyPolicy::LastWins, ToString::to_string)
}

fn documents(
    text: &str,
    equal_keys: DuplicateKeyPolicy,
    say: fn(&serde_saphyr::Error) -> String,
) -> Result<Vec<Value>, String> {
    let options = serde_saphyr::options! { legacy_octal_numbers: true, with_snippet: false, duplicate_keys: equal_keys };
    let documents: Vec<Value> =
        serde_saphyr::from_str_multiple_with_options(text, options).map_err(|error| say(&error))?;
    Ok(documents.into_iter().filter(|document| !document.is_null()).collect())
}

/// `Null` for a file with nothing in it. An error gives only the place, since the parser's words may quote a secret.
pub fn as_kubectl(text: &str) -> Result<Value, String> {
    let place = |error: &serde_saphyr::Error| {
        let at =
            |place: serde_saphyr::Location| t!("yaml-place", line = place.line(), column = place.column());
        error.location().map_or_else(|| t!("yaml-no-place"), at)
    };
    let mut documents = documents(text, DuplicateKeyPolicy::Error, place)?;
    if documents.len() > 1 {
        return Err(t!("yaml-many-documents"));
    }
    Ok(documents.pop().unwrap_or_default())
}

/// What kubectl makes of a text that [`as_kubectl`] may refuse: its first document, and the last of two equal keys.
pub fn first_as_kubectl(text: &str) -> Option<Value> {
    documents_as_applied(text).ok()?.into_iter().next()
}

pub const DEEPEST: usize = 100;
const MOST_ALIASED_NODES: usize = 1_000_000;
/// So that many small documents cannot take longer than one large one.
const ALIASED_NODES_PER_BYTE: usize = 20;

pub struct YamlError {
    /// Within the text that was read, from 1.
    pub line: usize,
    pub problem: String,
}

/// Hands one document of any size to `seed` as it is read. Of two equal keys the last counts, as for kubectl.
pub fn stream_as_kubectl<T, S: for<'de> DeserializeSeed<'de, Value = T>>(
    text: &str,
    seed: S,
) -> Result<T, YamlError> {
    let aliased = text.len().saturating_mul(ALIASED_NODES_PER_BYTE).clamp(1000, MOST_ALIASED_NODES);
    let options = serde_saphyr::options! {
        legacy_octal_numbers: true,
        with_snippet: false,
        duplicate_keys: DuplicateKeyPolicy::LastWins,
        alias_limits: serde_saphyr::alias_limits! { max_total_replayed_events: aliased },
        budget: serde_saphyr::budget! {
            max_depth: DEEPEST,
            max_events: usize::MAX,
            max_nodes: usize::MAX,
            max_total_scalar_bytes: text.len().saturating_mul(2).max(1 << 26),
            enforce_alias_anchor_ratio: false,
        },
    };
    serde_saphyr::with_deserializer_from_str_with_options(text, options, |reader| seed.deserialize(reader))
        .map_err(|error| {
            let said = error.to_string();
            let problem = if ["replay", "budget", "recursion limit"].iter().any(|word| said.contains(word)) {
                t!("yaml-too-deep", depth = DEEPEST, nodes = aliased)
            } else {
                said.split(" at line ").next().unwrap_or_default().to_owned()
            };
            YamlError {
                line: error.location().and_then(|place| place.line().try_into().ok()).unwrap_or(1),
                problem,
            }
        })
}

pub fn for_kubectl(value: &Value) -> Result<String, String> {
    let options = serde_saphyr::ser_options! { prefer_block_scalars: false, compact_list_indent: true };
    serde_saphyr::to_string_with_options(value, options).map_err(|error| error.to_string())
}
