//! Benchmarks of Life's file formats and of identifying patterns.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use ludarium::core::Progress;
use ludarium::core::life::{Document, Format, Pattern, Rect, identify, library};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

fn soup(side: u32) -> Document {
    let area = Rect::new(0, 0, side, side);
    let pattern = Pattern::random(&area, 0.5, &mut ChaCha8Rng::seed_from_u64(1));
    Document { pattern: pattern.expect("the soup is small"), ..Document::default() }
}

fn formats(criterion: &mut Criterion) {
    const SIDE: u32 = 2048;
    let (document, progress) = (soup(SIDE), Progress::default());
    let mut group = criterion.benchmark_group("life soup");
    group.throughput(Throughput::Elements(u64::from(SIDE * SIDE))).sample_size(20);
    for format in [Format::Rle, Format::Plaintext, Format::Macrocell, Format::Png] {
        let write = || {
            let mut bytes = Vec::new();
            document.write(format, &mut bytes, &progress).expect("the soup can be written");
            bytes
        };
        group.bench_function(format!("write {format:?}"), |bencher| bencher.iter(write));
        if format != Format::Png {
            let bytes = write();
            let read = || Document::open(&bytes, &progress).expect("it reads back");
            group.bench_function(format!("read {format:?}"), |bencher| bencher.iter(read));
        }
    }
}

fn identities(criterion: &mut Criterion) {
    let names = ["pulsar", "Sir Robin", "glider gun", "puffer train", "R-pentomino", "spacefiller"];
    let classics = names.map(|name| (name, library::find(name).expect("a classic").document()));
    let mut group = criterion.benchmark_group("life identify");
    group.sample_size(10);
    for (name, Document { pattern, world, .. }) in classics.into_iter().chain([("soup", soup(128))])
    {
        let run = || identify(&pattern, world, &Progress::default());
        group.bench_function(name, |bencher| bencher.iter(run));
    }
}

criterion_group!(benches, formats, identities);
criterion_main!(benches);
