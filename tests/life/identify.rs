//! Telling what a pattern is, and not being fooled.

use itertools::Itertools;
use ludarium::core::life::{Document, Identity, Kind, Pattern, Point, Rect, Transform, identify};
use ludarium::core::{Cancelled, Progress};
use num_bigint::BigInt;
use rand::RngExt;

use crate::oracle::{self, Cells, cases};
use crate::support::{advanced, open};

fn identity(document: &Document) -> Identity {
    identify(&document.pattern, document.world, &Progress::default()).unwrap()
}

fn words(document: &Document) -> String {
    let identity = identity(document);
    format!("{identity}. {}", identity.details().join(" "))
}

/// Library patterns, each with its top left corner at a place.
fn scene(parts: &[(&str, i64, i64)]) -> Document {
    let place = |&(name, x, y): &(&str, i64, i64)| {
        open(name).pattern.normalized().translated(&Point::new(x, y))
    };
    let pattern = parts.iter().map(place).fold(Pattern::default(), |all, part| all.union(&part));
    Document { pattern, ..Document::default() }
}

fn in_world(name: &str, world: &str) -> Document {
    open(name).in_world(world.parse().unwrap()).unwrap()
}

#[test]
fn the_sentences_say_what_was_found() {
    let sentences = [
        ("block", "Still life. Known as: block. It has 4 cells, and none ever changes."),
        (
            "LWSS",
            "Spaceship, period 4. Known as: LWSS. It moves 2 cells left a period: c/2 orthogonal.",
        ),
        ("glider gun", "Gun, period 30. Each period makes 1 glider (c/4 diagonal)."),
        (
            "R-pentomino",
            "Settles after 1,103 generations. \
             It leaves 8 blocks, 6 gliders, 4 beehives, 4 blinkers, 1 boat, 1 loaf and 1 ship.",
        ),
        ("x = 0, y = 0\n!", "Empty. "),
    ];
    for (pattern, expected) in sentences {
        assert_eq!(words(&open(pattern)), expected);
    }
}

#[test]
fn phase_orientation_and_place_do_not_matter() {
    let far = Point::new(BigInt::from(1) << 90, -77);
    for name in ["pentadecathlon", "loafer", "Sir Robin", "glider gun", "space rake", "pufferfish"]
    {
        let start = open(name);
        let facts = |it: Identity| (it.kind(), it.period(), it.speed(), it.name());
        let expected = facts(identity(&start));
        for (phase, turn) in (1..).zip(Transform::ALL) {
            let pattern = advanced(&start, 3 * phase).transformed(turn).translated(&far);
            let moved = Document { pattern, ..Document::default() };
            assert_eq!(facts(identity(&moved)), expected, "{name} {turn:?}");
        }
    }
}

#[test]
fn stator_and_rotor_lie_where_the_oscillator_does() {
    let identity = identity(&scene(&[("blinker", 1000, -5)]));
    let cycle = identity.oscillation().unwrap();
    assert_eq!(cycle.stator, Pattern::from_iter([(1001, -5)]));
    assert_eq!(cycle.rotor, Pattern::from_iter([(1000, -5), (1002, -5), (1001, -6), (1001, -4)]));
}

#[test]
fn oscillators_have_their_traits() {
    let traits = |document: Document| {
        let cycle = identity(&document).oscillation().unwrap().clone();
        (cycle.period, cycle.is_phoenix, cycle.is_strictly_volatile, cycle.is_trivial)
    };
    assert_eq!(traits(open("beacon")), (2, false, false, false));
    assert_eq!(traits(open("phoenix")), (2, true, true, false));
    assert_eq!(traits(open("strictly volatile p3")), (3, false, true, false));
    assert_eq!(traits(open("figure eight")), (8, false, true, false));
    assert_eq!(traits(open("trivial p12")), (12, false, false, true));
    // Neither has a stator, but the phoenix's cells lack the full period.
    assert_eq!(
        traits(scene(&[("phoenix", 0, 0), ("figure eight", 30, 0)])),
        (8, false, false, false)
    );
    assert_eq!(traits(scene(&[("blinker", 0, 0), ("pulsar", 30, 0)])), (6, false, false, true));
}

#[test]
fn a_collision_still_to_come_is_waited_for() {
    // The glider flies up and to the left, and takes four generations a cell.
    let near = identity(&scene(&[("block", 0, 0), ("glider", 20, 20)]));
    let far = identity(&scene(&[("block", 0, 0), ("glider", 3020, 3020)]));
    assert_eq!((far.kind(), far.census()), (near.kind(), near.census()));
    assert_eq!(far.lifespan(), near.lifespan().map(|lifespan| lifespan + 12_000));
    assert!(near.lifespan() > Some(60));

    let missing = scene(&[("block", 0, 50), ("glider", 3020, 3020)]);
    assert_eq!(words(&missing), "Already settled. It leaves 1 block and 1 glider.");
}

#[test]
#[ignore = "spends the whole budget"]
fn a_collision_beyond_the_budget_is_unknown() {
    let distant = scene(&[("block", 0, 0), ("glider", 1 << 40, 1 << 40)]);
    assert_eq!(identity(&distant).kind(), Kind::Unknown);
}

#[test]
fn a_gun_that_will_be_shot_down_is_no_gun() {
    let doomed = scene(&[("glider gun", 0, 0), ("LWSS", 1500, 3)]);
    assert_eq!(identity(&doomed).kind(), Kind::Settles);
    assert!(identity(&doomed).lifespan() > Some(2900));
}

#[test]
fn a_gun_that_fires_into_an_eater_settles_as_one_object() {
    let fed = scene(&[("glider gun", 0, 0), ("2o$obo$2bo$2b2o!", 114, 100)]);
    assert_eq!(identity(&fed).census().unwrap().to_string(), "1 large p30 oscillator");
}

#[test]
fn bystanders_change_neither_the_kind_nor_the_period_of_a_gun() {
    for bystander in ["figure eight", "Cordership", "weekender"] {
        let identity = identity(&scene(&[("glider gun", 0, 0), (bystander, -200, -200)]));
        assert_eq!((identity.kind(), identity.period()), (Kind::Gun, Some(30)), "{bystander}");
    }
}

#[test]
fn a_census_parts_what_only_stands_together() {
    let census = |objects: &str| {
        let document = scene(&[(objects, 0, 0), ("glider", -50, -50)]);
        identity(&document).census().unwrap().to_string()
    };
    assert_eq!(census("2ob2o$2ob2o!"), "2 blocks and 1 glider");
    assert_eq!(census("aircraft carrier"), "1 aircraft carrier and 1 glider");
    assert_eq!(census("queen bee shuttle"), "1 glider and 1 queen bee shuttle");
    // The tub with tail, by the code that Catagolue gives it.
    assert_eq!(census("bo$obo$bobo$3bo$3b2o!"), "1 glider and 1 xs8_178k8");
}

#[test]
fn grids_and_rules_decide_the_answer() {
    assert_eq!(identity(&in_world("glider", "B3/S23:T9,7")).speed().as_deref(), Some("c/4"));
    assert_eq!(identity(&in_world("glider", "HighLife")).name(), Some("glider"));
    let walled = identity(&in_world("glider", "B3/S23:P30,20"));
    assert_eq!(walled.census().unwrap().to_string(), "1 block");
    assert_eq!(identity(&in_world("glider gun", "B3/S23:T60,50")).kind(), Kind::Settles);

    let lapping = scene(&[("glider", -2, -2), ("block", -9, 1)]);
    let lapping = lapping.in_world("B3/S23:T20,20".parse().unwrap()).unwrap();
    assert_eq!(identity(&lapping).period(), Some(80));
}

/// The first generation that comes round again, and when.
fn first_repeat(mut cells: Cells, document: &Document) -> (u64, u64) {
    let mut seen = std::collections::HashMap::new();
    for generation in 0.. {
        if let Some(first) = seen.insert(cells.clone(), generation) {
            return (first, generation - first);
        }
        cells = oracle::step(&cells, document.world);
    }
    unreachable!()
}

#[test]
fn soups_on_small_grids_end_when_the_oracle_says() {
    for mut rng in cases(150) {
        let rule = ["B3/S23", "B36/S23", "B36/S125", "B3/S12345"][rng.random_range(0..4)];
        let (grid, width, height) =
            (["T", "P"][rng.random_range(0..2)], rng.random_range(1..14), rng.random_range(1..14));
        let mut document = in_world("o!", &format!("{rule}:{grid}{width},{height}"));
        document.pattern =
            Pattern::random(&document.world.grid.area().unwrap(), 0.4, &mut rng).unwrap();
        let (lifespan, period) =
            first_repeat(document.pattern.cells().unwrap().collect(), &document);
        let identity = identity(&document);
        assert_eq!(identity.lifespan().unwrap_or(0), lifespan, "{document:?}");
        assert!(period % identity.period().unwrap_or(1) == 0, "{document:?}");
        assert_ne!(identity.kind(), Kind::Unknown, "{document:?}");
    }
}

#[test]
fn soups_on_the_plane_keep_the_census_that_they_settle_to() {
    for mut rng in cases(25) {
        let pattern = Pattern::random(&Rect::new(0, 0, 12, 12), 0.5, &mut rng).unwrap();
        let soup = Document { pattern, ..Document::default() };
        let found = identity(&soup);
        let lifespan = found.lifespan().unwrap();
        let after = |generations| {
            identity(&Document { pattern: advanced(&soup, generations), ..Document::default() })
        };
        assert_eq!(after(lifespan - 1).lifespan(), Some(1));
        let much_later = after(lifespan + 60_000);
        assert_eq!(much_later.lifespan().unwrap_or(0), 0);
        assert!(much_later.census().is_none_or(|census| Some(census) == found.census()));
        // Ash that no longer reacts has a population that repeats from the lifespan on.
        let populations =
            [0, 120, 60_000].map(|more| advanced(&soup, lifespan + more).population());
        assert!(populations.iter().all_equal());
    }
}

#[test]
fn it_stops_when_cancelled() {
    let (acorn, progress) = (open("acorn"), Progress::default());
    progress.cancel();
    assert_eq!(identify(&acorn.pattern, acorn.world, &progress), Err(Cancelled));
}
