//! Sudoku grids, band by band. All that one band of boxes shows to the others is its profile: which
//! digits each of its columns holds. Profiles fall into a few classes under renaming digits and
//! reordering boxes and columns (44 for 9×9), so the bands of each class are counted only once.

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;

use super::{Slot, factorial, fillings};
use crate::core::{Cancelled, Progress};

/// The widest box, which is also the most bands.
const WIDEST: usize = 3;

/// The digits of each column of one box, a bit each. Columns past the box's width are empty.
type Deal = [u16; WIDEST];

/// The index of a profile for each band below the first.
type Lower = [usize; WIDEST - 1];

pub fn count(order: usize, progress: &Progress) -> Result<u128, Cancelled> {
    let profiles = Profiles::new(order);
    let classes = profiles.classes(progress)?;
    let mut bands = vec![0; profiles.len()];
    for class in &classes {
        progress.check()?;
        let count = profiles.bands_with(&profiles.get(class[0]));
        class.iter().for_each(|&profile| bands[profile] = count);
    }
    let mut total = 0;
    for (done, class) in classes.iter().enumerate() {
        progress.report(done as f64 / classes.len() as f64)?;
        let below = profiles.ways_to_finish(&profiles.get(class[0]), &bands);
        total += class.len() as u128 * u128::from(bands[class[0]]) * below;
    }
    // Put back what a profile's index leaves out: the first box, and the order of the columns.
    let first_boxes = profiles.partitions.len() as u128;
    Ok(total * first_boxes * factorial(profiles.width).pow(profiles.height as u32))
}

/// Numbers the profiles, with the digits renamed so that the first box is in order, and with no
/// regard to the order of the columns in a box.
struct Profiles {
    /// A box's columns, and so the grid's bands.
    width: usize,
    /// A box's rows, and so a band's boxes.
    height: usize,
    deals: Vec<Deal>,
    /// The deals whose columns are in rising order.
    partitions: Vec<Deal>,
    /// For each deal, the index of the partition with the same columns.
    indices: FxHashMap<Deal, usize>,
}

impl Profiles {
    fn new(order: usize) -> Self {
        let width = if order.is_multiple_of(3) { 3 } else { 2 };
        let height = order / width;
        let columns = (0..1_u16 << order).filter(|digits| digits.count_ones() as usize == height);
        let partitions: Vec<Deal> = (columns.combinations(width))
            .filter(|columns| {
                columns.iter().fold(0, |all, digits| all | digits) == (1 << order) - 1
            })
            .map(to_deal)
            .collect();
        let orderings = partitions.iter().enumerate().flat_map(|(index, partition)| {
            let deals = partition[..width].iter().copied().permutations(width);
            deals.map(move |columns| (to_deal(columns), index))
        });
        let indices: FxHashMap<_, _> = orderings.collect();
        Self { width, height, deals: indices.keys().copied().collect(), partitions, indices }
    }

    fn len(&self) -> usize {
        self.partitions.len().pow(self.height as u32 - 1)
    }

    fn get(&self, index: usize) -> Vec<Deal> {
        let radix = self.partitions.len();
        let in_order =
            (0..self.width).map(|column| ((1 << self.height) - 1) << (column * self.height));
        let others = (0..self.height as u32 - 1)
            .rev()
            .map(|place| self.partitions[index / radix.pow(place) % radix]);
        [to_deal(in_order)].into_iter().chain(others).collect()
    }

    /// The index of a box's partition, once the digits are renamed so that `names` reads in order.
    fn partition(&self, deal: Deal, names: &[usize]) -> usize {
        let rename = |digits: u16| {
            names.iter().enumerate().map(|(new, old)| (digits >> old & 1) << new).sum()
        };
        self.indices[&deal.map(rename)]
    }

    fn index(&self, others: &[Deal], names: &[usize]) -> usize {
        others
            .iter()
            .fold(0, |index, &deal| index * self.partitions.len() + self.partition(deal, names))
    }

    /// Enough of a profile's equivalents to reach all the rest through theirs.
    fn neighbours(&self, index: usize) -> Vec<usize> {
        let profile = self.get(index);
        let mut neighbours = Vec::new();
        for (turned, stride) in [
            (2, 1),
            (self.height, 1),
            (2 * self.height, self.height),
            (self.width * self.height, self.height),
        ] {
            let mut names = digits_of(profile[0]);
            names[..turned].rotate_left(stride);
            neighbours.push(self.index(&profile[1..], &names));
        }
        for other in 1..self.height {
            let mut boxes = profile.clone();
            boxes.swap(0, other);
            neighbours.push(self.index(&boxes[1..], &digits_of(boxes[0])));
        }
        neighbours
    }

    fn classes(&self, progress: &Progress) -> Result<Vec<Vec<usize>>, Cancelled> {
        let mut seen = vec![false; self.len()];
        let mut is_new = |profile: usize| !std::mem::replace(&mut seen[profile], true);
        let mut classes = Vec::new();
        for first in 0..self.len() {
            let mut unvisited = Vec::from_iter(is_new(first).then_some(first));
            let mut class = Vec::new();
            while let Some(profile) = unvisited.pop() {
                progress.check()?;
                class.push(profile);
                unvisited.extend(self.neighbours(profile).into_iter().filter(|&next| is_new(next)));
            }
            classes.extend((!class.is_empty()).then_some(class));
        }
        Ok(classes)
    }

    /// How many bands have this profile: the ways to give each digit of each column a row.
    fn bands_with(&self, profile: &[Deal]) -> u64 {
        let order = self.width * self.height;
        let columns = profile.iter().flat_map(|deal| &deal[..self.width]).enumerate();
        let slots = iproduct!(columns, 0..order)
            .filter(|&((_, digits), digit)| digits >> digit & 1 == 1)
            .map(|((column, _), digit)| Slot {
                groups: [digit, order + column],
                symbols: (1 << self.height) - 1,
            });
        fillings(&slots.collect_vec(), &mut vec![0; 2 * order])
    }

    /// Each way to deal the digits to the boxes under this one.
    fn stacks_under(&self, top: Deal) -> Vec<Vec<Deal>> {
        let fits =
            |above: &Deal, deal: &Deal| above.iter().zip(deal).all(|(one, other)| one & other == 0);
        let under_top = self.deals.iter().copied().filter(|deal| fits(&top, deal));
        let stacks = under_top.permutations(self.width - 1);
        stacks
            .filter(|stack| {
                stack.iter().tuple_combinations().all(|(above, deal)| fits(above, deal))
            })
            .collect()
    }

    /// The ways to fill the bands under one with this profile, given the bands of every profile.
    fn ways_to_finish(&self, top: &[Deal], bands: &[u64]) -> u128 {
        let stacks = top.iter().map(|&deal| self.stacks_under(deal)).collect_vec();
        let with_first = |first: &Vec<Deal>| {
            let names = first.iter().copied().map(digits_of).collect_vec();
            let partitions = |stack: &Vec<Deal>| -> Lower {
                std::array::from_fn(|band| {
                    stack.get(band).map_or(0, |&deal| self.partition(deal, &names[band]))
                })
            };
            let others =
                stacks[1..].iter().map(|stacks| stacks.iter().map(partitions).collect_vec());
            self.sum_over(&others.collect_vec(), Lower::default(), bands)
        };
        stacks[0].iter().map(with_first).sum()
    }

    /// Extends the lower bands' profiles by each choice for each remaining stack.
    fn sum_over(&self, stacks: &[Vec<Lower>], profiles: Lower, bands: &[u64]) -> u128 {
        let Some((choices, rest)) = stacks.split_first() else {
            return profiles[..self.width - 1]
                .iter()
                .map(|&profile| u128::from(bands[profile]))
                .product();
        };
        let extended = |choice: &Lower| {
            std::array::from_fn(|band| profiles[band] * self.partitions.len() + choice[band])
        };
        choices.iter().map(|choice| self.sum_over(rest, extended(choice), bands)).sum()
    }
}

fn to_deal(columns: impl IntoIterator<Item = u16>) -> Deal {
    let mut columns = columns.into_iter();
    std::array::from_fn(|_| columns.next().unwrap_or(0))
}

/// A box's digits, column by column.
fn digits_of(deal: Deal) -> Vec<usize> {
    iproduct!(deal, 0..9)
        .filter(|(digits, digit)| digits >> digit & 1 == 1)
        .map(|(_, digit)| digit)
        .collect()
}
