//! A task, as far as the names of a learner's files depend on it.

/// What there is to know of a task, to find its files.
pub struct TaskOutline {
    pub id: String,
    /// For each step, whether it is a question.
    pub asks: Vec<bool>,
    /// Each by its name, with the text that students were given.
    pub handouts: Vec<(String, String)>,
}

/// The name of a step's file, without its extension.
pub fn stem(asks: &[bool], step: usize) -> String {
    let word = if asks[step] { "answer" } else { "fix" };
    if asks.len() == 1 { word.to_owned() } else { format!("{word}-{}", step + 1) }
}
