//! Work on a long list, shared among the cores.

use std::num::NonZero;
use std::thread;

/// A thread for fewer items costs more than it saves.
const LEAST_FOR_A_THREAD: usize = 256;

/// What `work` makes of each stretch of the items, in their order.
pub fn in_stretches<T: Sync, U: Send>(items: &[T], work: impl Fn(&[T]) -> U + Sync) -> Vec<U> {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = match items.len() / LEAST_FOR_A_THREAD {
        0 | 1 => return vec![work(items)],
        most => most.min(cores()),
    };
    let work = &work;
    thread::scope(|scope| {
        let mut stretches = items.chunks(items.len().div_ceil(threads));
        let first = stretches.next().unwrap_or_default();
        let begin =
            |stretch| thread::Builder::new().spawn_scoped(scope, move || work(stretch)).map_err(|_| stretch);
        let others: Vec<_> = stretches.map(begin).collect();
        let mut results = vec![work(first)];
        results.extend(others.into_iter().map(|other| match other {
            Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(stretch) => work(stretch),
        }));
        results
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_item_is_worked_on_once_and_in_order() {
        for count in [0, 1, 511, 512, 513, 5001] {
            let items: Vec<usize> = (0..count).collect();
            assert_eq!(super::in_stretches(&items, <[usize]>::to_vec).concat(), items);
        }
    }
}
