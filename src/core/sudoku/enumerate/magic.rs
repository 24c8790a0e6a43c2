//! Magic squares. Of a square's eight rotations and reflections, only one has its smallest corner
//! at the top left and its top right below its bottom left, so only those are searched for.

use itertools::Itertools;

use crate::core::{Cancelled, Progress};

pub fn count(order: usize, progress: &Progress) -> Result<u128, Cancelled> {
    let mut search = Search::new(order);
    let (cells, mut total) = (order * order, 0);
    for corner in 1..=cells {
        progress.report((corner - 1) as f64 / cells as f64)?;
        total += search.completions_with(0, corner);
    }
    Ok(total)
}

struct Search {
    order: usize,
    magic_sum: usize,
    /// The cells in the order in which they are filled, each with the lines that it completes.
    plan: Vec<(usize, Vec<Vec<usize>>)>,
    /// 0 in a cell not yet filled.
    numbers: Vec<usize>,
}

impl Search {
    fn new(order: usize) -> Self {
        let line = |start, stride| (0..order).map(|step| start + step * stride).collect_vec();
        let diagonals = [line(0, order + 1), line(order - 1, order - 1)];
        let crosses = (0..order).flat_map(|index| [line(index * order, 1), line(index, order)]);
        let lines = diagonals.into_iter().chain(crosses).collect_vec();
        // The diagonals go first: they hold the corners, and leave every other line half full.
        let cells = lines.iter().flatten().copied().unique().collect_vec();
        let completed_by = |depth: usize| {
            let is_last = |line: &&Vec<usize>| {
                line.contains(&cells[depth])
                    && line.iter().all(|cell| cells[..=depth].contains(cell))
            };
            (cells[depth], lines.iter().filter(is_last).cloned().collect())
        };
        let plan = (0..cells.len()).map(completed_by).collect();
        Self {
            order,
            magic_sum: order * (order * order + 1) / 2,
            plan,
            numbers: vec![0; cells.len()],
        }
    }

    /// The squares that follow from this number in the cell that is filled at this depth.
    fn completions_with(&mut self, depth: usize, number: usize) -> u128 {
        if self.numbers.contains(&number) {
            return 0;
        }
        let cell = self.plan[depth].0;
        self.numbers[cell] = number;
        let adds_up = self.plan[depth].1.iter().all(|line| self.sum(line) == self.magic_sum);
        let squares =
            if adds_up && self.corners_are_in_order() { self.completions(depth + 1) } else { 0 };
        self.numbers[cell] = 0;
        squares
    }

    fn completions(&mut self, depth: usize) -> u128 {
        let Some((_, completed)) = self.plan.get(depth) else { return 1 };
        let largest = self.numbers.len();
        let numbers = match completed.first() {
            Some(line) => {
                let missing = self.magic_sum.saturating_sub(self.sum(line));
                missing.max(1)..=missing.min(largest)
            }
            None => 1..=largest,
        };
        numbers.map(|number| self.completions_with(depth, number)).sum()
    }

    fn sum(&self, line: &[usize]) -> usize {
        line.iter().map(|&cell| self.numbers[cell]).sum()
    }

    fn corners_are_in_order(&self) -> bool {
        let (top_right, bottom_right) = (self.order - 1, self.numbers.len() - 1);
        let rising = [(0, bottom_right), (0, top_right), (top_right, bottom_right - top_right)];
        rising
            .iter()
            .all(|&(low, high)| self.numbers[high] == 0 || self.numbers[low] <= self.numbers[high])
    }
}
