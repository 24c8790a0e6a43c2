//! Latin squares. Renaming the symbols fixes the first row. Only the cycle lengths of the second
//! row matter then, and the other rows can be sorted by their first symbol.

use itertools::{Itertools, iproduct};

use super::{Slot, factorial, fillings};
use crate::core::{Cancelled, Progress};

pub fn count(order: usize, progress: &Progress) -> Result<u128, Cancelled> {
    if order == 1 {
        return Ok(1);
    }
    let is_derangement =
        |row: &Vec<usize>| row.iter().enumerate().all(|(column, &symbol)| column != symbol);
    let second_rows = (0..order).permutations(order).filter(is_derangement);
    let classes = second_rows.into_group_map_by(|row| cycle_lengths(row));
    let mut total = 0;
    for (done, rows) in classes.values().enumerate() {
        progress.report(done as f64 / classes.len() as f64)?;
        total += rows.len() as u128 * u128::from(sorted_completions(&rows[0]));
    }
    Ok(total * factorial(order) * factorial(order - 2))
}

/// The length of the cycle that each element is in, sorted.
fn cycle_lengths(permutation: &[usize]) -> Vec<usize> {
    let length = |start: usize| {
        let next = |&element: &usize| Some(permutation[element]).filter(|&next| next != start);
        std::iter::successors(Some(start), next).count()
    };
    (0..permutation.len()).map(length).sorted().collect()
}

/// The squares with this second row whose further rows start with rising symbols.
fn sorted_completions(second_row: &[usize]) -> u64 {
    let order = second_row.len();
    let starts = (1..order).filter(|&symbol| symbol != second_row[0]);
    let slots = iproduct!(starts.enumerate(), 0..order).map(|((row, start), column)| Slot {
        groups: [column, order + row],
        symbols: if column == 0 { 1 << start } else { (1 << order) - 1 },
    });
    let mut used = vec![0; 2 * order];
    for (column, symbol) in second_row.iter().enumerate() {
        used[column] = 1 << column | 1 << symbol;
    }
    fillings(&slots.collect_vec(), &mut used)
}
