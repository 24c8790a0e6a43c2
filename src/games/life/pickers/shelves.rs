//! The pattern files in the player's folders and in Golly's collection.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;

use crate::core::Progress;
use crate::games::life::{Cx, Settings};
use crate::input::printable;
use crate::tui::{Job, expand_home};

/// Where Golly's packages put its collection.
const GOLLY: [&str; 4] = [
    "/usr/share/golly/Patterns",
    "/usr/local/share/golly/Patterns",
    "/opt/homebrew/share/golly/Patterns",
    "/Applications/Golly/Patterns",
];
/// The parts of it that are in two-state rules.
const GOLLY_PARTS: [&str; 3] = ["Life", "HashLife", "Life-Like"];
const EXTENSIONS: [&str; 5] = ["rle", "cells", "lif", "life", "mc"];
/// Limits on a search, should a setting name a whole disk.
const DEEPEST: usize = 6;
const MOST_ENTRIES: usize = 20_000;

pub struct PatternFile {
    pub name: String,
    pub path: PathBuf,
    /// The collection that it is in.
    pub shelf: String,
    /// Its path within that.
    pub folders: String,
}

/// The files as last seen. They are looked for in the background, so that a picker opens at once.
pub struct Shelves {
    /// Each folder, with the name of its collection.
    roots: Vec<(String, PathBuf)>,
    files: Vec<PatternFile>,
    search: Option<Job<Vec<PatternFile>>>,
}

impl Shelves {
    pub fn new(settings: &Settings, cx: &Cx) -> Self {
        let own = settings.pattern_folders.iter().map(|folder| {
            let folder = PathBuf::from(expand_home(folder));
            (shown(folder.file_name().unwrap_or_default()), folder)
        });
        let golly = GOLLY.iter().filter(|_| settings.browse_golly).cartesian_product(GOLLY_PARTS);
        let golly = golly.map(|(root, part)| ("Golly".to_owned(), Path::new(root).join(part)));
        let mut shelves =
            Self { roots: own.chain(golly).collect(), files: Vec::new(), search: None };
        if !cx.in_lesson() {
            shelves.refresh(Duration::ZERO, cx);
        }
        shelves
    }

    pub fn files(&mut self, cx: &Cx) -> &[PatternFile] {
        self.refresh(Duration::from_millis(8), cx);
        &self.files
    }

    fn refresh(&mut self, patience: Duration, cx: &Cx) {
        self.collect(Duration::ZERO);
        if self.search.is_none() && !self.roots.is_empty() {
            let roots = self.roots.clone();
            self.search = Some(cx.spawn(move |progress| search(&roots, progress)));
        }
        self.collect(patience);
    }

    fn collect(&mut self, patience: Duration) {
        if let Some(files) = self.search.as_ref().and_then(|job| job.wait(patience)) {
            (self.files, self.search) = (files, None);
        }
    }
}

fn search(roots: &[(String, PathBuf)], progress: &Progress) -> Vec<PatternFile> {
    let on_shelf = |(shelf, root): &(String, PathBuf)| {
        let paths =
            walk(root.clone(), DEEPEST).take(MOST_ENTRIES).take_while(|_| progress.check().is_ok());
        let files = paths.filter(|path| is_pattern(path)).map(|path| PatternFile {
            name: shown(path.file_name().unwrap_or_default()),
            shelf: shelf.clone(),
            folders: shown(path.strip_prefix(root).unwrap_or(&path).as_os_str()),
            path,
        });
        files.sorted_by_cached_key(|file| file.folders.to_lowercase())
    };
    roots.iter().flat_map(on_shelf).collect()
}

/// A path and, if it is a folder, all that lies below it.
fn walk(path: PathBuf, depth: usize) -> Box<dyn Iterator<Item = PathBuf>> {
    let entries =
        (depth > 0).then(|| fs::read_dir(&path).ok()).flatten().into_iter().flatten().flatten();
    Box::new([path].into_iter().chain(entries.flat_map(move |entry| walk(entry.path(), depth - 1))))
}

fn is_pattern(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    let extension = name.trim_end_matches(".gz").rsplit_once('.').unwrap_or_default().1;
    EXTENSIONS.contains(&extension) && path.is_file()
}

fn shown(name: &std::ffi::OsStr) -> String {
    printable(&name.to_string_lossy()).replace('\n', " ")
}
