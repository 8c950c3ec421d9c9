//! Tells which part of a question each value of an answer is meant for.

use super::Given;
use crate::task::{Question, Reads};

pub(super) enum Piece {
    /// A part's name. With `=` or `:` it is about what follows; without, it may be about what came before.
    Key {
        part: usize,
        is_label: bool,
    },
    Value(Given),
}

/// The values of each part, or `None` if that cannot be told.
pub(super) fn place(question: &Question, pieces: &[Piece]) -> Option<Vec<Vec<Given>>> {
    let (count, first) = (question.parts.len(), question.parts.first()?);
    match pieces.first()? {
        _ if count == 1 => by_key(count, Some(0), pieces.iter()),
        // A part can have several names, so after a key their places tell nothing.
        Piece::Key { .. } => {
            let are_alike = question.parts.iter().all(|part| part.reads == first.reads);
            let ordered = in_order(count, pieces).filter(|_| are_alike && first.reads != Reads::Names);
            ordered.or_else(|| by_key(count, None, pieces.iter()))
        }
        Piece::Value(_) => in_order(count, pieces).or_else(|| {
            let has_label = pieces.iter().any(|piece| matches!(piece, Piece::Key { is_label: true, .. }));
            by_key(count, None, pieces.iter().rev()).filter(|_| !has_label)
        }),
    }
}

/// One value for each part, with no key beside another part's.
fn in_order(count: usize, pieces: &[Piece]) -> Option<Vec<Vec<Given>>> {
    let mut placed = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Value(given) => placed.push(vec![given.clone()]),
            Piece::Key { part, is_label }
                if *part == placed.len() || (!is_label && part + 1 == placed.len()) => {}
            Piece::Key { .. } => return None,
        }
    }
    (placed.len() == count).then_some(placed)
}

/// Each value goes to the last key that was met.
fn by_key<'a>(
    count: usize,
    mut current: Option<usize>,
    pieces: impl Iterator<Item = &'a Piece>,
) -> Option<Vec<Vec<Given>>> {
    let mut placed = vec![Vec::new(); count];
    for piece in pieces {
        match piece {
            Piece::Key { part, .. } => current = Some(*part),
            Piece::Value(given) => placed.get_mut(current?)?.push(given.clone()),
        }
    }
    placed.iter().any(|values| !values.is_empty()).then_some(placed)
}
