//! Like jobs from many requests, done together. A trip to the database costs far more than one more row in it.
//!
//! A job that is alone never waits for company: a batch is whatever has arrived since the last one began.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};

use crate::{Error, Result};

const LARGEST_BATCH: usize = 256;
/// Past this many waiting, a job is refused at once.
const QUEUE_LENGTH: usize = 1_024;
/// Once jobs come in company, a rest between batches makes them larger, and so cheaper.
const REST: Duration = Duration::from_millis(1);
/// A batch that takes longer is given up, since all that follow wait for it.
const PATIENCE: Duration = Duration::from_secs(10);

type Ticket<Job, Outcome> = (Job, oneshot::Sender<Result<Outcome>>);

/// A queue for each kind of job, with a task that empties it.
pub(crate) struct Batches<Job, Outcome>(Mutex<HashMap<&'static str, mpsc::Sender<Ticket<Job, Outcome>>>>);

impl<Job, Outcome> Default for Batches<Job, Outcome> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Job: Send + 'static, Outcome: Send + 'static> Batches<Job, Outcome> {
    /// `run` gives an outcome for each job, in order, and must be the same whenever `kind` is.
    pub async fn join<Running>(
        &self,
        kind: &'static str,
        job: Job,
        run: impl Fn(Vec<Job>) -> Running + Send + 'static,
    ) -> Result<Outcome>
    where
        Running: Future<Output = Vec<Result<Outcome>>> + Send + 'static,
    {
        let (answer, answered) = oneshot::channel();
        {
            let mut queues = self.0.lock().expect("finding a queue doesn't panic");
            let queue = queues.entry(kind).or_insert_with(|| {
                let (queue, waiting) = mpsc::channel(QUEUE_LENGTH);
                tokio::spawn(empty(waiting, run));
                queue
            });
            queue.try_send((job, answer)).map_err(|_| Error::Busy)?;
        }
        answered.await.map_err(Error::internal)?
    }
}

async fn empty<Job, Outcome, Running>(
    mut waiting: mpsc::Receiver<Ticket<Job, Outcome>>,
    run: impl Fn(Vec<Job>) -> Running,
) where
    Outcome: Send + 'static,
    Running: Future<Output = Vec<Result<Outcome>>> + Send + 'static,
{
    let mut tickets = Vec::new();
    while waiting.recv_many(&mut tickets, LARGEST_BATCH).await > 0 {
        let (jobs, answers): (Vec<_>, Vec<_>) = tickets.drain(..).filter(|(_, answer)| !answer.is_closed()).unzip();
        if jobs.is_empty() {
            continue;
        }
        let is_company = jobs.len() > 1;
        // In a task of its own, so that a panic fails one batch and not all that follow.
        match tokio::spawn(tokio::time::timeout(PATIENCE, run(jobs))).await {
            Ok(Ok(outcomes)) => answers.into_iter().zip(outcomes).for_each(|(to, outcome)| _ = to.send(outcome)),
            Ok(Err(_)) => answers.into_iter().for_each(|to| _ = to.send(Err(Error::Busy))),
            Err(_) => drop(answers),
        }
        if is_company && waiting.len() < LARGEST_BATCH {
            tokio::time::sleep(REST).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    /// Each job is told its own number, and the size of its batch.
    async fn join(batches: &Batches<usize, (usize, usize)>, job: usize) -> Result<(usize, usize)> {
        batches.join("test", job, |jobs| async move { jobs.iter().map(|&job| Ok((job, jobs.len()))).collect() }).await
    }

    #[tokio::test]
    async fn jobs_that_wait_go_together_and_too_many_are_refused() {
        let batches = Batches::default();
        let outcomes = join_all((0..=QUEUE_LENGTH).map(|job| join(&batches, job))).await;
        let expected = (0..QUEUE_LENGTH).map(|job| Ok((job, LARGEST_BATCH))).chain([Err(Error::Busy)]);
        assert_eq!(outcomes, expected.collect::<Vec<_>>());
        assert_eq!(join(&batches, 8).await, Ok((8, 1)));
    }

    #[tokio::test]
    async fn a_batch_that_hangs_is_given_up_and_the_next_one_runs() {
        let batches = Batches::default();
        let run = |jobs: Vec<bool>| async move { if jobs[0] { std::future::pending().await } else { vec![Ok(())] } };
        assert_eq!(batches.join("test", true, run).await, Err(Error::Busy));
        assert_eq!(batches.join("test", false, run).await, Ok(()));
    }
}
