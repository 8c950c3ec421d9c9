//! What a file's name says of it.

use lazy_regex::{regex, regex_captures, regex_replace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Script,
    Manifest,
    Json,
    /// Its content tells more.
    Text,
    Zip,
    OtherArchive,
    Document,
    Picture,
    Other,
}

impl FileKind {
    pub fn of(name: &str) -> Self {
        split(&name.to_lowercase()).1.map_or(Self::Text, Self::of_extension)
    }

    fn of_extension(extension: &str) -> Self {
        match extension {
            "sh" | "bash" => Self::Script,
            "yaml" | "yml" => Self::Manifest,
            "json" => Self::Json,
            "txt" | "text" | "md" => Self::Text,
            "zip" => Self::Zip,
            "rar" | "7z" | "tar" | "gz" | "tgz" | "bz2" | "xz" | "zst" | "egg" | "alz" => Self::OtherArchive,
            "doc" | "docx" | "odt" | "rtf" | "pdf" | "pages" | "hwp" | "hwpx" | "html" | "htm" | "pptx"
            | "xlsx" | "ipynb" => Self::Document,
            "png" | "jpg" | "jpeg" | "gif" | "heic" | "webp" | "bmp" | "mp4" | "mov" => Self::Picture,
            _ => Self::Other,
        }
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Script | Self::Manifest | Self::Json | Self::Text)
    }
}

/// How surely a name says that its file is the one for a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// `fix-2.sh`
    Named,
    /// The task's id, or a number.
    Bare,
    /// `solution.sh`, `fix-final.sh`
    Guessed,
}

#[derive(Clone, Debug)]
pub struct Label {
    pub kind: FileKind,
    pub fit: Fit,
    /// `None` where the name has neither word.
    pub is_answer: Option<bool>,
    /// The first may be a step's.
    pub numbers: Vec<usize>,
    /// As in `fix (2).sh`; otherwise 0.
    pub attempt: usize,
}

impl Label {
    /// `id` is that of the task, which the name may hold.
    pub fn of(name: &str, id: &str) -> Self {
        let lower = name.to_lowercase();
        // From its eighth upload on, Canvas tells a file apart by a UUID.
        let lower = regex_replace!(r"-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", &lower, "");
        let mut rest = words(split(&lower).0);
        if let Some(place) = [id, short(id)].into_iter().find_map(|id| position(&rest, id)) {
            rest.drain(place);
        }
        let mut kind = FileKind::of(name);
        // Notepad adds its own extension.
        if let Some(at) = rest
            .iter()
            .rposition(|word| FileKind::of_extension(word).is_text())
            .filter(|at| *at > 0 && kind == FileKind::Text)
        {
            kind = FileKind::of_extension(&rest.remove(at));
        }
        let attempt = take_attempt(&mut rest);
        let role = |word: &String| match word.as_str() {
            "fix" => Some(false),
            "answer" | "answers" => Some(true),
            _ => None,
        };
        let is_known = |word: &String| role(word).is_some() || word == "step";
        let is_answer = rest.iter().find_map(role);
        let (fit, numbers) = if rest.iter().all(|word| is_known(word) || word.parse::<u8>().is_ok()) {
            (
                if is_answer.is_some() { Fit::Named } else { Fit::Bare },
                rest.iter().filter_map(|word| word.parse().ok()).collect(),
            )
        } else {
            let after = rest.iter().zip(rest.iter().skip(1)).filter(|(word, _)| is_known(word));
            (
                Fit::Guessed,
                after.filter_map(|(_, number)| number.parse::<u8>().ok().map(usize::from)).collect(),
            )
        };
        Self { kind, fit, is_answer, numbers, attempt }
    }
}

fn split(name: &str) -> (&str, Option<&str>) {
    regex_captures!(r"^(.+)\.(7z|[a-z][a-z0-9]*)$", name)
        .map_or((name, None), |(_, stem, extension)| (stem, Some(extension)))
}

/// Runs of letters and of digits, in lower case. A number keeps its brackets.
pub fn words(text: &str) -> Vec<String> {
    regex!(r"\([0-9]+\)|[0-9]+|\pL+").find_iter(text).map(|word| word.as_str().to_lowercase()).collect()
}

/// Where these words spell the id.
pub fn position(all: &[String], id: &str) -> Option<std::ops::Range<usize>> {
    // Far cheaper than cutting every id into words for every file.
    if !all.iter().any(|word| id.ends_with(word.as_str())) {
        return None;
    }
    let own = words(id);
    all.windows(own.len().max(1)).position(|run| run == own).map(|at| at..at + own.len())
}

/// People leave out what all ids begin with.
pub fn short(id: &str) -> &str {
    id.strip_prefix("k8s-").unwrap_or(id)
}

/// Takes out `(2)`, `v2` and `attempt 2`, and gives the sum of their numbers.
pub fn take_attempt(all: &mut Vec<String>) -> usize {
    let (mut kept, mut sum) = (Vec::<String>::new(), 0);
    for word in all.drain(..) {
        let is_counted =
            kept.last().is_some_and(|last| ["v", "version", "attempt", "try"].contains(&last.as_str()));
        match word.trim_matches(['(', ')']).parse::<u8>() {
            Ok(number) if word.starts_with('(') => sum += usize::from(number),
            Ok(number) if is_counted => {
                kept.pop();
                sum += usize::from(number);
            }
            _ => kept.push(word),
        }
    }
    *all = kept;
    sum
}

/// As it was called before a site, a browser or Notepad added to its name.
pub fn original(name: &str, is_named_by_canvas: bool) -> String {
    let name = regex_replace!(r"(?i)(\.[a-z]+)\.txt$", name, "$1");
    let name = regex_replace!(r" ?\([0-9]+\)(\.[^.]+)$", &name, "$1");
    if is_named_by_canvas {
        regex_replace!(r"-[1-7](\.[^.]+)$", &name, "$1").into_owned()
    } else {
        name.into_owned()
    }
}
