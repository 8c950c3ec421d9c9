//! The commands in a shell script, apart from its comments, quoted text and here-documents.
//!
//! It is no parser: it never refuses a script, and is right about those that people write.

use lazy_regex::regex_is_match;

use super::command::Command;

/// Of substitutions within each other.
const DEEPEST: usize = 40;

pub fn commands(script: &str) -> Vec<Command> {
    let mut reader = Reader { rest: script, line: 1, ..Reader::default() };
    reader.list(None);
    reader.found
}

#[derive(Default)]
struct Reader<'a> {
    rest: &'a str,
    line: usize,
    found: Vec<Command>,
    depth: usize,
    substitutions: usize,
    /// The one being defined, and the depth around it.
    function: Option<(String, usize)>,
    /// The words that end the here-documents of this line.
    awaited: Vec<String>,
}

impl Reader<'_> {
    fn next(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        self.line += usize::from(next == '\n');
        Some(next)
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.starts_with(text) && text.chars().all(|_| self.next().is_some())
    }

    fn until(&mut self, end: char) -> String {
        std::iter::from_fn(|| self.next().filter(|next| *next != end)).collect()
    }

    fn list(&mut self, end: Option<char>) {
        let (mut command, mut subshells) = (Command::default(), 0_usize);
        while let Some(next) = self.rest.chars().next() {
            if command.words.is_empty() {
                command.line = self.line;
            }
            if Some(next) == end && subshells == 0 {
                self.next();
                break;
            } else if self.eat(" ") || self.eat("\t") || self.eat("\\\n") {
            } else if next == '#' {
                self.rest = &self.rest[self.rest.find('\n').unwrap_or(self.rest.len())..];
            } else if self.eat("<(") || self.eat(">(") {
                self.substitution(')');
                command.words.push("$_".to_owned());
            } else if self.eat("<<<") {
                self.operand(end);
            } else if self.eat("<<") {
                self.eat("-");
                let word = self.operand(end);
                self.awaited.push(word);
                command.input = Some(String::new());
            } else if self.eat(">&") || self.eat("<&") {
                self.operand(end);
            } else if self.eat("&>>") || self.eat("&>") || self.eat(">>") || self.eat(">") {
                command.output =
                    Some(self.operand(end)).filter(|to| !to.starts_with("/dev/")).or(command.output);
            } else if self.eat("<") {
                command.read = Some(self.operand(end));
            } else if self.eat("((") {
                self.until(')');
                self.eat(")");
                command.words.push("let".to_owned());
            } else if self.eat("()") {
                self.function = command.words.pop().map(|name| (name, self.depth));
                command.words.clear();
            } else if self.eat("&&") || self.eat("||") || self.eat("|") {
                self.finish(&mut command);
                command.is_chained = true;
            } else if matches!(next, '\n' | ';' | '&' | '(' | ')') {
                self.next();
                match next {
                    '(' => subshells += 1,
                    // The pattern of a case.
                    ')' if subshells == 0 => command.words.clear(),
                    ')' => subshells -= 1,
                    _ => {}
                }
                self.finish(&mut command);
                if next == '\n' {
                    self.here_documents();
                }
            } else {
                let word = self.word(end);
                let is_descriptor = self.rest.starts_with('>') && regex_is_match!("^[0-9]$", &word);
                if !is_descriptor && !self.is_keyword(&word, &mut command) {
                    command.words.push(word);
                }
            }
        }
        self.finish(&mut command);
    }

    /// Keeps count of the blocks that it opens or closes.
    fn is_keyword(&mut self, word: &str, command: &mut Command) -> bool {
        match (command.words.as_slice(), word) {
            ([keyword, name], "{") if keyword == "function" => {
                self.function = Some((name.clone(), self.depth));
                self.depth += 1;
                command.words.clear();
            }
            ([], "then" | "do" | "{") => self.depth += 1,
            ([], "case") => {
                self.depth += 1;
                return false;
            }
            ([], "fi" | "elif" | "done" | "esac" | "}") => {
                self.depth = self.depth.saturating_sub(1);
                self.function.take_if(|(_, around)| *around >= self.depth);
            }
            ([], "while" | "until") => command.is_loop = true,
            ([], "if" | "else" | "!") => {}
            _ => return false,
        }
        true
    }

    fn finish(&mut self, command: &mut Command) {
        if !command.words.is_empty() {
            let function = self.function.as_ref().map(|(name, _)| name.clone());
            let is_captured = self.substitutions > 0;
            self.found.push(Command { depth: self.depth, function, is_captured, ..std::mem::take(command) });
        }
    }

    fn here_documents(&mut self) {
        for end in std::mem::take(&mut self.awaited) {
            let mut text = String::new();
            while !self.rest.is_empty() {
                let line = self.until('\n');
                if line.trim() == end {
                    break;
                }
                text = text + &line + "\n";
            }
            if let Some(input) = self.found.iter_mut().rev().find_map(|command| command.input.as_mut()) {
                input.push_str(&text);
            }
        }
    }

    fn substitution(&mut self, end: char) {
        if self.substitutions < DEEPEST {
            self.substitutions += 1;
            let around = (self.depth, self.function.clone());
            self.list(Some(end));
            (self.depth, self.function) = around;
            self.substitutions -= 1;
        }
    }

    fn operand(&mut self, end: Option<char>) -> String {
        while self.eat(" ") {}
        self.word(end)
    }

    /// Without its quotes, and with `$_` for what a command would print.
    fn word(&mut self, end: Option<char>) -> String {
        let (mut word, mut is_quoted) = (String::new(), false);
        while let Some(next) = self.rest.chars().next() {
            if !is_quoted && (" \t\n;&|()<>".contains(next) || Some(next) == end) {
                break;
            }
            self.next();
            match next {
                '"' => is_quoted = !is_quoted,
                '\'' if !is_quoted => word += &self.until('\''),
                '\\' => word.extend(self.next().filter(|next| *next != '\n')),
                '=' if !is_quoted && self.eat("(") => word = format!("{word}={}", self.until(')')),
                '$' if self.eat("{") => word = format!("{word}${{{}}}", self.until('}')),
                '$' if self.eat("((") => {
                    let mut open = 2_usize;
                    while let Some(next) = (open > 0).then(|| self.next()).flatten() {
                        open = open + usize::from(next == '(') - usize::from(next == ')');
                    }
                    word += "$_";
                }
                '$' | '`' if next == '`' || self.eat("(") => {
                    self.substitution(if next == '`' { '`' } else { ')' });
                    word += "$_";
                }
                other => word.push(other),
            }
        }
        word
    }
}
