//! A step's text, parted into what a learner is told at once, the hints, and the solution.

use lazy_regex::{regex, regex_is_match};

use super::markdown::{self, Piece};

#[derive(Clone, Debug, Default)]
pub struct Lesson {
    pub brief: Vec<Piece>,
    pub hints: Vec<Vec<Piece>>,
    pub solution: Vec<Piece>,
}

impl Lesson {
    pub fn read(text: &str) -> Self {
        let mut lesson = Self::default();
        let (mut folded, mut depth) = (Vec::new(), 0_usize);
        // The heading's level, for as long as its section lasts.
        let (mut solution_level, mut hint_level) = (None, None);
        for piece in markdown::pieces(text).into_iter().flat_map(with_folds_apart) {
            let line = if let Piece::Line(line) = &piece { line.as_str() } else { "" };
            if regex_is_match!(r"^<details\b"i, line) {
                depth += 1;
            } else if regex_is_match!("^</details"i, line) {
                depth = depth.saturating_sub(1);
                if depth == 0 {
                    lesson.unfold(std::mem::take(&mut folded), solution_level.is_some());
                }
            } else if depth > 0 {
                folded.push(piece);
            } else {
                if let Some((level, title)) = markdown::heading(line) {
                    solution_level = solution_level.filter(|own| *own < level);
                    hint_level = hint_level.filter(|own| *own < level);
                    if regex_is_match!(
                        r"^\W* (optional\W+)? ((the|full|complete|reference|suggested|sample|model)\s)?
                          (solution|answer)s? \s* ($|[^\w\s]|\d|steps|for)"ix,
                        title
                    ) {
                        solution_level = solution_level.or(Some(level));
                    } else if regex_is_match!(r"^\W*hints?\W*\d*$"i, title) && hint_level.is_none() {
                        hint_level = Some(level);
                        lesson.hints.push(Vec::new());
                        continue;
                    }
                }
                match lesson.hints.last_mut() {
                    _ if solution_level.is_some() => lesson.solution.push(piece),
                    Some(hint) if hint_level.is_some() => hint.push(piece),
                    _ => lesson.brief.push(piece),
                }
            }
        }
        lesson.unfold(folded, solution_level.is_some());
        lesson
    }

    /// What its author hid stays hidden: a fold with code is a solution, unless it is called a hint.
    fn unfold(&mut self, mut folded: Vec<Piece>, is_in_solution: bool) {
        let mut summary = String::new();
        for piece in &mut folded {
            if let Piece::Line(line) = piece
                && summary.is_empty()
                && regex_is_match!(r"\w", &regex!("<[^<>]*>").replace_all(line, ""))
            {
                regex!("<[^<>]*>").replace_all(line, "").trim().clone_into(&mut summary);
                if line.contains("summary>") {
                    *line = format!("### {summary}");
                }
            }
        }
        let has_code = folded.iter().any(|piece| matches!(piece, Piece::Code { .. }));
        let is_hint = regex_is_match!(r"\b(hint|tip|help|note|clue)s?\b"i, &summary);
        if is_in_solution || regex_is_match!("solution|answer"i, &summary) || (has_code && !is_hint) {
            self.solution.extend(folded);
        } else if !summary.is_empty() {
            self.hints.push(folded);
        }
    }

    /// Takes the heading that the brief begins with out of it.
    pub fn take_title(&mut self) -> Option<String> {
        let first = self
            .brief
            .iter()
            .position(|piece| !matches!(piece, Piece::Line(line) if line.trim().is_empty()))?;
        let Piece::Line(line) = &self.brief[first] else { return None };
        let title = markdown::heading(line).filter(|(level, _)| *level == 1)?.1.to_owned();
        self.brief.remove(first);
        Some(title)
    }

    /// For `where`, `what` and `how`. The hints that are left over go with the solution.
    pub fn hint_texts(&self) -> [String; 3] {
        let mut hints = self.hints.iter().map(|hint| markdown::section(hint)).filter(|text| !text.is_empty());
        let (first, second) = (hints.next().unwrap_or_default(), hints.next().unwrap_or_default());
        let rest: Vec<String> = hints.chain([markdown::section(&self.solution)]).collect();
        [first, second, rest.join("\n\n").trim_end().to_owned()]
    }
}

/// Each tag that opens or closes a fold gets a line of its own.
fn with_folds_apart(piece: Piece) -> Vec<Piece> {
    let Piece::Line(line) = &piece else { return vec![piece] };
    let apart = regex!(r"(^|[^`])(</?details\b[^<>]*>)"i).replace_all(line, "$1\n$2\n");
    apart.split('\n').map(|line| Piece::Line(line.to_owned())).collect()
}
