//! Work on a long list, shared among the cores.

use std::num::NonZero;
use std::sync::mpsc::{SendError, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::thread;

/// A thread for fewer items costs more than it saves.
const LEAST_FOR_A_THREAD: usize = 256;
/// Items go from one thread to the other so many at a time, and so many batches may wait.
const BATCH: usize = 64;
const WAITING: usize = 4;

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

/// `take` gets what `source` gives, in its order, on another thread. Only a few batches are held between them.
pub fn in_a_pipeline<T: Send, R>(
    source: impl FnOnce(&mut dyn FnMut(T)) -> R,
    take: impl FnMut(T) + Send,
) -> R {
    let take = Mutex::new(take);
    let take_all = |batch: Vec<T>| {
        batch.into_iter().for_each(&mut *take.lock().unwrap_or_else(PoisonError::into_inner));
    };
    thread::scope(|scope| {
        let (sender, batches) = sync_channel(WAITING);
        // Without that thread there is no receiver, and each batch comes back.
        drop(thread::Builder::new().spawn_scoped(scope, || batches.into_iter().for_each(&take_all)));
        let send = |batch| sender.send(batch).unwrap_or_else(|SendError(batch)| take_all(batch));
        let mut batch = Vec::with_capacity(BATCH);
        let outcome = source(&mut |item| {
            batch.push(item);
            if batch.len() == BATCH {
                send(std::mem::replace(&mut batch, Vec::with_capacity(BATCH)));
            }
        });
        send(batch);
        outcome
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_pipeline_hands_over_every_item_in_order_also_after_a_failure() {
        for count in [0, 1, 63, 64, 65, 5001] {
            let mut taken = Vec::new();
            let source = |give: &mut dyn FnMut(usize)| {
                (0..count).for_each(give);
                Err::<(), _>("cut short")
            };
            assert_eq!(super::in_a_pipeline(source, |item| taken.push(item)), Err("cut short"));
            assert_eq!(taken, (0..count).collect::<Vec<_>>());
        }
    }

    #[test]
    fn every_item_is_worked_on_once_and_in_order() {
        for count in [0, 1, 511, 512, 513, 5001] {
            let items: Vec<usize> = (0..count).collect();
            assert_eq!(super::in_stretches(&items, <[usize]>::to_vec).concat(), items);
        }
    }
}
