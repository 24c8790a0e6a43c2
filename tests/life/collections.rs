//! Whole lists of known answers, and Golly itself as the judge of what is written.
//!
//! `LUDARIUM_DATA` names the folder of the lists, `GOLLY_PATTERNS` is Golly's `Patterns` folder,
//! and `bgolly` comes from `PATH`.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use itertools::Itertools;
use ludarium::core::Progress;
use ludarium::core::life::{Document, Format, Kind, identify};
use rand::RngExt;
use serde_json::json;

use crate::oracle::{cases, patch, pattern};
use crate::support::{advanced, open, written};

fn path(variable: &str, file: &str) -> PathBuf {
    PathBuf::from(env::var_os(variable).unwrap_or_else(|| panic!("{variable} is not set")))
        .join(file)
}

fn golly_file(file: &str) -> Vec<u8> {
    fs::read(path("GOLLY_PATTERNS", file)).unwrap()
}

fn rows<const N: usize>(file: &str) -> Vec<[String; N]> {
    let table = fs::read_to_string(path("LUDARIUM_DATA", file)).unwrap();
    let row = |line: &str| line.split('\t').map(str::to_owned).collect_array().unwrap();
    let rows = table.lines().skip(1).map(row).collect_vec();
    assert!(!rows.is_empty());
    rows
}

#[test]
#[ignore = "needs LUDARIUM_DATA and GOLLY_PATTERNS"]
fn gollys_collection_has_the_right_populations() {
    for [file, rule, at_start, at_256] in rows("life/golly-collection.tsv") {
        let opened = Document::open(&golly_file(&file), &Progress::default());
        if rule == "W22" || rule.starts_with("B0") || rule.ends_with("T0,68") {
            assert!(opened.unwrap_err().to_string().contains("not supported"), "{file}");
            continue;
        }
        let document = opened.unwrap_or_else(|error| panic!("{file}: {error}"));
        let populations = [0, 256].map(|at| advanced(&document, at).population().to_string());
        assert_eq!((document.world.to_string(), populations), (rule, [at_start, at_256]), "{file}");
    }
}

#[test]
#[ignore = "needs GOLLY_PATTERNS"]
fn the_first_breeder_reaches_generation_two_to_the_forty() {
    let breeder = open(golly_file("Life/Breeders/breeder.lif"));
    assert_eq!(advanced(&breeder, 1 << 40).population().to_string(), "1574122161887697318401");
}

#[test]
#[ignore = "needs GOLLY_PATTERNS"]
fn engineered_patterns_are_what_their_authors_say() {
    let known = [
        ("Breeders/breeder.lif", Kind::QuadraticGrowth, None),
        ("Breeders/switch-engine-breeder.rle", Kind::QuadraticGrowth, None),
        ("Guns/gun-p165mwss.rle", Kind::Gun, Some(165)),
        ("Guns/p59-gun-with-Snark-reflectors.rle", Kind::Gun, Some(59)),
        // It has an eater for its gliders.
        ("Guns/pseudo-p34-gun.rle", Kind::Oscillator, Some(102)),
        ("Rakes/c3-forward-rake-p159.rle", Kind::Rake, Some(159)),
        ("Rakes/2c5-spaceship-rake-p240.rle", Kind::Rake, Some(240)),
        ("Miscellaneous/die658.rle", Kind::Dies, None),
        // Its stream of ships looks regular at first, but it is a prime sieve.
        ("Miscellaneous/twinprimes.rle", Kind::Unknown, None),
    ];
    for (file, kind, period) in known {
        let Document { pattern, world, .. } = open(golly_file(&format!("Life/{file}")));
        let identity = identify(&pattern, world, &Progress::default()).unwrap();
        assert_eq!((identity.kind(), identity.period()), (kind, period), "{file}");
    }
}

#[test]
#[ignore = "needs LUDARIUM_DATA"]
fn the_classic_objects_are_in_the_library_and_are_identified() {
    for [name, rle, kind, facts @ ..] in rows::<7>("life/objects.tsv") {
        let Document { pattern, world, .. } = open(rle);
        assert_eq!(open(&name).pattern.normalized(), pattern.normalized(), "{name}");
        let identity = identify(&pattern, world, &Progress::default()).unwrap();
        assert_eq!(json!(identity.kind()), kind, "{name}");
        let (dx, dy) = identity.velocity().map(|velocity| (velocity.dx, velocity.dy)).unzip();
        let found = [json!(identity.period()), json!(dx), json!(dy), json!(identity.lifespan())];
        for (found, given) in found.iter().zip(facts).filter(|(_, given)| !given.is_empty()) {
            assert_eq!(found.to_string(), given, "{name}");
        }
    }
}

#[test]
#[ignore = "needs LUDARIUM_DATA"]
fn every_sample_form_is_the_glider_gun() {
    let files = path("LUDARIUM_DATA", "life/forms").read_dir().unwrap();
    let documents = files.map(|file| open(fs::read(file.unwrap().path()).unwrap())).collect_vec();
    assert!(!documents.is_empty());
    for document in documents {
        assert_eq!(document.pattern.normalized(), open("glider gun").pattern.normalized());
        assert_eq!(advanced(&document, 300).population(), 86_u8.into());
    }
}

#[test]
#[ignore = "needs bgolly"]
fn golly_reads_back_what_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let (ours, theirs) = (folder.path().join("ours"), folder.path().join("theirs.mc"));
    for mut rng in cases(30) {
        let world =
            ["B3/S23", "B36/S125", "B3/S23:T201,200", "B3/S23:P200,203"][rng.random_range(0..4)];
        let document = Document {
            pattern: pattern(&patch(&mut rng, 70, 30)),
            world: world.parse().unwrap(),
            generation: 12_u8.into(),
            ..open("acorn")
        };
        for format in [Format::Rle, Format::Macrocell, Format::Plaintext] {
            fs::write(&ours, written(&document, format)).unwrap();
            let mut golly = Command::new("bgolly");
            golly.args(["-a", "HashLife", "-m", "0", "-o"]).args([&theirs, &ours]);
            assert!(golly.output().unwrap().status.success());
            let copy = open(fs::read(&theirs).unwrap());
            fs::remove_file(&theirs).unwrap();
            if format == Format::Plaintext {
                assert_eq!(copy.pattern.normalized(), document.pattern.normalized());
            } else {
                assert_eq!(Document { name: None, comments: vec![], ..document.clone() }, copy);
            }
        }
    }
}
