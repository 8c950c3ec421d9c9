//! Every message exists in every language, and takes only what the code gives it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::world::files_under;

/// Each message's variables, by its id.
pub fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut all = BTreeMap::new();
    for path in files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(language)) {
        let text = std::fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(text.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let variables = message.value.iter().flat_map(variables_in).collect();
            assert!(all.insert(message.id.name.to_owned(), variables).is_none(), "{} twice", message.id.name);
        }
    }
    all
}

fn variables_in(pattern: &Pattern<&str>) -> Vec<String> {
    let of = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable { expression } => of_expression(expression),
    };
    pattern.elements.iter().flat_map(of).collect()
}

fn of_expression(expression: &Expression<&str>) -> Vec<String> {
    match expression {
        Expression::Inline(inline) => of_inline(inline),
        Expression::Select { selector, variants } => {
            let in_variants = variants.iter().flat_map(|variant| variables_in(&variant.value));
            in_variants.chain(of_inline(selector)).collect()
        }
    }
}

fn of_inline(inline: &InlineExpression<&str>) -> Vec<String> {
    match inline {
        InlineExpression::VariableReference { id } => vec![id.name.to_owned()],
        InlineExpression::Placeable { expression } => of_expression(expression),
        InlineExpression::FunctionReference { arguments, .. } => {
            let named = arguments.named.iter().map(|argument| &argument.value);
            arguments.positional.iter().chain(named).flat_map(of_inline).collect()
        }
        InlineExpression::StringLiteral { .. }
        | InlineExpression::NumberLiteral { .. }
        | InlineExpression::MessageReference { .. }
        | InlineExpression::TermReference { .. } => Vec::new(),
    }
}

#[test]
fn every_language_has_every_message() {
    let english = messages("en");
    assert_eq!(Vec::from_iter(&english["error-unknown-task"]), ["name", "nearest"]);
    for language in ["ru", "ko"] {
        let own = messages(language);
        let odd: Vec<_> = english
            .keys()
            .chain(own.keys())
            .filter(|id| own.contains_key(*id) != english.contains_key(*id))
            .collect();
        assert!(odd.is_empty(), "only one of en and {language} has {odd:?}");
        for (id, variables) in &english {
            // A count may serve only to choose a plural, which not every language has.
            let mut differing = variables.symmetric_difference(&own[id]);
            assert!(differing.all(|name| name == "count" && variables.contains(name)), "{language}: {id}");
        }
    }
}

#[test]
fn every_message_that_the_code_names_exists_and_gets_its_variables() {
    let english = messages("en");
    let mut calls = 0;
    for path in files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let source = std::fs::read_to_string(&path).unwrap();
        for (at, opening) in source.match_indices("t!(").chain(source.match_indices("phrase!(")) {
            let is_ours = !source[..at].ends_with(|c: char| c.is_alphanumeric() || c == '`');
            let Some(call) = source[at + opening.len()..].trim_start().strip_prefix('"').filter(|_| is_ours)
            else {
                continue;
            };
            let (id, rest) = call.split_once('"').unwrap();
            let mut depth = 1;
            let end = rest.find(|c| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                depth == 0
            });
            let given: Vec<&str> =
                rest[..end.unwrap()].split(|c: char| !c.is_alphanumeric() && c != '_').collect();
            let variables = english.get(id).unwrap_or_else(|| panic!("{}: no message {id}", path.display()));
            assert!(variables.iter().all(|name| given.contains(&name.as_str())), "{id} takes {variables:?}");
            calls += 1;
        }
    }
    assert!(calls > 0);
}

#[test]
fn every_action_on_a_file_has_its_message() {
    let (english, mut actions) = (messages("en"), 0);
    for path in files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        for call in std::fs::read_to_string(&path).unwrap().split("Error::file(").skip(1) {
            let Some((verb, _)) = call.trim_start().strip_prefix('"').and_then(|call| call.split_once('"'))
            else {
                continue;
            };
            let id = format!("file-{}", verb.replace(' ', "-"));
            assert!(english.contains_key(&id), "{}: errors.ftl has no message {id}", path.display());
            actions += 1;
        }
    }
    assert!(actions > 0);
}
