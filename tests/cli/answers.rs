//! Answers as learners type them.
