//! Work that can outlast a frame, run off the input thread.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use crate::core::Progress;

/// Wakes the event loop from another thread, and counts the jobs under way.
#[derive(Clone)]
pub struct Waker {
    wake: Arc<dyn Fn() + Send + Sync>,
    begun: Arc<AtomicUsize>,
    ended: Arc<AtomicUsize>,
}

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), begun: Arc::default(), ended: Arc::default() }
    }

    pub fn wake(&self) {
        (self.wake)();
    }

    /// Whether every job has left its result.
    pub fn is_idle(&self) -> bool {
        self.ended.load(SeqCst) == self.jobs_begun()
    }

    pub fn jobs_begun(&self) -> usize {
        self.begun.load(SeqCst)
    }
}

/// A result on its way. Dropping the job cancels the work.
pub struct Job<T> {
    progress: Progress,
    result: mpsc::Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let job = Self { progress: Progress::default(), result };
        let (progress, waker) = (job.progress.clone(), waker.clone());
        waker.begun.fetch_add(1, SeqCst);
        thread::spawn(move || {
            if sender.send(work(&progress)).is_ok() {
                waker.wake();
            }
            waker.ended.fetch_add(1, SeqCst);
        });
        job
    }

    /// The result, once.
    pub fn take(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    /// The result if it comes soon, so that quick work seems instant and keeps its place among keys.
    pub fn wait(&self, patience: Duration) -> Option<T> {
        self.result.recv_timeout(patience).ok()
    }

    /// How far the work has come. Cancel through this to still get what it returns.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
