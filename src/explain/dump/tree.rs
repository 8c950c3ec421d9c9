//! A hand-written document in full, with the place of each key.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::lines::{Address, Key};

pub(super) enum Tree {
    Plain(Value),
    List(Vec<Tree>),
    Map(Vec<Field>),
}

pub(super) struct Field {
    pub key: String,
    pub address: Address,
    pub value: Tree,
}

impl Tree {
    pub fn fields(&self) -> &[Field] {
        if let Self::Map(fields) = self { fields } else { &[] }
    }

    pub fn field(&self, key: &str) -> Option<&Field> {
        self.fields().iter().rfind(|field| field.key == key)
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.field(key).map(|field| &field.value).filter(|value| !value.is_null())
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Plain(value) = self { value.as_str() } else { None }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Plain(Value::Null))
    }

    /// Itself, or what it lists.
    pub fn objects(&self) -> Vec<&Self> {
        match (self, self.get("items")) {
            (Self::List(items), _) | (_, Some(Self::List(items))) => {
                items.iter().flat_map(Self::objects).collect()
            }
            _ => vec![self],
        }
    }
}

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_any(AnyTree)
    }
}

struct AnyTree;

macro_rules! plain {
    ($($method:ident($plain:ty)),*) => {
        $(fn $method<E>(self, value: $plain) -> Result<Tree, E> {
            Ok(Tree::Plain(value.into()))
        })*
    };
}

impl<'de> Visitor<'de> for AnyTree {
    type Value = Tree;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a document")
    }

    plain!(visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str));

    fn visit_unit<E>(self) -> Result<Tree, E> {
        Ok(Tree::Plain(Value::Null))
    }

    fn visit_none<E>(self) -> Result<Tree, E> {
        Ok(Tree::Plain(Value::Null))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Tree, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Tree::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Tree, A::Error> {
        let mut fields = Vec::new();
        while let Some(key) = entries.next_key::<Key>()? {
            fields.push(Field {
                address: key.address(),
                key: key.0.into_owned(),
                value: entries.next_value()?,
            });
        }
        Ok(Tree::Map(fields))
    }
}
