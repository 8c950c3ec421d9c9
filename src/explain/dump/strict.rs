//! Reads a tree as an API type, only to learn where the two disagree. The types tell their fields as they are read.

use std::cell::RefCell;

use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use serde_json::Value;

use super::tree::{Field, Tree};

/// Quantities, which may be numbers or text, and what only a server writes.
const UNCHECKED: [&str; 8] = [
    "limits",
    "requests",
    "overhead",
    "sizeLimit",
    "divisor",
    "status",
    "managedFields",
    "creationTimestamp",
];

pub(super) struct Mismatch<'a> {
    pub path: String,
    pub field: &'a Field,
    pub how: How<'a>,
}

pub(super) enum How<'a> {
    Unknown { known: &'static [&'static str], beside: &'a Tree },
    Wants(Shape),
}

#[derive(Clone, Copy)]
pub(super) enum Shape {
    Text,
    Number,
    Switch,
    List,
    Map,
}

pub(super) fn mismatches<T: DeserializeOwned>(object: &Tree) -> Vec<Mismatch<'_>> {
    let found = RefCell::default();
    // What ends the reading early, such as a date that is none, leaves the rest unchecked.
    let _ = T::deserialize(Strict { tree: object, field: None, path: String::new(), found: &found });
    found.into_inner()
}

struct Strict<'a, 'b> {
    tree: &'a Tree,
    /// The nearest one above.
    field: Option<&'a Field>,
    path: String,
    found: &'b RefCell<Vec<Mismatch<'a>>>,
}

impl<'a> Strict<'a, '_> {
    fn wants(&self, shape: Shape) {
        if let Some(field) = self.field.filter(|_| !self.tree.is_null()) {
            self.found.borrow_mut().push(Mismatch { path: self.path.clone(), field, how: How::Wants(shape) });
        }
    }

    fn inside(&self, field: &'a Field) -> Self {
        let path =
            if self.path.is_empty() { field.key.clone() } else { format!("{}.{}", self.path, field.key) };
        Self { tree: &field.value, field: Some(field), path, found: self.found }
    }

    /// With `known`, as a struct.
    fn entries<'de>(
        &self,
        known: Option<&'static [&'static str]>,
    ) -> MapDeserializer<'de, std::vec::IntoIter<(&'a str, Self)>, Error> {
        if !matches!(self.tree, Tree::Map(_)) {
            self.wants(Shape::Map);
        }
        let mut entries = Vec::new();
        for field in self.tree.fields() {
            let (key, inside) = (field.key.as_str(), self.inside(field));
            match known {
                Some(_) if key == "status" => {}
                Some(known) if !known.contains(&key) => {
                    let how = How::Unknown { known, beside: self.tree };
                    self.found.borrow_mut().push(Mismatch { path: inside.path, field, how });
                }
                Some(_) if UNCHECKED.contains(&key) => {}
                _ => entries.push((key, inside)),
            }
        }
        MapDeserializer::new(entries.into_iter())
    }

    fn plain<T: Default>(&self, shape: Shape, read: impl Fn(&'a Value) -> Option<T>) -> T {
        let value = if let Tree::Plain(value) = self.tree { read(value) } else { None };
        value.unwrap_or_else(|| {
            self.wants(shape);
            T::default()
        })
    }
}

impl IntoDeserializer<'_, Error> for Strict<'_, '_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Strict<'_, '_> {
    type Error = Error;

    /// Only what may be a number or a name is read so.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.tree.text() {
            Some(text) => visitor.visit_str(text),
            None => self.deserialize_i64(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.tree.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_str(self.plain(Shape::Text, Value::as_str))
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        // kubectl sends `1.0` as `1`.
        self.plain(Shape::Number, |value| value.as_f64().filter(|number| number.fract() == 0.0));
        visitor.visit_i64(0)
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_i64(visitor)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_bool(self.plain(Shape::Switch, Value::as_bool))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let items = if let Tree::List(items) = self.tree {
            items.as_slice()
        } else {
            self.wants(Shape::List);
            &[]
        };
        let item = |(index, tree)| Self { tree, path: format!("{}[{index}]", self.path), ..self };
        visitor.visit_seq(SeqDeserializer::new(
            items.iter().enumerate().map(item).collect::<Vec<_>>().into_iter(),
        ))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(self.entries(None))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_map(self.entries(Some(known)))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit unit_struct tuple tuple_struct enum identifier
        ignored_any
    }
}
