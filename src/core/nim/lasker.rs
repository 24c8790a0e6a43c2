//! Lasker's Nim, by formula: take any number of stones, or split a heap in two.

use std::iter::successors;

use itertools::iproduct;

use super::{Leaves, Nimber};

/// The values are 0, 1, 2, 4, 3, 5, 6, 8, 7 and so on. The map is its own inverse.
pub fn value(size: u128) -> u128 {
    match size % 4 {
        3 => size + 1,
        0 if size > 0 => size - 1,
        _ => size,
    }
}

/// The options of a heap of `size` that are worth `target`, found without trying every split.
pub fn options_worth(size: u64, Nimber(target): Nimber) -> impl Iterator<Item = Leaves> {
    let smaller = u64::try_from(value(target)).ok().filter(|&rest| rest < size);

    // The parts' values xor to the target and add up to within 2 of the size. That fixes the bits
    // they share, and each of the target's bits may go to either part. Its top bit goes to the
    // second, to leave mirror images out.
    let free = target.checked_ilog2().map_or(0, |top| target ^ (1 << top));
    let sums = u128::from(size.saturating_sub(2))..=u128::from(size) + 2;
    let shared = sums.filter_map(move |sum| {
        let twice = sum.checked_sub(target)?;
        (twice % 2 == 0 && (twice / 2) & target == 0).then_some(twice / 2)
    });
    let splits = iproduct!(shared, subsets(free & 3)).flat_map(move |(shared, low)| {
        let firsts = subsets(free & !3).map(move |high| shared | high | low);
        // The two low bits decide how far each size is from its value, so all fit or none does.
        firsts
            .filter(|&first| first > 0)
            .map(move |first| (value(first), value(first ^ target)))
            .take_while(move |(first, second)| first + second == size.into())
            .map(|(first, second)| Leaves {
                left: first.min(second) as u64,
                right: first.max(second) as u64,
            })
    });
    smaller.map(Leaves::one).into_iter().chain(splits)
}

/// Every number made of some of these bits, in ascending order.
fn subsets(bits: u128) -> impl Iterator<Item = u128> + Clone {
    successors(Some(0), move |&subset: &u128| {
        (subset != bits).then(|| subset.wrapping_sub(bits) & bits)
    })
}
