//! Every lesson, played to its end; and lessons that teachers write.

use ludarium::games::{Life, Nim, Sudoku};
use ludarium::input::{Content, Origin};
use ludarium::tui::{Game, Opening};

use crate::fourth_game::start;
use crate::player::{Player, Start};

/// The panel keeps its height, so that no word of the lesson hides the board.
#[track_caller]
fn assert_fits(player: &mut Player, heading: &str) {
    let screen = player.screen();
    assert!(screen.lines().nth(16).unwrap().contains(heading), "{heading} does not fit:\n{screen}");
}

fn play_every_lesson<G: Game>() {
    assert!(!G::LESSONS.is_empty());
    for text in G::LESSONS {
        let lesson: toml::Table = text.parse().unwrap();
        let steps = lesson["step"].as_array().unwrap();
        let mut player = Player::on(G::NAME);
        let own_game = player.copied();
        player.paste(text);
        for (index, step) in steps.iter().enumerate() {
            let heading =
                format!("{} · {} of {}", lesson["title"].as_str().unwrap(), index + 1, steps.len());
            assert_fits(&mut player, &heading);
            if step.get("task").or(step.get("answer")).is_some() {
                player.sees("! show me").keys("!").wait_for("│ ✓ ");
                assert_fits(&mut player, &heading);
            }
            player.does_not_see("! show me").keys("enter");
        }
        if lesson.contains_key("endless") {
            player.sees("! show me").keys("esc esc L");
        }
        let title = lesson["title"].as_str().unwrap();
        assert_eq!(player.type_text(title).sees("✓  │").keys("esc").copied(), own_game);
    }
}

#[test]
fn life() {
    play_every_lesson::<Life>();
}

#[test]
fn nim() {
    play_every_lesson::<Nim>();
}

#[test]
fn sudoku() {
    play_every_lesson::<Sudoku>();
}

#[test]
fn a_mistake_in_a_teachers_lesson_names_its_line() {
    let sound = include_str!("../fixtures/lamps-lesson.toml");
    for (right, wrong, complaint) in [
        ("game = \"lamps\"", "game = \"lumps\"", "line 1: `game` must be lamps"),
        ("lamps *-*", "candles", "line 10: lamps look like"),
        ("Here {dark}", "Here {dim}", "line 7: there is no fact `dim`"),
        ("{key act}", "{key akt}", "line 17: there is no command `akt`; did you mean `act`?"),
        ("light-all", "light-al", "line 18: unknown word `light-al`; did you mean `light-all`?"),
        ("wrong =", "worng =", "line 13: unknown word `worng`; did you mean `wrong`?"),
        (
            "right = \"Now you can see.\"",
            "commands = [\"quit\"]",
            "line 19: a lesson cannot run `quit`",
        ),
    ] {
        let content = Content {
            origin: Origin::File("mine.toml".into()),
            bytes: sound.replace(right, wrong).into(),
        };
        let message = Start { opening: Opening::Lesson(content), ..start() }
            .play()
            .err()
            .expect(wrong)
            .to_string();
        assert!(message.starts_with(&format!("mine.toml, {complaint}")), "{message}");
    }
}
