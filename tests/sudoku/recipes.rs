//! Grades, and puzzles made to order.

use ludarium::core::sudoku::{
    Cell, Grade, Grid, Level, Recipe, Technique, famous_puzzles, shuffled, solve,
};
use ludarium::core::{Cancelled, Progress};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::common::{famous, grade, logic};

fn is_symmetric(puzzle: &Grid) -> bool {
    Cell::all()
        .zip(Cell::all().rev())
        .all(|(one, other)| puzzle.get(one).is_some() == puzzle.get(other).is_some())
}

#[test]
fn each_level_gives_symmetric_puzzles_that_keep_their_rating_in_disguise() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for level in Level::ALL {
        for made in Recipe::level(level).puzzles(1, 2, &Progress::default()) {
            let puzzle = made.unwrap().puzzle;
            let steps = logic(&puzzle).explain(&Progress::default()).unwrap();
            assert_eq!(grade(&puzzle), Grade::of(&steps));
            assert_eq!(grade(&puzzle).level(), level);
            assert_eq!(grade(&shuffled(&puzzle, &mut rng)).level(), level);
            assert!(is_symmetric(&puzzle));
        }
    }
}

#[test]
fn a_chosen_technique_is_the_hardest_step() {
    use Technique::*;
    for technique in
        [HiddenSingle, NakedSingle, Claiming, XWing, UniqueRectangle, AlsXz, XyChain, Aic]
    {
        let made = Recipe::technique(technique).make(2, &Progress::default()).unwrap();
        assert_eq!(grade(&made.puzzle).hardest, technique);
        assert!(is_symmetric(&made.puzzle));
    }
}

#[test]
fn a_level_and_a_technique_go_together_unless_the_technique_is_too_hard() {
    let progress = Progress::default();
    let made = Recipe::level_with(Level::Expert, Technique::HiddenPair).unwrap().make(3, &progress);
    let steps = logic(&made.unwrap().puzzle).explain(&progress).unwrap();
    assert_eq!(Grade::of(&steps).level(), Level::Expert);
    assert!(steps.iter().any(|step| step.technique == Technique::HiddenPair));
    assert!(Recipe::level_with(Level::Easy, Technique::XWing).is_err());
}

#[test]
fn a_longer_run_starts_with_the_same_puzzles() {
    let run = |count| {
        Recipe::level(Level::Medium).puzzles(4, count, &Progress::default()).collect::<Vec<_>>()
    };
    assert_eq!(run(3), run(40)[..3]);
}

#[test]
fn a_cancelled_search_stops() {
    let progress = Progress::default();
    progress.cancel();
    assert_eq!(Recipe::technique(Technique::HiddenQuad).make(1, &progress), Err(Cancelled));
}

#[test]
fn techniques_are_listed_by_rating_and_found_by_name() {
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.rating()));
    assert!(Technique::ALL.iter().all(|&technique| technique.name().parse() == Ok(technique)));
    assert_eq!("XY wing".parse(), Ok(Technique::XyWing));
    let error = "sordfish".parse::<Technique>().unwrap_err().to_string();
    assert!(error.contains("did you mean swordfish?"), "{error}");
}

#[test]
fn famous_puzzles_are_what_their_notes_say() {
    for puzzle in famous_puzzles().iter().filter(|puzzle| !puzzle.name.starts_with("Norvig")) {
        assert!(solve(&puzzle.givens).solution().is_some(), "{}", puzzle.name);
    }
    assert_eq!(famous("Seventeen clues").filled().len(), 17);
    assert_eq!(grade(&famous("The textbook puzzle")).level(), Level::Easy);
    assert_eq!(grade(&famous("Watanabe 2013")).hardest, Technique::HiddenSingle);
    assert!(logic(&famous("Against brute force")).solution().to_string().starts_with("987654321"));
}
