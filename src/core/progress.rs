//! The link between long work and whoever waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// The work was stopped through [`Progress::cancel`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

/// Tells a waiter how far long work has come, and tells the work when to stop. Clones share both.
///
/// ```
/// use ludarium::core::{Cancelled, Progress};
///
/// let work = Progress::default();
/// let waiter = work.clone();
/// assert_eq!(work.report(0.25), Ok(()));
/// assert_eq!(waiter.fraction(), 0.25);
/// waiter.cancel();
/// assert_eq!(work.check(), Err(Cancelled));
/// ```
#[derive(Debug, Clone, Default)]
pub struct Progress {
    cancelled: Arc<AtomicBool>,
    fraction_bits: Arc<AtomicU64>,
}

impl Progress {
    /// Asks the work to stop at its next check.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Fails once the work should stop. Cheap enough for an inner loop.
    #[inline]
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// Records the share of the work that is done, from 0 to 1, and [checks](Self::check).
    pub fn report(&self, fraction: f64) -> Result<(), Cancelled> {
        self.fraction_bits.store(fraction.clamp(0.0, 1.0).to_bits(), Relaxed);
        self.check()
    }

    /// For one step of the work: it is cancelled with the whole, but its reports go nowhere.
    pub fn silent(&self) -> Self {
        Self { cancelled: self.cancelled.clone(), fraction_bits: Arc::default() }
    }

    /// The share last reported.
    pub fn fraction(&self) -> f64 {
        f64::from_bits(self.fraction_bits.load(Relaxed))
    }
}
