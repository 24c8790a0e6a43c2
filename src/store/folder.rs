//! The files of the state folder, which other instances may be writing too.
//!
//! No file is overwritten unless this instance has read or written exactly those bytes. Any other
//! moves to `earlier/` first, under a name made from its content.

use std::collections::HashMap;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

use anyhow::{Context, Result};

/// A game that another took the place of.
#[derive(Debug, Clone)]
pub struct Earlier {
    pub path: PathBuf,
    pub saved: SystemTime,
}

/// The bytes that this instance last saw in a file.
#[derive(Clone, Copy)]
struct Seen {
    digest: u64,
    written_here: bool,
}

pub struct Folder {
    path: PathBuf,
    seen: Mutex<HashMap<&'static str, Seen>>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, seen: Mutex::default() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Keeps other instances from writing until the result is dropped.
    pub fn lock(&self) -> Result<File> {
        fs::create_dir_all(&self.path)?;
        let file = File::create(self.path.join("lock"))?;
        file.lock()?;
        Ok(file)
    }

    pub fn read(&self, name: &'static str) -> Result<Option<Vec<u8>>> {
        let bytes = self.current(name)?;
        if let Some(bytes) = &bytes {
            self.seen().insert(name, Seen { digest: digest(bytes), written_here: false });
        }
        Ok(bytes)
    }

    pub fn replace(&self, name: &'static str, bytes: &[u8]) -> Result<()> {
        let seen = self.seen().get(name).copied();
        let own = Seen { digest: digest(bytes), written_here: true };
        if seen.is_some_and(|seen| seen.digest == own.digest) {
            return Ok(());
        }
        let _lock = self.lock()?;
        let foreign =
            self.current(name)?.filter(|old| seen.is_none_or(|seen| seen.digest != digest(old)));
        if let Some(foreign) = &foreign {
            self.keep(name, foreign)?;
        }
        write_atomically(&self.file(name), bytes)?;
        self.seen().insert(name, own);
        if let Some(displaced) = seen.filter(|seen| seen.written_here && foreign.is_some()) {
            // The other instance kept our last save, which this one continues. If it stays, no harm.
            let _ = fs::remove_file(self.shelved("earlier", name, displaced.digest));
        }
        Ok(())
    }

    /// Replaces a file with a function of its bytes, with no other instance in between.
    pub fn rewrite(
        &self,
        name: &str,
        change: impl FnOnce(Option<&[u8]>) -> Result<Vec<u8>>,
    ) -> Result<()> {
        let _lock = self.lock()?;
        write_atomically(&self.file(name), &change(self.current(name)?.as_deref())?)
    }

    pub fn keep(&self, name: &str, bytes: &[u8]) -> Result<()> {
        write_atomically(&self.shelved("earlier", name, digest(bytes)), bytes)
    }

    /// Treats a file as another instance's from now on.
    pub fn forget(&self, name: &str) {
        self.seen().remove(name);
    }

    /// Moves an unreadable save out of the way if it can, and returns where the save now is.
    pub fn set_aside(&self, name: &'static str, bytes: &[u8]) -> PathBuf {
        self.forget(name);
        let aside = self.shelved("unreadable", name, digest(bytes));
        let moved = self.lock().and_then(|_lock| {
            write_atomically(&aside, bytes)?;
            if self.current(name)?.as_deref() == Some(bytes) {
                fs::remove_file(self.file(name))?;
            }
            Ok(())
        });
        if moved.is_ok() { aside } else { self.file(name) }
    }

    pub fn earlier(&self, name: &str) -> Vec<Earlier> {
        let prefix = format!("{name}-");
        let mut games: Vec<_> = files(&self.path.join("earlier"))
            .filter(|file| file.file_name().to_string_lossy().starts_with(&prefix))
            .filter_map(|file| {
                Some(Earlier { saved: file.metadata().ok()?.modified().ok()?, path: file.path() })
            })
            .collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.saved));
        games
    }

    pub fn size(&self) -> u64 {
        files(&self.path)
            .filter_map(|file| file.metadata().ok())
            .map(|metadata| metadata.len())
            .sum()
    }

    fn current(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let file = self.file(name);
        match fs::read(&file) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            read => read.map(Some).with_context(|| format!("cannot read {}", file.display())),
        }
    }

    fn file(&self, name: &str) -> PathBuf {
        self.path.join(format!("{name}.toml"))
    }

    fn shelved(&self, shelf: &str, name: &str, digest: u64) -> PathBuf {
        self.path.join(shelf).join(format!("{name}-{digest:016x}.toml"))
    }

    fn seen(&self) -> std::sync::MutexGuard<'_, HashMap<&'static str, Seen>> {
        self.seen.lock().expect("nothing panics while it holds the map")
    }
}

fn files(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}

/// A crash or a full disk leaves the old file whole.
fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().context("a save has a folder")?;
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
