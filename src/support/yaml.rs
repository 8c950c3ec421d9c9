//! All reading and writing of YAML.
//!
//! The project's own formats go through `serde_yaml`. What kubectl also reads goes through
//! `serde_saphyr`, which agrees with it on `yes`, `0644` and `<<`, and quotes what would be misread.

use serde::de::DeserializeOwned;
use serde_json::Value;

pub fn typed<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    // Read once without a type, because only then are two equal keys an error in every map.
    serde_yaml::from_str::<serde_yaml::Value>(text).map_err(|error| error.to_string())?;
    serde_yaml::with::singleton_map_recursive::deserialize(serde_yaml::Deserializer::from_str(text))
        .map_err(|error| error.to_string())
}

/// Empty documents are left out.
pub fn documents_as_kubectl(text: &str) -> Result<Vec<Value>, String> {
    let options = serde_saphyr::options! { legacy_octal_numbers: true, with_snippet: false };
    let documents: Vec<Value> =
        serde_saphyr::from_str_multiple_with_options(text, options).map_err(|error| error.to_string())?;
    Ok(documents.into_iter().filter(|document| !document.is_null()).collect())
}

/// `Null` for a file with nothing in it.
pub fn as_kubectl(text: &str) -> Result<Value, String> {
    let mut documents = documents_as_kubectl(text)?;
    if documents.len() > 1 {
        return Err("it holds more than one YAML document".to_owned());
    }
    Ok(documents.pop().unwrap_or_default())
}

pub fn for_kubectl(value: &Value) -> Result<String, String> {
    let options = serde_saphyr::ser_options! { prefer_block_scalars: false, compact_list_indent: true };
    serde_saphyr::to_string_with_options(value, options).map_err(|error| error.to_string())
}
