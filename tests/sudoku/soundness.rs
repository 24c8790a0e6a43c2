//! No technique ever contradicts the solution, and every step can be shown.

use ludarium::core::Progress;
use ludarium::core::sudoku::{
    Candidate, Digit, Grid, Logic, Position, Step, Symmetry, Technique, Unit, generate, practice,
};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::common::{famous, logic};

/// Checks a step against the solution, and its picture against the position.
pub fn check(step: &Step, position: &Position, solution: &Grid) {
    let is_true = |mark: &Candidate| solution.get(mark.cell) == Some(mark.digit);
    let is_marked = |mark: &Candidate| position.candidates(mark.cell).contains(mark.digit);
    let context = format!("{} in {position}", step.text());
    assert!(step.places.iter().all(|placed| is_true(placed) && is_marked(placed)), "{context}");
    assert!(step.eliminates.iter().all(|mark| !is_true(mark) && is_marked(mark)), "{context}");
    assert!(step.places.len() + step.eliminates.len() > 0, "{context}");
    assert!(step.why.marks.iter().all(|(mark, _)| is_marked(mark)), "{context}");
    assert!(!step.why.cells.is_empty() && step.why.look.ends_with('.'), "{context}");
    assert!(step.rating >= step.technique.rating(), "{context}");
    for link in &step.why.links {
        let true_ends = [link.from, link.to].iter().filter(|end| is_true(end)).count();
        assert!(if link.strong { true_ends >= 1 } else { true_ends <= 1 }, "{context}");
    }
}

/// Explains a puzzle, and checks each step and that they reach the solution.
pub fn check_explanation(logic: &Logic) -> Vec<Step> {
    let steps = logic.explain(&Progress::default()).unwrap();
    let mut position = *logic.start();
    for step in &steps {
        check(step, &position, logic.solution());
        step.apply(&mut position);
    }
    assert_eq!(position.grid(), logic.solution());
    steps
}

#[test]
fn generated_puzzles_are_explained_to_the_end() {
    for seed in 0..60 {
        check_explanation(&logic(&generate(seed, Symmetry::None).puzzle));
    }
}

/// Random rubbing out gives patterns that the easiest-first path would never stop at.
#[test]
fn every_technique_is_sound_whatever_false_marks_are_gone() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut unseen = Technique::ALL.to_vec();
    for seed in 0..24 {
        let made = generate(seed, Symmetry::None);
        let mut position = Position::new(&made.puzzle);
        for (cell, truth) in made.solution.digits() {
            for digit in position.candidates(cell) - truth {
                if rng.random_ratio(seed as u32 % 4, 8) {
                    position.eliminate(cell, digit);
                }
            }
        }
        let logic = Logic::from_position(&position).unwrap();
        for &technique in Technique::ALL {
            for step in logic.steps_by(technique, &Progress::default()).unwrap() {
                check(&step, &position, &made.solution);
                unseen.retain(|&other| other != step.technique);
            }
        }
    }
    assert_eq!(unseen, []);
}

#[test]
fn practice_positions_have_the_technique_as_their_next_step() {
    let progress = Progress::default();
    let too_rare = [Technique::NakedQuad, Technique::HiddenQuad, Technique::Jellyfish];
    for &technique in Technique::ALL.iter().filter(|technique| !too_rare.contains(technique)) {
        let drill = practice(technique, 1, &progress).unwrap();
        let hint = logic(&drill.givens).hint(&drill.position, &progress).unwrap().unwrap();
        assert!(hint.what().starts_with(&technique.heading()), "{technique}: {}", hint.what());
        assert!(!drill.steps.is_empty());
        drill.steps.iter().for_each(|step| check(step, &drill.position, &drill.solution));
    }
}

/// Reads a forcing chain's sentences back, and checks each against the position.
fn replay_proof(proof: &[String], start: &Position) {
    let mut trials = vec![(*start, None)];
    for line in proof {
        let words: Vec<_> =
            line.split([' ', '.', ',', '(', ')']).filter(|word| !word.is_empty()).collect();
        let digit = |word: &str| Digit::new(word.parse().unwrap()).unwrap();
        let places = |position: &Position, mark, kind, number| {
            let name = format!("{kind} {number}");
            let unit = Unit::ALL.into_iter().find(|unit| unit.to_string() == name).unwrap();
            assert!(!position.grid().digits_in(unit.cells()).contains(digit(mark)), "{line}");
            position.places(digit(mark)) & unit.cells()
        };
        let (position, supposed) = trials.last_mut().unwrap();
        match words[..] {
            ["Suppose", .., cell, "is", mark] => {
                let (mut inner, supposed) = (*position, (cell.parse().unwrap(), digit(mark)));
                inner.place(supposed.0, supposed.1);
                trials.push((inner, Some(supposed)));
            }
            ["Then", cell, "is", mark, ref why @ ..] => {
                let cell = cell.parse().unwrap();
                match *why {
                    [.., "that", "cell"] => {
                        assert_eq!(position.candidates(cell), digit(mark).into(), "{line}")
                    }
                    [.., kind, number] => {
                        assert_eq!(places(position, mark, kind, number), cell.into(), "{line}")
                    }
                    _ => panic!("{line}"),
                }
                position.place(cell, digit(mark));
            }
            ["That", "leaves", "no", ref what @ .., "so", _, "is", "not", _] => {
                match *what {
                    ["digit", "for", cell] => {
                        let cell = cell.parse().unwrap();
                        assert!(
                            position.candidates(cell).is_empty()
                                && position.grid().get(cell).is_none(),
                            "{line}"
                        );
                    }
                    ["place", "for", mark, "in", kind, number] => {
                        assert!(places(position, mark, kind, number).is_empty(), "{line}")
                    }
                    _ => panic!("{line}"),
                }
                let (cell, digit) = supposed.unwrap();
                trials.pop();
                trials.last_mut().unwrap().0.eliminate(cell, digit);
            }
            _ => panic!("{line}"),
        }
    }
    assert_eq!(trials.len(), 1);
}

#[test]
fn every_sentence_of_a_nested_forcing_chain_follows_from_those_before() {
    let logic = logic(&famous("AI Escargot"));
    let (mut position, steps) = (*logic.start(), check_explanation(&logic));
    for step in &steps {
        if step.technique == Technique::ForcingChain {
            replay_proof(&step.why.proof, &position);
        }
        step.apply(&mut position);
    }
    assert!(
        steps.iter().flat_map(|step| &step.why.proof).any(|line| line.contains("Suppose also"))
    );
}

#[test]
fn unique_rectangles_need_digits_with_one_solution() {
    let progress = Progress::default();
    let drill = practice(Technique::UniqueRectangle, 1, &progress).unwrap();
    // The same marks, with the digits written as lone marks: only the marks make it unique now.
    let marks =
        |cell| drill.position.grid().get(cell).map_or(drill.position.candidates(cell), Into::into);
    let logic = Logic::from_position(&Position::with_marks(&Grid::EMPTY, marks)).unwrap();
    assert_eq!(logic.steps_by(Technique::UniqueRectangle, &progress), Ok(vec![]));
}
