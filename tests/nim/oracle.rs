//! Heap games by their definitions, sharing nothing with the engine.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use proptest::prelude::*;

/// Everything a heap can become, as the ascending sizes of its non-empty parts.
pub fn options(rules: &str, size: u64) -> Vec<Vec<u64>> {
    let digits: Vec<u32> = rules.chars().filter_map(|c| c.to_digit(8)).collect();
    let digit = |take: u64| match rules.split_once(':') {
        Some(("max", cap)) => 3 * u32::from((1..=cap.parse().unwrap()).contains(&take)),
        Some((_, list)) => 3 * u32::from(list.split(',').any(|n| n.parse() == Ok(take))),
        None if take == 0 && (rules == "grundy" || rules == "lasker") => 4,
        None if take > 0 && (rules == "nim" || rules == "lasker") => 3,
        None => digits.get(take as usize).copied().unwrap_or(0),
    };
    let mut options = Vec::new();
    for take in 0..=size {
        let (digit, rest) = (digit(take), size - take);
        options.extend((digit & 1 != 0 && rest == 0).then(Vec::new));
        options.extend((digit & 2 != 0 && rest > 0).then(|| vec![rest]));
        if digit & 4 != 0 {
            let parts = (1..=rest / 2).map(|left| vec![left, rest - left]);
            options.extend(parts.filter(|parts| rules != "grundy" || parts[0] != parts[1]));
        }
    }
    options
}

pub fn values(rules: &str, last: u64) -> Vec<u128> {
    let mut values: Vec<u128> = Vec::new();
    for size in 0..=last {
        let worth =
            |parts: Vec<u64>| parts.iter().fold(0, |xor, &part| xor ^ values[part as usize]);
        let seen: BTreeSet<_> = options(rules, size).into_iter().map(worth).collect();
        values.push((0..).find(|value| !seen.contains(value)).unwrap());
    }
    values
}

/// Plain mex again for an octal code, without the allocations, for tables of thousands.
pub fn octal_values(code: &str, last: usize) -> Vec<u128> {
    let digits: Vec<u32> = code.chars().filter_map(|c| c.to_digit(8)).collect();
    let mut values = vec![0_usize];
    for size in 1..=last {
        let mut seen = [false; 4096];
        for (rest, digit) in (0..=size).rev().zip(&digits) {
            seen[0] |= digit & 1 != 0 && rest == 0;
            if digit & 2 != 0 && rest > 0 {
                seen[values[rest]] = true;
            }
            if digit & 4 != 0 {
                (1..=rest / 2).for_each(|left| seen[values[left] ^ values[rest - left]] = true);
            }
        }
        values.push(seen.iter().position(|seen| !seen).unwrap());
    }
    values.into_iter().map(|value| value as u128).collect()
}

pub type Heaps<'a> = Vec<(u64, &'a str)>;

/// Plays out every line.
#[derive(Default)]
pub struct BruteForce<'a> {
    pub misere: bool,
    pub known: HashMap<Heaps<'a>, bool>,
}

impl<'a> BruteForce<'a> {
    pub fn wins(&mut self, heaps: &Heaps<'a>) -> bool {
        let heaps: Heaps = heaps.iter().copied().sorted().collect();
        if let Some(&known) = self.known.get(&heaps) {
            return known;
        }
        let over = heaps.iter().all(|&(size, rules)| options(rules, size).is_empty());
        let wins = if over { self.misere } else { !self.winning_moves(&heaps).is_empty() };
        self.known.insert(heaps, wins);
        wins
    }

    pub fn winning_moves(&mut self, heaps: &Heaps<'a>) -> Vec<(usize, Vec<u64>)> {
        let mut moves = Vec::new();
        for (index, &(size, rules)) in heaps.iter().enumerate() {
            for parts in options(rules, size) {
                let mut next = heaps.clone();
                next.splice(index..=index, parts.iter().map(|&part| (part, rules)));
                if !self.wins(&next) {
                    moves.push((index, parts));
                }
            }
        }
        moves.into_iter().sorted().collect()
    }
}

pub fn any_octal() -> impl Strategy<Value = String> {
    "[04]\\.[0-7]{1,4}"
}

pub fn any_rules() -> impl Strategy<Value = String> {
    prop_oneof![any_octal(), "nim|grundy|lasker|max:[1-5]|subtract:[1-6](,[1-6]){0,2}"]
}
