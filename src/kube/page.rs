//! One page of a list, decoded an object at a time.

use std::fmt;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ListMeta;
use serde::Deserializer;
use serde::de::{DeserializeOwned, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// What a list is read into. It may keep less than it is sent.
pub trait Gather: Default {
    type Item: DeserializeOwned;

    fn gather(&mut self, item: Self::Item);

    /// About so many items are still to come.
    fn make_room(&mut self, _more: usize) {}
}

impl<T: DeserializeOwned> Gather for Vec<T> {
    type Item = T;

    fn gather(&mut self, item: T) {
        self.push(item);
    }
}

/// Reading ends with it. Kubernetes' own kinds put it before the items, which then need not be read twice.
pub(super) fn metadata(page: &[u8]) -> serde_json::Result<ListMeta> {
    let mut found = None;
    let rest = serde_json::Deserializer::from_slice(page).deserialize_map(UpToMetadata(&mut found));
    // Once it is found, the reader complains only of what was left unread.
    found.ok_or_else(|| rest.err().unwrap_or_else(|| serde::de::Error::missing_field("metadata")))
}

struct UpToMetadata<'a>(&'a mut Option<ListMeta>);

impl<'de> Visitor<'de> for UpToMetadata<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of Kubernetes objects")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(key) = fields.next_key::<String>()? {
            if key == "metadata" {
                *self.0 = Some(fields.next_value()?);
                break;
            }
            fields.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}

pub(super) fn append(all: &mut impl Gather, page: &[u8]) -> serde_json::Result<()> {
    // Checked here at once, or else it would be for each string.
    let mut reader =
        serde_json::Deserializer::from_str(str::from_utf8(page).map_err(serde::de::Error::custom)?);
    Items(all).deserialize(&mut reader)?;
    reader.end()
}

/// Reads the page, and within it the list of its items.
struct Items<'a, C>(&'a mut C);

impl<'de, C: Gather> DeserializeSeed<'de> for Items<'_, C> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<(), D::Error> {
        reader.deserialize_any(self)
    }
}

impl<'de, C: Gather> Visitor<'de> for Items<'_, C> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of Kubernetes objects")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(key) = fields.next_key::<String>()? {
            if key == "items" {
                fields.next_value_seed(Items(self.0))?;
            } else {
                fields.next_value::<IgnoredAny>()?;
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.0.gather(item);
        }
        Ok(())
    }

    /// Go writes an empty list as `null`.
    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::{append, metadata};

    #[test]
    fn the_token_is_found_on_either_side_of_the_items() {
        for page in [
            r#"{"kind":"PodList","metadata":{"continue":"t"},"items":[{"metadata":{"name":"a"}}]}"#,
            r#"{"apiVersion":"a.io/v1","items":[{"metadata":{},"items":[]}],"metadata":{"continue":"t"}}"#,
            r#"{"items":[{"metadata":{"continue":"not this"},"items":[]}], "metadata": {"continue": "t"}}"#,
        ] {
            assert_eq!(metadata(page.as_bytes()).unwrap().continue_.as_deref(), Some("t"), "{page}");
        }
        assert!(metadata(b"<html>Sign in</html>").is_err());
        assert!(metadata(br#"{"items":[]}"#).is_err());
    }

    #[test]
    fn a_page_that_is_cut_short_is_an_error() {
        let mut all = Vec::<u8>::new();
        for page in [r#"{"items":[1,2]}"#, r#"{"items":null}"#, r#"{"a":[9],"items":[3]}"#] {
            append(&mut all, page.as_bytes()).unwrap();
        }
        assert_eq!(all, [1, 2, 3]);
        assert!(append(&mut all, br#"{"items":[4,5]"#).is_err());
    }
}
