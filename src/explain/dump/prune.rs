//! Reads a part of an object, passing over the bulk that no diagnosis looks at.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use crate::explain::neighbours::numbers_in;

/// They make up about half of a pod.
fn is_unread(key: &str) -> bool {
    matches!(
        key,
        "managedFields"
            | "volumes"
            | "volumeMounts"
            | "tolerations"
            | "affinity"
            | "securityContext"
            | "resources"
            | "image"
            | "images"
            | "imageID"
            | "imagePullPolicy"
            | "containerID"
            | "lastProbeTime"
            | "hostIPs"
            | "terminationMessagePath"
            | "terminationMessagePolicy"
    )
}

/// Below these, the keys are the user's own.
fn is_free_form(key: &str) -> bool {
    matches!(key, "labels" | "annotations" | "selector" | "nodeSelector" | "matchLabels")
}

/// A chart's unset value leaves `key:`, which the API server decodes as an empty string.
fn nulls_as_empty(mut map: Value) -> Value {
    let values = map.as_object_mut().into_iter().flat_map(Map::values_mut);
    values.filter(|value| value.is_null()).for_each(|value| *value = "".into());
    map
}

/// A template keeps its volumes, which name the ConfigMaps that may set a port.
#[derive(Clone, Copy)]
struct Pruning<const IN_TEMPLATE: bool>;

#[derive(Clone, Copy)]
pub(super) struct Pruned;

impl<'de> DeserializeSeed<'de> for Pruned {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Value, D::Error> {
        Pruning::<false>.deserialize(reader)
    }
}

impl<'de, const IN_TEMPLATE: bool> DeserializeSeed<'de> for Pruning<IN_TEMPLATE> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Value, D::Error> {
        reader.deserialize_any(self)
    }
}

macro_rules! as_it_is {
    ($($method:ident($plain:ty)),*) => {
        $(fn $method<E>(self, value: $plain) -> Result<Value, E> {
            Ok(value.into())
        })*
    };
}

impl<'de, const IN_TEMPLATE: bool> Visitor<'de> for Pruning<IN_TEMPLATE> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a part of a Kubernetes object")
    }

    as_it_is!(
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_f64(f64),
        visit_str(&str),
        visit_string(String)
    );

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element_seed(self).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        let mut kept = Map::new();
        while let Some(key) = fields.next_key::<String>()? {
            if key == "template" {
                kept.insert(key, fields.next_value_seed(Pruning::<true>)?);
            } else if is_unread(&key) && !(IN_TEMPLATE && key == "volumes") {
                fields.next_value::<IgnoredAny>()?;
            } else {
                let value = if is_free_form(&key) {
                    nulls_as_empty(fields.next_value()?)
                } else {
                    fields.next_value_seed(self)?
                };
                kept.insert(key, value);
            }
        }
        Ok(Value::Object(kept))
    }
}

/// Reads `data`, which may come before the kind, and keeps only the numbers that could be ports.
#[derive(Clone, Copy)]
pub(super) struct PortNumbers;

impl<'de> DeserializeSeed<'de> for PortNumbers {
    type Value = Vec<u16>;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Vec<u16>, D::Error> {
        reader.deserialize_any(self)
    }
}

macro_rules! no_number {
    ($($method:ident($($plain:ty)?)),*) => {
        $(fn $method<E>(self $(, _: $plain)?) -> Result<Vec<u16>, E> {
            Ok(Vec::new())
        })*
    };
}

impl<'de> Visitor<'de> for PortNumbers {
    type Value = Vec<u16>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("settings")
    }

    no_number!(visit_unit(), visit_none(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64));

    fn visit_str<E>(self, text: &str) -> Result<Vec<u16>, E> {
        Ok(numbers_in(text).into_iter().collect())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<u16>, A::Error> {
        while items.next_element::<IgnoredAny>()?.is_some() {}
        Ok(Vec::new())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Vec<u16>, A::Error> {
        let mut numbers = std::collections::BTreeSet::new();
        while fields.next_key::<IgnoredAny>()?.is_some() {
            numbers.extend(fields.next_value_seed(self)?);
        }
        Ok(numbers.into_iter().collect())
    }
}
