//! Nothing that was played is lost.

use std::fs;
use std::path::{Path, PathBuf};

use ludarium::input::Content;
use ludarium::tui::Opening;

use crate::fourth_game::{player, start};
use crate::player::{Player, Start};
use crate::{PUZZLE, TABS};

fn files(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

/// A playground with something changed in every tab, and paused.
pub fn played() -> Player {
    let mut player = Player::on("life");
    player.paste("x = 3, y = 3\nb2o$2o$bo!").command("goto 100");
    player.keys("tab enter").wait(5.0);
    player.paste(PUZZLE).keys("right 6 down 4").wait(3.0);
    player
}

/// Each tab as it is, and after one undo.
fn tour(player: &mut Player) -> Vec<String> {
    TABS.iter().flat_map(|_| [player.keys("tab").copied(), player.keys("u").copied()]).collect()
}

#[test]
fn every_tab_comes_back_with_its_history() {
    let mut before = played();
    before.app.save().unwrap();
    let mut after = before.twin();
    after.sees("[Sudoku]");
    assert_eq!(tour(&mut after), tour(&mut before));
}

#[test]
fn a_save_of_each_released_version_opens_whole() {
    for name in ["version-1"] {
        let version = Path::new("tests/fixtures/saves").join(name);
        let start = Start::default();
        for file in files(&version) {
            fs::copy(&file, start.state.path().join(file.file_name().unwrap())).unwrap();
        }
        let mut player = start.play().unwrap();
        assert_eq!(files(&player.folder().join("unreadable")), [] as [PathBuf; 0]);
        insta::assert_snapshot!(name, tour(player.sees("[Sudoku]")).join("\n"));
    }
}

#[test]
fn a_damaged_or_newer_save_is_kept_aside_and_the_other_tabs_load() {
    let mut original = played();
    original.app.save().unwrap();
    let puzzle = original.copied();
    let path = original.folder().join("nim.toml");
    let sound = fs::read_to_string(&path).unwrap();
    let cut_short = sound[..sound.rfind("\n[").unwrap()].to_owned();
    for (save, cause) in [
        (Vec::new(), "damaged"),
        (vec![0xff, 0, 0x1b], "damaged"),
        (cut_short.into_bytes(), "damaged"),
        (sound.replace("version = 1", "version = 99").into_bytes(), "newer version"),
    ] {
        fs::write(&path, &save).unwrap();
        let mut player = original.twin();
        player.resize(250, 50).sees(cause).sees("unreadable/nim-");
        assert_eq!(player.copied(), puzzle);
        player.keys("backtab enter tab").app.save().unwrap();
        assert!(
            files(&player.folder().join("unreadable"))
                .iter()
                .any(|file| fs::read(file).unwrap() == save)
        );
    }
}

#[test]
fn two_instances_lose_nothing_of_each_other() {
    let mut first = player();
    let mut second = first.twin();
    for _ in 0..3 {
        first.keys("enter right").app.save().unwrap();
        second.keys("right enter enter").app.save().unwrap();
    }
    assert_eq!(files(&first.folder().join("earlier")).len(), 1, "only the latest of each is kept");
    first.twin().sees("[---]").command("earlier").keys("enter").sees("[***]");
}

#[test]
fn two_instances_add_up_their_lessons_and_looks() {
    let mut first = player();
    let mut second = first.twin();
    first.keys("L enter enter").app.save().unwrap();
    second.command("glyphs").app.save().unwrap();
    first.command("theme ember").app.save().unwrap();
    assert!(first.twin().keys("L").sees("1/3").screen().is_ascii());
}

#[test]
fn an_instance_that_only_looked_displaces_nothing() {
    let mut busy = player();
    busy.app.save().unwrap();
    let mut idle = busy.twin();
    busy.keys("enter").app.save().unwrap();
    idle.app.save().unwrap();
    busy.twin().sees("[*--]");
}

#[test]
fn content_on_the_command_line_keeps_the_saved_game() {
    let mut before = player();
    before.keys("enter").app.save().unwrap();
    let opening = Opening::Tab("lamps", Some(Content::typed("lamps **")));
    let after = Start { opening, state: before.state.clone(), ..start() }.play().unwrap();
    after.restart().sees("[**]").command("earlier").keys("enter").sees("[*--]");
}

#[test]
fn play_goes_on_where_nothing_can_be_saved() {
    let start = start();
    // Permissions do not bind root, but nobody can lock a folder.
    fs::create_dir(start.state.path().join("lock")).unwrap();
    let mut player = start.play().unwrap();
    assert!(player.app.save().is_err());
    player.settle().sees("Cannot save in").keys("enter").sees("[*--]");
}
