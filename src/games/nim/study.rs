//! What the engine knows about the position on the table. It is worked out off the input thread.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};

use super::Nim;
use crate::core::Progress;
use crate::core::nim::{Analysis, Error, Move, Position, Skill, Solver};
use crate::tui::{Context, Job};

/// The most heaps that a game can start with.
const MOST_HEAPS: usize = 200;
/// Nearly every study takes less than this, and so is there for the very next frame.
const INSTANT: Duration = Duration::from_millis(4);

/// A starting position that is known to be within the engine's limits.
#[derive(Clone)]
pub struct Deal {
    pub start: Position,
    pub solver: Arc<Solver>,
    pub analysis: Analysis,
}

impl Deal {
    pub fn new(start: Position, progress: &Progress) -> Result<Self> {
        ensure!(start.heaps.len() <= MOST_HEAPS, "the table holds at most {MOST_HEAPS} heaps");
        ensure!(!start.is_over(), "nobody can move in that position");
        let solver = Arc::new(Solver::new(&start, progress)?);
        Ok(Self { analysis: solver.analyze(&start, progress)?, start, solver })
    }
}

pub struct Findings {
    pub solver: Arc<Solver>,
    pub analysis: Analysis,
    /// The computer's move, if it is the computer's turn.
    pub reply: Option<Move>,
}

#[derive(Default)]
pub struct Study {
    /// A solver serves a whole game, so it is kept with the start that it is for.
    solver: Option<(Position, Arc<Solver>)>,
    job: Option<(Position, Job<Result<Findings, Error>>)>,
    outcome: Option<Result<Findings, Error>>,
}

impl Study {
    pub fn adopt(&mut self, deal: &Deal) {
        self.solver = Some((deal.start.clone(), deal.solver.clone()));
    }

    /// Starts on a position, and on a move from it if a `skill` is given.
    pub fn begin(
        &mut self,
        start: &Position,
        position: &Position,
        skill: Option<Skill>,
        cx: &mut Context<Nim>,
    ) {
        self.solver.take_if(|(known, _)| known != start);
        let solver = self.solver.as_ref().map(|(_, solver)| solver.clone());
        let (first, position, mut rng) = (start.clone(), position.clone(), cx.rng());
        let job = cx.spawn(move |progress| {
            let solver = solver.map_or_else(|| Solver::new(&first, progress).map(Arc::new), Ok)?;
            let reply = skill.map(|skill| solver.choose(&position, skill, &mut rng, progress));
            let (reply, analysis) =
                (reply.transpose()?.flatten(), solver.analyze(&position, progress)?);
            Ok(Findings { solver, analysis, reply })
        });
        (self.job, self.outcome) = (Some((start.clone(), job)), None);
        self.collect(INSTANT);
    }

    /// Takes the result if it comes within `patience`.
    pub fn collect(&mut self, patience: Duration) {
        let Some(outcome) = self.job.as_ref().and_then(|(_, job)| job.wait(patience)) else {
            return;
        };
        if let (Some((start, _)), Ok(findings)) = (self.job.take(), &outcome) {
            self.solver = Some((start, findings.solver.clone()));
        }
        self.outcome = Some(outcome);
    }

    /// How far the work has come, while it is under way.
    pub fn progress(&self) -> Option<f64> {
        self.job.as_ref().map(|(_, job)| job.progress().fraction())
    }

    pub fn solver(&self) -> Option<&Arc<Solver>> {
        self.solver.as_ref().map(|(_, solver)| solver)
    }

    pub fn findings(&self) -> Result<&Findings> {
        match &self.outcome {
            Some(outcome) => outcome.as_ref().map_err(|error| anyhow!("{error}")),
            None => bail!("Still working this position out"),
        }
    }
}
