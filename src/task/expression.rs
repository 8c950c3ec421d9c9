//! CEL, as tasks use it. It is stricter than Kubernetes' own: nothing is true because data is missing.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use kube_cel::KubeCelExt;
use kube_cel::cel::common::ast::{CallExpr, EntryExpr, Expr, LiteralValue, operators};
use kube_cel::cel::{self, ExecutionError, IdedExpr, Program};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The parser recurses, so its stack grows with the text.
const LONGEST: usize = 2000;
const DEEPEST: usize = 12;
/// No author can write these names.
const SOME_ITEMS: &str = "@some";
const HAS_FIELDS: &str = "@fields";
const TYPE_NAMES: [&str; 9] = ["bool", "bytes", "double", "int", "list", "map", "string", "type", "uint"];

/// An expression in CEL, the language of Kubernetes' validation rules.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Expression {
    text: String,
    /// The parser is slow, and a verdict may read the cluster many times.
    #[serde(skip)]
    compiled: Arc<OnceLock<Result<Compiled, String>>>,
}

/// The named values that expressions see.
pub struct Bindings(cel::Context<'static>);

#[derive(Debug)]
pub struct Compiled {
    tree: IdedExpr,
    /// The names that it uses and does not bind itself.
    pub variables: Vec<String>,
    /// The fields that it selects, anywhere.
    pub fields: Vec<String>,
}

impl Expression {
    pub fn compile(&self) -> Result<&Compiled, String> {
        self.compiled.get_or_init(|| self.parse()).as_ref().map_err(String::clone)
    }

    fn parse(&self) -> Result<Compiled, String> {
        let depths = self.text.chars().scan(0_usize, |depth, letter| {
            *depth =
                (*depth + usize::from("([{".contains(letter))).saturating_sub(")]}".contains(letter).into());
            Some(*depth)
        });
        if self.text.len() > LONGEST || depths.max() > Some(DEEPEST) {
            return Err(format!("it is longer than {LONGEST} bytes, or nested more than {DEEPEST} deep"));
        }
        let program = Program::compile(&self.text).map_err(|errors| {
            errors
                .errors
                .first()
                .map_or_else(String::new, |first| format!("{} at column {}", first.msg, first.pos.1))
        })?;
        let mut compiled = Compiled { tree: IdedExpr::default(), variables: Vec::new(), fields: Vec::new() };
        let mut tree = program.expression().clone();
        compiled.tighten(&mut tree, &[])?;
        Ok(Compiled { tree, ..compiled })
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}

impl Compiled {
    /// Makes it an error to go through no items with `all`, or to take a field of what is no object. As it comes,
    /// the first is true and the second false.
    fn tighten(&mut self, tree: &mut IdedExpr, bound: &[&str]) -> Result<(), String> {
        match &mut tree.expr {
            Expr::Literal(_) => {}
            Expr::Ident(name) if bound.contains(&name.as_str()) || TYPE_NAMES.contains(&name.as_str()) => {}
            Expr::Ident(name) => self.variables.push(name.clone()),
            Expr::Select(select) => {
                self.fields.push(select.field.clone());
                self.tighten(&mut select.operand, bound)?;
                if select.test {
                    pass_through(HAS_FIELDS, &mut select.operand);
                } else {
                    // An index is as strict, and copies nothing.
                    let key = Expr::Literal(LiteralValue::String(select.field.clone().into()));
                    let args =
                        vec![std::mem::take(&mut *select.operand), IdedExpr { id: tree.id, expr: key }];
                    tree.expr =
                        Expr::Call(CallExpr { func_name: operators::INDEX.to_owned(), target: None, args });
                }
            }
            // They give an optional, which differs from everything.
            Expr::Call(call) if ["first", "last"].contains(&call.func_name.as_str()) => {
                return Err(format!("it calls `{}()`; use an index, such as `[0]`", call.func_name));
            }
            Expr::Call(call) => {
                // `sets.contains(a, b)` names a function, not a variable.
                if call.target.take_if(|target| target.expr == Expr::Ident("sets".to_owned())).is_some() {
                    call.func_name = format!("sets.{}", call.func_name);
                }
                for part in call.target.as_deref_mut().into_iter().chain(&mut call.args) {
                    if let Expr::Literal(LiteralValue::String(key)) = &part.expr {
                        self.fields.push(key.inner().to_owned());
                    }
                    self.tighten(part, bound)?;
                }
            }
            Expr::List(list) => list.elements.iter_mut().try_for_each(|item| self.tighten(item, bound))?,
            Expr::Map(map) => {
                for entry in &mut map.entries {
                    let EntryExpr::MapEntry(entry) = &mut entry.expr else { continue };
                    self.tighten(&mut entry.key, bound)?;
                    self.tighten(&mut entry.value, bound)?;
                }
            }
            Expr::Comprehension(each) => {
                self.tighten(&mut each.iter_range, bound)?;
                if each.accu_init.expr == Expr::Literal(LiteralValue::Boolean(true.into())) {
                    pass_through(SOME_ITEMS, &mut each.iter_range);
                }
                let inner = [bound, &[each.iter_var.as_str(), each.accu_var.as_str()]].concat();
                self.tighten(&mut each.loop_step, &inner)?;
            }
            Expr::Struct(_) | Expr::Unspecified => return Err("it makes a typed object".to_owned()),
        }
        Ok(())
    }

    pub fn evaluate(&self, bindings: &Bindings) -> Result<Value, String> {
        bindings.0.resolve(&self.tree).map_err(|error| error.to_string()).and_then(|value| to_json(&value))
    }
}

fn pass_through(function: &str, tree: &mut IdedExpr) {
    let args = vec![std::mem::take(tree)];
    tree.expr = Expr::Call(CallExpr { func_name: function.to_owned(), target: None, args });
}

impl Bindings {
    pub fn new(values: &Map<String, Value>) -> Self {
        let mut context = cel::Context::default().with_all();
        context.add_function(SOME_ITEMS, |value: cel::Value| match &value {
            cel::Value::List(items) if items.is_empty() => {
                Err(ExecutionError::function_error("all", "no items"))
            }
            cel::Value::Map(map) if map.map.is_empty() => {
                Err(ExecutionError::function_error("all", "no keys"))
            }
            _ => Ok(value),
        });
        context.add_function(HAS_FIELDS, |value: cel::Value| match &value {
            cel::Value::Map(_) => Ok(value),
            _ => Err(ExecutionError::function_error(".", format!("a {} has no fields", value.type_of()))),
        });
        for (name, value) in values {
            context.add_variable_from_value(name, from_json(value));
        }
        Self(context)
    }
}

/// Through serde, numbers would be unsigned, and then `replicas == 4` is false.
fn from_json(value: &Value) -> cel::Value {
    match value {
        Value::Null => cel::Value::Null,
        Value::Bool(yes) => (*yes).into(),
        Value::Number(number) => {
            number.as_i64().map_or_else(|| number.as_f64().unwrap_or(f64::NAN).into(), cel::Value::Int)
        }
        Value::String(text) => text.clone().into(),
        Value::Array(items) => cel::Value::List(Arc::new(items.iter().map(from_json).collect())),
        Value::Object(fields) => {
            let set = fields.iter().filter(|(_, field)| !field.is_null());
            set.map(|(key, field)| (key.clone(), from_json(field))).collect::<HashMap<_, _>>().into()
        }
    }
}

fn to_json(value: &cel::Value) -> Result<Value, String> {
    Ok(match value {
        cel::Value::Null => Value::Null,
        cel::Value::Bool(yes) => (*yes).into(),
        cel::Value::Int(number) => (*number).into(),
        cel::Value::UInt(number) => (*number).into(),
        cel::Value::Float(number) => (*number).into(),
        cel::Value::String(text) => text.as_str().into(),
        cel::Value::List(items) => items.iter().map(to_json).collect::<Result<_, _>>()?,
        cel::Value::Map(map) => {
            let fields = map.map.iter().map(|(key, field)| Ok((key.to_string(), to_json(field)?)));
            let mut all = Value::Object(fields.collect::<Result<_, String>>()?);
            all.sort_all_objects();
            all
        }
        other => return Err(format!("a {} cannot be shown", other.type_of())),
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::{Bindings, Expression};

    fn expression(text: &str) -> Expression {
        serde_json::from_value(json!(text)).unwrap()
    }

    fn value_of(text: &str) -> Result<Value, String> {
        let all = json!({"web": {"replicas": 4, "cpu": "100m", "name": "web", "gone": null, "ports": [80, 81]}, "none": []});
        expression(text).compile()?.evaluate(&Bindings::new(all.as_object().unwrap()))
    }

    #[test]
    fn what_is_so_is_true() {
        for text in [
            "web.replicas == 4 && web.replicas - 1 == 3",
            "quantity(web.cpu).compareTo(quantity('0.05')) > 0",
            "web.ports.all(port, port >= 80) && !web.ports.exists(port, port == 82)",
            "size(none) == 0 || none.all(item, false)",
            "!none.exists(item, true)",
            "!has(web.gone) && !has(web.paused)",
            "sets.equivalent(web.ports, [81, 80])",
            "web['name'].upperAscii() == 'WEB'",
        ] {
            assert_eq!(value_of(text), Ok(json!(true)), "{text}");
        }
    }

    #[test]
    fn nothing_is_true_because_data_is_missing() {
        for text in [
            "none.all(item, false)",
            "!none.all(item, true)",
            "web.ports.filter(port, port > 90).all(port, false)",
            "web.paused != true",
            "web.gone != 'x'",
            "web['paused'] != true",
            "web.name.paused == false",
            "!web.ports.paused",
            "web.replicas.paused != true",
            "!has(web.name.paused)",
            "web.ports[2] != 1",
            "none.first().x != 'y'",
            "none.last() != 1",
        ] {
            assert!(value_of(text).is_err(), "{text}: {:?}", value_of(text));
        }
    }

    #[test]
    fn a_mistake_is_an_error_and_no_panic() {
        let deep = format!("{}1{}", "(".repeat(500), ")".repeat(500));
        for text in [
            "",
            "web.",
            "web.?name",
            "1 +",
            "'open",
            "Pod{name: 1}",
            "web.all(1)",
            "1 / 0",
            "é",
            "a ? b",
            &deep,
        ] {
            assert!(value_of(text).is_err(), "{text}");
        }
    }

    #[test]
    fn only_free_names_are_variables() {
        let rule = expression("pods.all(pod, pod.status == start.web)");
        let compiled = rule.compile().unwrap();
        assert_eq!(
            (compiled.variables.clone(), compiled.fields.clone()),
            (vec!["pods".into(), "start".into()], vec!["status".into(), "web".into()])
        );
    }
}
