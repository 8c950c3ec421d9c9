//! Writes a changed kubeconfig without losing its comments, which no YAML library here keeps.

use std::ops::Range;

use serde_json::{Value, json};

use super::KubeconfigDocument;
use crate::support::yaml;

/// `after` as text. Only the lines of what changed are replaced, if the result reads back as `after`. Otherwise all is
/// written anew, below the comments.
pub(super) fn kept(
    text: &str,
    before: &KubeconfigDocument,
    after: &KubeconfigDocument,
) -> Result<String, String> {
    let lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let comments = comments(&lines);
    if comments.is_empty() {
        return after.to_yaml();
    }
    match spliced(lines, &before.to_value(), &after.to_value()) {
        Some(text) if KubeconfigDocument::parse(&text).as_ref() == Ok(after) => Ok(text),
        _ => Ok(comments.join("\n") + "\n" + &after.to_yaml()?),
    }
}

fn spliced(mut lines: Vec<String>, before: &Value, after: &Value) -> Option<String> {
    for (key, new) in after.as_object()?.iter().filter(|(key, new)| before.get(key) != Some(new)) {
        let section = section(&lines, key);
        let old = &lines[section.clone()];
        let whole = || Some([comments(old), rendered(&json!({key: new}), "")?].concat());
        let replacement = entries(old, &before[key], new).or_else(whole)?;
        lines.splice(section, replacement);
    }
    Some(lines.join("\n") + "\n")
}

/// The lines of an outermost key, without the comments that lead to the next. A new one goes last.
fn section(lines: &[String], key: &str) -> Range<usize> {
    let is_key = |line: &String| line.strip_prefix(key).is_some_and(|rest| rest.starts_with(':'));
    let Some(start) = lines.iter().position(is_key) else { return lines.len()..lines.len() };
    let is_inside = |line: &&String| line.is_empty() || line.starts_with([' ', '-', '#']);
    let inside = lines[start + 1..].iter().take_while(is_inside).count();
    start..start + content(&lines[start..=start + inside])
}

/// A list in block style, in which each entry that stays keeps its lines.
fn entries(section: &[String], old: &Value, new: &Value) -> Option<Vec<String>> {
    let (old, new) = (old.as_array()?, new.as_array().filter(|new| !new.is_empty())?);
    let (indent, _) = section.iter().skip(1).find(|line| is_content(line))?.split_once('-')?;
    let begins =
        |index: &usize| section[*index].strip_prefix(indent).is_some_and(|rest| rest.starts_with('-'));
    let starts: Vec<usize> = (1..section.len()).filter(begins).chain([section.len()]).collect();
    if starts.len() != old.len() + 1 {
        return None;
    }
    let (mut lines, mut new) = (section[..starts[0]].to_vec(), new.iter().peekable());
    for (entry, bounds) in old.iter().zip(starts.windows(2)) {
        let own = &section[bounds[0]..bounds[1]];
        match new.next_if(|next| next["name"] == entry["name"]) {
            Some(same) if same == entry => lines.extend_from_slice(own),
            Some(changed) => lines.extend([rendered(&json!([changed]), indent)?, comments(own)].concat()),
            None => lines.extend(comments(own)),
        }
    }
    for added in new {
        lines.extend(rendered(&json!([added]), indent)?);
    }
    Some(lines)
}

fn rendered(value: &Value, indent: &str) -> Option<Vec<String>> {
    Some(yaml::for_kubectl(value).ok()?.lines().map(|line| format!("{indent}{line}")).collect())
}

/// How many lines there are up to the last that is not blank or a comment.
fn content(lines: &[String]) -> usize {
    lines.iter().rposition(|line| is_content(line)).map_or(0, |last| last + 1)
}

fn is_content(line: &str) -> bool {
    line.trim_start().starts_with(|first| first != '#')
}

/// Each on a line of its own.
fn comments(lines: &[String]) -> Vec<String> {
    let comment = |line: &String| {
        let is_outside_quotes = |at: &usize| {
            ['"', '\''].iter().all(|quote| line[..*at].matches(*quote).count().is_multiple_of(2))
        };
        let follows_a_gap = |at: &usize| *at == 0 || line[..*at].ends_with([' ', '\t']);
        let start =
            line.match_indices('#').map(|(at, _)| at).filter(follows_a_gap).find(is_outside_quotes)?;
        Some(line[start..].to_owned())
    };
    lines.iter().filter_map(comment).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::ClusterAccess;
    use super::{KubeconfigDocument, kept};

    /// With our context, and without it again.
    fn there_and_back(text: &str) -> [String; 2] {
        let before = KubeconfigDocument::parse(text).unwrap();
        let mut with = before.clone();
        with.add(&ClusterAccess::new("ours", json!({"server": "s"}), json!({})), None);
        let there = kept(text, &before, &with).unwrap();
        assert_eq!(KubeconfigDocument::parse(&there).unwrap(), with);
        let mut without = with.clone();
        without.remove("ours", Some("work"));
        let back = kept(&there, &with, &without).unwrap();
        assert_eq!(KubeconfigDocument::parse(&back).unwrap(), without);
        [there, back]
    }

    #[test]
    fn a_file_in_block_style_comes_back_as_it_was() {
        let text = "# mine\napiVersion: v1\nkind: Config\nclusters:\n  # the office\n  - name: work\n    cluster: {server: w} # VPN\n\n\
                    # who\nusers:\n- name: work\n  user:\n    token: 'a #b'\n#- name: old\ncontexts:\n- name: work\ncurrent-context: work\n";
        assert_eq!(there_and_back(text)[1], text);
    }

    #[test]
    fn any_other_keeps_the_words() {
        for text in
            ["users: [] # mine\ncurrent-context: work # too", "# mine\n{users: [], kind: Config} # too"]
        {
            assert!(
                there_and_back(text).iter().all(|text| text.contains("# mine") && text.contains("# too"))
            );
        }
    }
}
