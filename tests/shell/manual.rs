//! The manual: its generated parts are current, and its examples work.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use ludarium::games::GAMES;
use ludarium::tui::reference::key_tables;

use crate::player::{Player, Start};

fn toml_example(page: &'static str) -> &'static str {
    page.split("```").nth(1).unwrap().strip_prefix("toml").unwrap()
}

#[test]
fn the_example_settings_are_accepted() {
    let settings = toml_example(include_str!("../../docs/settings.md"));
    Start { settings, ..Start::default() }.play().unwrap().keys("ctrl-u").sees("Nothing to undo");
}

#[test]
fn the_example_lesson_plays() {
    let mut player = Player::on("life");
    player.paste(toml_example(include_str!("../../docs/lessons.md"))).sees("[Nim]");
    player.keys("2 enter").sees("Yes: 2").keys("enter left enter").wait_for("you cannot lose");
}

#[test]
fn the_key_reference_is_current() {
    const MARKER: &str =
        "<!-- From the command tables: `UPDATE_DOCS=1 cargo test key_reference` -->\n\n";
    let page = fs::read_to_string("docs/keys.md").unwrap().replace("\r\n", "\n");
    let current = format!("{}{MARKER}{}", page.split_once(MARKER).unwrap().0, key_tables(GAMES));
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write("docs/keys.md", &current).unwrap();
    }
    assert!(page == current, "docs/keys.md was out of date; see the comment in it");
}

#[test]
fn completions_and_the_man_page_cover_the_subcommands() {
    for arguments in
        [&["completions", "bash"][..], &["completions", "zsh"], &["completions", "fish"], &["man"]]
    {
        let output = cargo_bin_cmd!("ludarium").args(arguments).assert().success();
        let text = String::from_utf8_lossy(&output.get_output().stdout);
        assert!(
            ["life", "nim", "sudoku", "seed"].iter().all(|word| text.contains(word)),
            "{arguments:?}"
        );
    }
    let folder = tempfile::tempdir().unwrap();
    cargo_bin_cmd!("ludarium").args(["man", "--into"]).arg(folder.path()).assert().success();
    assert!(folder.path().join("ludarium-sudoku-solve.1").exists());
}
