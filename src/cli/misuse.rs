//! What clap has against a command line, in the reader's language.

use std::error::Error as _;
use std::fmt::Write;
use std::num::ParseIntError;

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use crate::support::language::t;
use crate::support::text::printable;

/// Laid out as clap does it, but without the label.
pub fn describe(error: &Error) -> String {
    let mut text = complaint(error);
    for kind in [ContextKind::ValidValue, ContextKind::ValidSubcommand] {
        if let Some(values) = context(error, kind) {
            let _ = write!(text, "\n  [{}: {values}]", t!("clap-values"));
        }
    }
    for tip in tips(error) {
        let _ = write!(text, "\n\n  {}: {tip}", t!("misuse-tip"));
    }
    if let Some(usage) = error.get(ContextKind::Usage) {
        text += &format!("\n\n{usage}").replacen("Usage", &t!("clap-usage"), 1);
    }
    format!("{text}\n\n{}", t!("misuse-see-help"))
}

fn context(error: &Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(|value| printable(&value.to_string())).filter(|text| !text.is_empty())
}

fn complaint(error: &Error) -> String {
    let [argument, value, command, other] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::InvalidSubcommand,
        ContextKind::PriorArg,
    ]
    .map(|kind| context(error, kind).unwrap_or_default());
    match error.kind() {
        ErrorKind::UnknownArgument => t!("misuse-unknown-argument", argument),
        ErrorKind::InvalidSubcommand => t!("misuse-unknown-command", command),
        ErrorKind::MissingSubcommand => t!("misuse-no-command", command),
        ErrorKind::MissingRequiredArgument => t!("misuse-missing", argument),
        ErrorKind::InvalidValue if value.is_empty() => t!("misuse-no-value", argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let why = error.source().map(|source| format!(": {}", reason(source))).unwrap_or_default();
            t!("misuse-invalid-value", value, argument) + &why
        }
        ErrorKind::TooManyValues => t!("misuse-extra-value", value, argument),
        ErrorKind::ArgumentConflict if argument == other => t!("misuse-repeated", argument),
        ErrorKind::ArgumentConflict if !other.is_empty() => t!("misuse-conflict", argument, other),
        ErrorKind::InvalidUtf8 => t!("misuse-not-utf8"),
        _ if argument.is_empty() => t!("misuse-other"),
        _ => t!("misuse-other-of", argument),
    }
}

/// Our own parsers speak the reader's language. clap's parsers of numbers do not.
fn reason(source: &(dyn std::error::Error + 'static)) -> String {
    if source.is::<ParseIntError>() || source.is::<std::num::TryFromIntError>() {
        return t!("value-number");
    }
    let said = printable(&source.to_string());
    match said.split_once(" is not in ").and_then(|(_, range)| range.split_once("..=")) {
        Some((least, most)) => t!("value-range", least, most),
        None => said,
    }
}

fn tips(error: &Error) -> Vec<String> {
    let similar = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let similar = similar.into_iter().filter_map(|kind| context(error, kind));
    let mut tips: Vec<_> = similar.map(|similar| t!("misuse-similar", similar)).collect();
    // These come only as English sentences, which quote what is to be typed.
    if let Some(ContextValue::StyledStrs(sentences)) = error.get(ContextKind::Suggested) {
        tips.extend(sentences.iter().filter_map(|sentence| {
            let sentence = printable(&sentence.to_string());
            let (opening, rest) = sentence.split_once('\'')?;
            match opening {
                "to pass " => Some(t!("misuse-as-value", word = rest.split_once("' as a value")?.0)),
                "subcommand " => Some(t!("misuse-drop-dashes", command = rest.split_once('\'')?.0)),
                _ => Some(t!("misuse-similar", similar = rest.strip_suffix("' exists")?)),
            }
        }));
    }
    tips
}
