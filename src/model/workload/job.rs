//! How the course's `job` program ends.

use k8s_openapi::api::core::v1::{Container, Pod};

use super::{Environment, Program};
use crate::snapshot::Configs;

const OPTIONS: [&str; 2] = ["--from=", "--to="];
const BAD_ARGUMENT: i32 = 2;
/// An Indexed Job gives it to each container.
const INDEX: &str = "JOB_COMPLETION_INDEX";

/// After how many seconds, and with which code. `None` unless the container's own spec shows it.
pub(super) fn end(container: &Container) -> Option<(u32, i32)> {
    let mut indexes = container.env.iter().flatten().filter(|own| own.name == INDEX);
    if container.env_from.is_some()
        || arguments(container).any(|word| word.contains('$'))
        || indexes.any(|own| own.value_from.as_ref().is_some_and(|from| from.field_ref.is_none()))
    {
        return None;
    } else if rejected(container).is_some() {
        return Some((0, BAD_ARGUMENT));
    }
    let number = |name: &str| {
        let text = container.env.iter().flatten().rfind(|own| own.name == name)?.value.as_deref()?;
        text.parse::<u32>().ok().filter(|number| number.to_string() == text)
    };
    let code = u8::try_from(number("EXIT_CODE")?).ok()?.into();
    Some((number("WORK_SECONDS")?, code))
}

/// Its termination message, if it ends by itself.
pub fn last_words(container: &Container, pod: &Pod) -> Option<String> {
    let (_, code) = end(container).filter(|_| Program::run_by(container) == Some(Program::Job))?;
    if let Some(word) = rejected(container) {
        return Some(format!("unknown argument: {word}"));
    } else if code != 0 {
        return Some(format!("failed with code {code}"));
    }
    let mut own = container.clone();
    own.env.get_or_insert_default().retain(|variable| variable.name == INDEX);
    let index = Environment::of(&own, pod, &Configs::new()).ok()?.variables.remove(INDEX);
    let shard =
        index.and_then(|own| own.value).filter(|own| !own.is_empty()).map(|own| format!("shard {own}"));
    Some(
        ["done"]
            .into_iter()
            .chain(arguments(container))
            .chain(shard.as_deref())
            .collect::<Vec<_>>()
            .join(" "),
    )
}

fn rejected(container: &Container) -> Option<&str> {
    arguments(container).find(|word| !OPTIONS.iter().any(|option| word.starts_with(option)))
}

fn arguments(container: &Container) -> impl Iterator<Item = &str> {
    container.args.iter().flatten().map(String::as_str)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{Pod, Program, end, last_words};

    #[test]
    fn it_ends_as_its_arguments_and_variables_say() {
        let env = |name, value| json!({"env": [{"name": name, "value": value}]});
        for (changes, ends, words) in [
            (json!({}), Some((0, 0)), Some("done")),
            (json!({"args": ["--from=a", "--to=b"]}), Some((0, 0)), Some("done --from=a --to=b")),
            (json!({"args": ["--to=b", "--form=a"]}), Some((0, 2)), Some("unknown argument: --form=a")),
            (env("WORK_SECONDS", "90"), Some((90, 0)), Some("done")),
            (env("EXIT_CODE", "42"), Some((0, 42)), Some("failed with code 42")),
            (env("JOB_COMPLETION_INDEX", "3"), Some((0, 0)), Some("done shard 3")),
            (env("EXIT_CODE", "00"), None, None),
            (env("WORK_SECONDS", "1h"), None, None),
            (json!({"args": ["$(OPTION)"]}), None, None),
            (json!({"envFrom": [{"configMapRef": {"name": "settings"}}]}), None, None),
        ] {
            let mut spec = Program::Job.pod_spec();
            let own = &mut spec["containers"][0];
            for (key, more) in changes.as_object().unwrap() {
                own[key] = json!(
                    [own[key].as_array().cloned().unwrap_or_default(), more.as_array().unwrap().clone()]
                        .concat()
                );
            }
            let container = serde_json::from_value(own.take()).unwrap();
            let found = last_words(&container, &Pod::default());
            assert_eq!((end(&container), found.as_deref()), (ends, words), "{changes}");
        }
    }
}
