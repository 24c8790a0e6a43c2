//! What the player waits for: the first frame, and the frame after a key.

use std::path::Path;

use criterion::{Criterion, criterion_group, criterion_main};
use crossterm::event::{Event, KeyCode};
use ludarium::config::Config;
use ludarium::games::GAMES;
use ludarium::input::Content;
use ludarium::tui::{App, Colours, Launch, Opening, Setup, Waker};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Rect;

fn start(tab: &'static str, content: Option<String>, state_folder: &Path) -> App {
    let setup = Setup {
        games: GAMES,
        opening: Opening::Tab(tab, content.map(Content::typed)),
        config: Config::default(),
        state_folder: state_folder.to_owned(),
        colours: Colours::True,
        no_colour: false,
        rng: ChaCha8Rng::seed_from_u64(1),
    };
    let (mut app, _) =
        Launch::check(setup).unwrap().start(Waker::new(|| {}), Rect::new(0, 0, 200, 50));
    app.update();
    app
}

fn soup(side: usize) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut row =
        || (0..side).map(|_| if rng.random() { 'o' } else { 'b' }).chain(['$']).collect::<String>();
    (0..side).map(|_| row()).chain(["!".into()]).collect()
}

fn first_frame(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    criterion.bench_function("first frame", |bencher| {
        bencher.iter(|| start("life", None, folder.path()).render())
    });
}

fn key_to_frame(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("key to frame at 200x50");
    let zooms = ["", "zz", "zzzz", "zzzzzz", "zzzzzzzz"].map(|keys| {
        (format!("life soup, zoomed in {}", keys.len()), "life", Some(soup(4096)), keys)
    });
    let others = [
        ("life gun", "life", ""),
        ("nim", "nim", ""),
        ("sudoku", "sudoku", ""),
        ("picker", "life", "o"),
        ("help", "life", "?"),
    ];
    for (name, tab, content, keys) in
        zooms.into_iter().chain(others.map(|(name, tab, keys)| (name.into(), tab, None, keys)))
    {
        let folder = tempfile::tempdir().unwrap();
        let mut app = start(tab, content, folder.path());
        keys.chars().for_each(|key| app.handle(Event::Key(KeyCode::Char(key).into())));
        let mut arrows = [KeyCode::Down, KeyCode::Up].into_iter().cycle();
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                app.handle(Event::Key(arrows.next().unwrap().into()));
                app.update();
                app.render()
            });
        });
    }
}

criterion_group!(benches, first_frame, key_to_frame);
criterion_main!(benches);
