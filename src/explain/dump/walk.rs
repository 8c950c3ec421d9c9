//! Finds the objects in a document, through any nesting of lists, and hands them over one at a time.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::collection::Revision;
use super::lines::{Address, Key};
use super::prune::{PortNumbers, Pruned};

/// The rest of an object, such as a Secret's data, is never held.
const WANTED: [&str; 12] = [
    "apiVersion",
    "kind",
    "metadata",
    "spec",
    "status",
    "subsets",
    "addressType",
    "endpoints",
    "ports",
    "reason",
    "message",
    "involvedObject",
];

pub(super) enum Found {
    Object {
        object: Value,
        listed_as: Option<String>,
        address: Address,
    },
    /// Of this kind.
    List(String),
    Deletion(Revision),
}

pub(super) struct Walk<'a> {
    give: &'a mut dyn FnMut(Found),
    /// What the items of a typed list are, since they do not say so themselves.
    kind: Option<&'a str>,
}

impl<'a> Walk<'a> {
    pub fn new(give: &'a mut dyn FnMut(Found)) -> Self {
        Self { give, kind: None }
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    /// Where the value is one object.
    type Value = Option<Revision>;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Self::Value, D::Error> {
        reader.deserialize_any(self)
    }
}

/// A plain value holds no object, and is no reason to refuse a folder that has other YAML in it.
macro_rules! pass_over {
    ($($method:ident($($argument:ty)?)),*) => {
        $(fn $method<E>(self $(, _: $argument)?) -> Result<Self::Value, E> {
            Ok(None)
        })*
    };
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = Option<Revision>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Kubernetes objects")
    }

    pass_over!(
        visit_unit(),
        visit_none(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_f64(f64),
        visit_str(&str)
    );

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        while items.next_element_seed(Walk { give: self.give, kind: self.kind })?.is_some() {}
        Ok(None)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let mut object = Map::new();
        let listed = |object: &Map<String, Value>| {
            object
                .get("kind")?
                .as_str()?
                .strip_suffix("List")
                .filter(|kind| !kind.is_empty())
                .map(str::to_owned)
        };
        let (mut event, mut wrapped, mut first) = (Value::Null, None, None);
        while let Some(key) = fields.next_key::<Key>()? {
            first.get_or_insert(key.address());
            match &*key.0 {
                "items" => {
                    fields.next_value_seed(Walk { give: self.give, kind: listed(&object).as_deref() })?;
                }
                // What `kubectl get --watch --output-watch-events` wraps each object in.
                "object" => wrapped = fields.next_value_seed(Walk::new(self.give))?,
                "type" => event = fields.next_value_seed(Pruned)?,
                "data" => {
                    drop(object.insert("data".to_owned(), fields.next_value_seed(PortNumbers)?.into()));
                }
                key if WANTED.contains(&key) => {
                    drop(object.insert(key.to_owned(), fields.next_value_seed(Pruned)?));
                }
                _ => drop(fields.next_value::<IgnoredAny>()?),
            }
        }
        if let Some(copy) = wrapped.filter(|_| event == "DELETED") {
            (self.give)(Found::Deletion(copy));
        }
        let field = |name: &str| Some(object.get("metadata")?[name].as_str()?.to_owned());
        let copy = field("uid").map(|uid| (uid, field("resourceVersion")));
        (self.give)(match listed(&object) {
            Some(kind) => Found::List(kind),
            None => Found::Object {
                object: object.into(),
                listed_as: self.kind.map(str::to_owned),
                address: first.unwrap_or_default(),
            },
        });
        Ok(copy)
    }
}
