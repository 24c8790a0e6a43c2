//! The logic against public lists in the folder `LUDARIUM_DATA`, and against `qqwing`.

use std::io::Write;
use std::process::{Command, Stdio};

use itertools::Itertools;
use ludarium::core::Progress;
use ludarium::core::sudoku::{
    Grid, Level, Logic, Position, Recipe, Step, Technique, practice, shuffled,
};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rayon::prelude::*;

use crate::common::{data, grade, logic};
use crate::soundness::{check, check_explanation};

fn rows(table: &str) -> Vec<Vec<String>> {
    data(table).lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

#[test]
#[ignore = "needs LUDARIUM_DATA"]
fn each_listed_pattern_is_found_as_one_step_and_no_step_is_wrong() {
    rows("techniques.tsv").par_iter().for_each(|row| {
        let (position, solution): (Position, Grid) =
            (row[1].parse().unwrap(), row[3].parse().unwrap());
        let logic = Logic::from_position(&position).unwrap();
        let steps_by = |&technique| logic.steps_by(technique, &Progress::default()).unwrap();
        let steps = Technique::ALL.iter().flat_map(steps_by).collect_vec();
        steps.iter().for_each(|step| check(step, &position, &solution));
        let is_listed = |step: &Step| {
            let marks = step.eliminates.iter().map(|mark| format!("{}-{}", mark.cell, mark.digit));
            step.technique.name() == row[0]
                && row[2].split(' ').all(|mark| marks.clone().contains(mark))
        };
        assert!(steps.iter().any(is_listed), "{} {} in {}", row[0], row[2], row[1]);
    });
}

/// Spearman's coefficient, with tied values sharing their mean rank.
fn rank_correlation(samples: [&[f64]; 2]) -> f64 {
    let [one, other] = samples.map(|values| {
        let centred_rank = |value: &f64| {
            values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum::<f64>()
        };
        values.iter().map(centred_rank).collect_vec()
    });
    let dot = |left: &[f64], right: &[f64]| left.iter().zip(right).map(|(a, b)| a * b).sum::<f64>();
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}

#[test]
#[ignore = "needs LUDARIUM_DATA"]
fn ratings_rank_puzzles_as_sudoku_explainer_does() {
    let rows = rows("rated.tsv");
    let published = rows.iter().map(|row| row[1].parse().unwrap()).collect_vec();
    let puzzles: Vec<Grid> = rows.iter().map(|row| row[0].parse().unwrap()).collect();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let disguised = puzzles.iter().map(|puzzle| shuffled(puzzle, &mut rng)).collect();
    for puzzles in [puzzles, disguised] {
        let ratings: Vec<_> =
            puzzles.par_iter().map(|puzzle| grade(puzzle).rating.value()).collect();
        let correlation = rank_correlation([&published, &ratings]);
        println!("rank correlation {correlation:.4}");
        assert!(correlation >= 0.95);
    }
}

#[test]
#[ignore = "needs LUDARIUM_DATA"]
fn a_sample_of_the_hardest_puzzles_is_explained_to_the_end() {
    data("lists/hardest.txt").lines().step_by(2000).par_bridge().for_each(|line| {
        let steps = check_explanation(&logic(&line.parse().unwrap()));
        assert!(steps.iter().any(|step| step.rating.value() > 9.3), "{line}");
    });
}

#[test]
#[ignore = "needs qqwing"]
fn qqwing_finds_one_solution_at_every_level() {
    let progress = Progress::default();
    let made =
        Level::ALL.into_iter().flat_map(|level| Recipe::level(level).puzzles(1, 20, &progress));
    let puzzles: String = made.map(|made| format!("{}\n", made.unwrap().puzzle)).collect();
    let mut qqwing = Command::new("qqwing");
    qqwing.args(["--solve", "--count-solutions", "--nosolution"]);
    let mut qqwing = qqwing.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    qqwing.stdin.take().unwrap().write_all(puzzles.as_bytes()).unwrap();
    let report = String::from_utf8(qqwing.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(report.matches("The solution to the puzzle is unique.").count(), 100, "{report}");
}

#[test]
#[ignore = "takes half a minute"]
fn even_the_rarest_techniques_have_puzzles_and_practice() {
    let progress = Progress::default();
    for &technique in Technique::ALL {
        let made = Recipe::technique(technique).make(1, &progress).unwrap();
        assert_eq!(grade(&made.puzzle).hardest, technique);
        assert_eq!(practice(technique, 1, &progress).unwrap().steps[0].technique, technique);
    }
}
