//! The settings file.

use itertools::Itertools;
use ludarium::games::GAMES;
use ludarium::tui::Opening;
use ludarium::tui::reference::default_settings;

use crate::TABS;
use crate::player::Start;

fn mistake(settings: &'static str) -> String {
    Start { settings, ..Start::default() }.play().err().expect("a mistake").to_string()
}

#[test]
fn the_printed_defaults_are_the_defaults() {
    let printed = default_settings(GAMES);
    let uncommented =
        printed.lines().map(|line| line.strip_prefix("# ").unwrap_or(line)).join("\n");
    let files = ["", printed.leak(), uncommented.leak()];
    for tab in TABS {
        let screens = files.map(|settings| {
            let mut player =
                Start { settings, opening: Opening::Tab(tab, None), ..Start::default() }
                    .play()
                    .unwrap();
            (player.app.render(), player.resize(200, 50).keys("?").screen())
        });
        assert!(screens.iter().all_equal(), "{tab}");
    }
}

#[test]
fn a_setting_outranks_what_was_remembered() {
    let mut before = Start::default().play().unwrap();
    before.keys("tab tab tab").app.save().unwrap();
    let settings =
        "life.speed = 4\nnim = { level = 'casual', reasons = false }\nsudoku.level = 'hard'";
    let mut after =
        Start { settings, state: before.state.clone(), ..Start::default() }.play().unwrap();
    after.sees(" 4 gen/s").keys("tab").sees("(casual)").does_not_see("nim-sum");
    after.keys("tab").sees("Easy puzzle").keys("n").sees("Hard puzzle");
}

#[test]
fn a_mistake_names_its_line_and_the_nearest_word() {
    for (settings, line, advice) in [
        ("\nthme = 'ember'", 2, "did you mean `theme`?"),
        ("theme = 'embr'", 1, "did you mean `ember`?"),
        ("glyphs = 'asci'", 1, "did you mean `ascii`?"),
        ("[sodoku]", 1, "did you mean `sudoku`?"),
        ("[keys]\n\nudno = 'z'", 3, "did you mean `undo`?"),
        ("[nim.keys]\nredo = 'spcae'", 2, "did you mean `space`?"),
        ("[nim.keys]\nredu = 'Z'", 2, "did you mean `redo`?"),
        ("[keys]\nundo = 7", 2, "expected a key"),
        ("[life]\n\n\nsped = 1", 4, "did you mean `speed`?"),
        ("theme = 'ember'\nglyphs = ", 2, ""),
    ] {
        let message = mistake(settings);
        assert!(
            message.starts_with(&format!("config.toml, line {line}: ")) && message.contains(advice),
            "{message}"
        );
    }
}

#[test]
fn two_commands_on_one_key_are_reported() {
    assert!(
        mistake("[keys]\nundo = 'q'").contains("line 2: `undo` and `quit` are both on the key q")
    );
}

#[test]
fn two_commands_can_swap_keys() {
    let mut player =
        Start { settings: "[keys]\nhelp = 'q'\nquit = '?'", ..Start::default() }.play().unwrap();
    player.sees("q help  ? quit");
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let settings = "\u{feff}glyphs = \"ascii\"\r\n\r\n[keys]\r\nhelp = \"F2\"\r\n";
    assert!(
        Start { settings, ..Start::default() }.play().unwrap().sees("F2 help").screen().is_ascii()
    );
}
