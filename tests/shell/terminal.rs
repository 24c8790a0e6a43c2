//! The real binary on a real terminal.

use std::fs;
use std::io::{Read, Write};

use portable_pty::{PtySize, native_pty_system};
use rustix::process::Signal;
use tempfile::tempdir;

use crate::PUZZLE;
use crate::pty::{BINARY, Terminal, command, eventually};

const NEW_HEAPS: &str = ":heaps 7 11 13\r";
const SAVES: &str = ".local/state/ludarium";

#[test]
fn a_newcomer_plays_all_three_games() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::ludarium(&[], home.path());
    terminal.sees("Gosper glider gun").is_taken(true).send("or-pent\r").sees("╭ R-pentomino");
    terminal.send(":goto 1103\r").sees("1,103").sees("116");
    terminal.send("\t").sees("[Nim]").send(":heaps 1\r\r").sees("You win");
    terminal.paste(PUZZLE).sees("[Sudoku]").sees("one solution").send(" ++++++").sees("Solved");
    terminal.resize(30, 10).sees("Needs 60×17").resize(100, 30).sees("[Sudoku]");
    assert_eq!(terminal.send("q").is_taken(false).exit_code(), 0);
}

#[test]
fn signals_save_the_game_and_restore_the_terminal() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = tempdir().unwrap();
        let mut terminal = Terminal::ludarium(&["nim"], home.path());
        terminal
            .is_taken(true)
            .send(NEW_HEAPS)
            .sees(" 13 ")
            .signal(signal)
            .is_taken(false)
            .exit_code();
        assert!(
            fs::read_to_string(home.path().join(SAVES).join("nim.toml"))
                .unwrap()
                .contains("7 11 13")
        );
    }
}

#[test]
fn a_hang_up_saves_and_exits() {
    let home = tempdir().unwrap();
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pair.slave.spawn_command(command(BINARY, &["nim"], home.path())).unwrap();
    let (mut output, mut keyboard) =
        (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
    let mut emulator = vt100::Parser::default();
    let mut read_until = |text| {
        while !emulator.screen().contents().contains(text) {
            let mut byte = [0];
            output.read_exact(&mut byte).unwrap();
            emulator.process(&byte);
        }
    };
    read_until("[Nim]");
    write!(keyboard, "{NEW_HEAPS}?").unwrap();
    read_until("Help");
    drop((output, keyboard, pair));
    assert!(eventually(|| child.try_wait().unwrap().is_some()));
    assert!(
        fs::read_to_string(home.path().join(SAVES).join("nim.toml")).unwrap().contains("7 11 13")
    );
}

#[test]
fn a_killed_playground_resumes_where_it_was() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::ludarium(&[], home.path());
    terminal.is_taken(true).send("\t").send(NEW_HEAPS);
    assert!(eventually(|| fs::read_to_string(home.path().join(SAVES).join("nim.toml"))
        .is_ok_and(|save| save.contains("7 11 13"))));
    terminal.signal(Signal::KILL).exit_code();
    Terminal::ludarium(&[], home.path()).sees("[Nim]").sees(" 13 ");
}

#[test]
fn a_damaged_save_is_reported_on_screen_and_on_the_way_out() {
    let home = tempdir().unwrap();
    fs::create_dir_all(home.path().join(SAVES)).unwrap();
    fs::write(home.path().join(SAVES).join("sudoku.toml"), "version = ").unwrap();
    let mut terminal = Terminal::ludarium(&[], home.path());
    terminal
        .sees("Gosper")
        .sees("sudoku save cannot be opened")
        .send("q")
        .is_taken(false)
        .sees("ludarium: the sudoku save");
}

#[test]
fn ctrl_z_suspends_and_fg_redraws() {
    let home = tempdir().unwrap();
    let mut terminal =
        Terminal::run(command("/bin/bash", &["--norc", "--noediting", "-i"], home.path()));
    terminal
        .send(&format!("'{BINARY}' nim\n"))
        .sees("[Nim]")
        .send("\x1a")
        .is_taken(false)
        .sees("Stopped");
    terminal.send("fg\n").is_taken(true).sees("[Nim]").send("q").is_taken(false);
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_says_so() {
    let home = tempdir().unwrap();
    Terminal::ludarium(&["nim"], home.path())
        .sees("[Nim]")
        .send("\x1a")
        .sees("no shell")
        .is_taken(true);
}

#[test]
fn a_panic_on_any_thread_restores_the_terminal() {
    // This test runs itself on the terminal, since only the test game can be made to panic.
    if std::env::var_os("PLAY_LAMPS").is_some() {
        return ludarium::tui::play(crate::fourth_game::start().launch().unwrap()).unwrap();
    }
    let (home, program) = (tempdir().unwrap(), std::env::current_exe().unwrap());
    let mut command =
        command(program.to_str().unwrap(), &["a_panic_on_any_thread", "--nocapture"], home.path());
    command.env("PLAY_LAMPS", "1");
    let mut terminal = Terminal::run(command);
    assert_ne!(
        terminal.sees("[Lamps]").send("x").is_taken(false).sees("a lamp exploded").exit_code(),
        0
    );
}

#[test]
fn with_no_terminal_it_says_so() {
    let output =
        assert_cmd::Command::new(BINARY).env("HOME", tempdir().unwrap().path()).assert().code(2);
    assert!(String::from_utf8_lossy(&output.get_output().stderr).contains("needs a terminal"));
}
