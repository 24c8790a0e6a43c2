//! The solver that reasons like a person: it always takes the easiest step, and can say why.

mod hint;
mod marks;
mod matrix;
mod practice;
mod rating;
mod recipe;
mod requirement;
mod search;
mod sieve;
mod step;
mod techniques;

pub use hint::Hint;
pub use practice::{Practice, practice};
pub use rating::{Level, Rating};
pub use recipe::{Recipe, TooHard};
pub use step::{Explanation, Link, Role, Step};
pub use techniques::Technique;

use super::{Grid, Position, Solver, Verdict, solve};
use crate::core::{Cancelled, Progress};
use search::Search;

/// Why a puzzle cannot be reasoned out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Improper {
    /// Its digits or marks contradict each other.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// Logic cannot choose between its solutions.
    #[error("the puzzle has several solutions")]
    SeveralSolutions,
}

/// How hard a puzzle is: as hard as the hardest step that it needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade {
    /// That step's rating.
    pub rating: Rating,
    /// That step's technique.
    pub hardest: Technique,
}

impl Grade {
    /// The grade of a solution by these steps. With none, it is the lowest.
    pub fn of<'a>(steps: impl IntoIterator<Item = &'a Step>) -> Self {
        let lowest = Self { rating: Technique::ALL[0].rating(), hardest: Technique::ALL[0] };
        let grade = |step: &Step| Self { rating: step.rating, hardest: step.technique };
        steps.into_iter().map(grade).fold(lowest, Self::max)
    }

    /// The level of its rating.
    pub fn level(self) -> Level {
        self.rating.level()
    }
}

/// A puzzle that is known to have one solution, ready to be graded and explained.
///
/// ```
/// use ludarium::core::Progress;
/// use ludarium::core::sudoku::{Level, Logic};
///
/// let puzzle = "..9..8...8...39..6.1..6....6...1........7...1.5.3.2....2..5..197..2.6.5...3.....8";
/// let logic = Logic::new(&puzzle.parse()?)?;
/// let steps = logic.explain(&Progress::default())?;
/// let mut position = *logic.start();
/// steps.iter().for_each(|step| step.apply(&mut position));
/// assert_eq!(position.grid(), logic.solution());
/// assert!(logic.grade(&Progress::default())?.level() < Level::Extreme);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Logic {
    start: Position,
    solution: Grid,
    /// Whether the digits alone, without the marks, have one solution. Unique rectangles need that.
    digits_suffice: bool,
}

impl Logic {
    /// Starts from a puzzle's givens.
    pub fn new(givens: &Grid) -> Result<Self, Improper> {
        Ok(Self::solved_by(givens, only_solution(solve(givens))?))
    }

    /// Starts from digits and pencil marks, which together must have one solution.
    pub fn from_position(start: &Position) -> Result<Self, Improper> {
        let solution = only_solution(Solver::default().verdicts([start])[0])?;
        let digits_suffice = solve(start.grid()).solution().is_some();
        Ok(Self { start: *start, solution, digits_suffice })
    }

    fn solved_by(givens: &Grid, solution: Grid) -> Self {
        Self { start: Position::new(givens), solution, digits_suffice: true }
    }

    /// Where the reasoning starts.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// Where it ends.
    pub const fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The steps from the start to the solution, each the easiest there is.
    pub fn explain(&self, progress: &Progress) -> Result<Vec<Step>, Cancelled> {
        self.whole_path(true, progress)
    }

    /// The [`Grade`] of what [`explain`](Self::explain) gives, found without the words.
    pub fn grade(&self, progress: &Progress) -> Result<Grade, Cancelled> {
        Ok(Grade::of(&self.whole_path(false, progress)?))
    }

    /// The easiest step from the start that uses one of these techniques.
    pub fn easiest_step(
        &self,
        techniques: &[Technique],
        progress: &Progress,
    ) -> Result<Option<Step>, Cancelled> {
        Search::new(self, &self.start, progress).easiest(techniques)
    }

    /// Every step of one technique from the start, easiest first, whether or not it is needed.
    pub fn steps_by(
        &self,
        technique: Technique,
        progress: &Progress,
    ) -> Result<Vec<Step>, Cancelled> {
        Search::new(self, &self.start, progress).all(technique)
    }

    fn whole_path(&self, explains: bool, progress: &Progress) -> Result<Vec<Step>, Cancelled> {
        let (mut position, mut steps) = (self.start, Vec::new());
        let marks = position.mark_count() as f64;
        while let Some(step) =
            Search::new(self, &position, progress).explaining(explains).easiest(Technique::ALL)?
        {
            step.apply(&mut position);
            steps.push(step);
            progress.report(1.0 - position.mark_count() as f64 / marks)?;
        }
        Ok(steps)
    }

    /// Takes the easiest step, without its words, unless that is harder than `ceiling`.
    fn advance(
        &self,
        position: &mut Position,
        ceiling: Rating,
        progress: &Progress,
    ) -> Result<Option<Step>, Cancelled> {
        let search = Search::new(self, position, progress).explaining(false).up_to(ceiling);
        Ok(search.easiest(Technique::ALL)?.inspect(|step| step.apply(position)))
    }
}

fn only_solution(verdict: Verdict) -> Result<Grid, Improper> {
    match verdict {
        Verdict::One(solution) => Ok(solution),
        Verdict::None => Err(Improper::NoSolution),
        Verdict::Several(..) => Err(Improper::SeveralSolutions),
    }
}
