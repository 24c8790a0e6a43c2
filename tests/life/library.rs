//! Every entry of the library does what it claims, and can be found.

use itertools::Itertools;
use ludarium::core::Progress;
use ludarium::core::life::{Kind, Pattern, Rect, Transform, identify, library};

use crate::support::{advanced, open};

fn check_claim(entry: &library::Entry) {
    let (document, claim, name) = (entry.document(), &entry.claim, &entry.name);
    assert!(document.world.grid.holds(&document.pattern), "{name}");
    let identity = identify(&document.pattern, document.world, &Progress::default()).unwrap();
    let period = identity.period().filter(|_| claim.kind != Kind::StillLife);
    assert_eq!(
        (identity.kind(), period, identity.speed(), identity.lifespan()),
        (claim.kind, claim.period, claim.speed.clone(), claim.lifespan),
        "{name}"
    );
    // Were two entries the same object, a census could call it by either name.
    assert!(identity.name().is_none_or(|known_as| known_as == name), "{name}");
}

/// The few entries that take longer to run than all the others together.
fn is_slow(entry: &&library::Entry) -> bool {
    ["Riley's breeder", "puffer train", "Noah's ark", "Lidka", "rabbits"].contains(&&entry.name[..])
}

#[test]
fn the_quick_entries_do_what_they_claim() {
    library::entries().iter().filter(|entry| !is_slow(entry)).for_each(check_claim);
}

#[test]
#[ignore = "takes several seconds"]
fn the_slow_entries_do_what_they_claim() {
    library::entries().iter().filter(is_slow).for_each(check_claim);
}

#[test]
fn each_name_and_alias_finds_its_own_entry() {
    assert!(library::entries().len() >= 60);
    for entry in library::entries() {
        for name in entry.aliases.iter().chain([&entry.name]) {
            for spelling in [name.clone(), name.to_uppercase(), name.replace(' ', "-")] {
                assert_eq!(open(&spelling).name.as_ref(), Some(&entry.name), "{spelling}");
            }
        }
    }
}

#[test]
fn a_wrong_name_gets_the_nearest() {
    let error = library::find("r-pentamino").unwrap_err();
    assert_eq!(
        error.to_string(),
        "no pattern is called \"r-pentamino\"; the nearest is \"R-pentomino\""
    );
}

#[test]
fn search_puts_names_before_facts_and_descriptions() {
    let names = |query| library::search(query).iter().map(|entry| &entry.name[..]).collect_vec();
    assert_eq!(names("glider")[..3], ["glider", "Gosper glider gun", "Simkin glider gun"]);
    assert_eq!(names("gosper p46"), ["new gun", "twin bees shuttle"]);
    assert_eq!(names("2c/7"), ["weekender"]);
    assert_eq!(names("").len(), library::entries().len());
    assert!(names("xylophone").is_empty());
}

#[test]
fn eaters_and_conduits_are_left_as_they_were() {
    let herschel = open("Herschel").pattern;
    let is_herschel = |cells: &Pattern| {
        let mut turns = Transform::ALL.into_iter();
        turns.any(|turn| herschel.transformed(turn).normalized() == cells.normalized())
    };
    for (name, generations) in [("R64", 64), ("Fx77", 77)] {
        let start = open(name);
        let output = advanced(&start, generations);
        let input = start.pattern.difference(&output);
        let conduit = start.pattern.intersection(&output);
        assert!(is_herschel(&input), "{name}");
        // Beside the new Herschel there may be the first one's glider, and sparks.
        let fresh = output.difference(&conduit);
        let within = |(x, y)| fresh.cropped(&Rect::new(x - 3, y - 3, 7, 7));
        assert!(fresh.cells().unwrap().map(within).any(|cells| is_herschel(&cells)), "{name}");
    }

    let meal = open("eater at work");
    let eater = advanced(&meal, 100);
    assert!(eater.difference(&meal.pattern).is_empty());
    assert_eq!(meal.pattern.population() - eater.population(), 20_u8.into());
}
