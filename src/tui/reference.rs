//! The default settings file and the key reference, written from the command tables.

use itertools::Itertools;

use super::{Command, Entry, Theme, shell};

/// A settings file with every default in it, commented out.
pub fn default_settings(games: &[Entry]) -> String {
    let themes = Theme::all().iter().map(|theme| &theme.name).join(", ");
    let shared = key_settings(shell::COMMANDS);
    let mut text = format!(
        r#"## Ludarium's settings. Each is shown with its default: remove its # to change it.

## One of {themes}.
## Left out, it is the theme last chosen while playing, or mono under NO_COLOR.
# theme = "default"

## "unicode" or "ascii".
# glyphs = "unicode"

## Keys for every tab. A game's command can go here too: undo = "f2" holds in each game.
## A key is a character, or a name such as "space", "ctrl-s" or "f2". [] is no key.
[keys]
{shared}"#
    );
    for Entry { name, settings, commands, .. } in games {
        text += &format!(
            "\n[{name}]\n{}\n\n[{name}.keys]\n{}",
            settings.trim(),
            key_settings(&commands())
        );
    }
    text
}

fn key_settings<A>(commands: &[Command<A>]) -> String {
    let line = |Command { name, keys, help, .. }: &Command<A>| {
        format!("# {:<32} # {help}\n", format!("{name} = {keys:?}"))
    };
    commands.iter().map(line).collect()
}

/// Markdown tables of the default keys: the shell's, then each game's.
pub fn key_tables(games: &[Entry]) -> String {
    let shared = games.first().map(|game| table("Every tab", game, true));
    shared.into_iter().chain(games.iter().map(|game| table(game.title, game, false))).join("\n")
}

fn table(title: &str, game: &Entry, in_every_tab: bool) -> String {
    let code = |word: &str| format!("`{}`", word.replace('|', "\\|"));
    let rows =
        (game.rows)().into_iter().filter(|row| row.in_every_tab == in_every_tab).map(|row| {
            let (keys, names) = (
                row.keys.iter().map(|key| code(key)).join(" "),
                row.names.into_iter().map(code).join(" "),
            );
            format!("| {keys} | {} | {names} |\n", row.help)
        });
    format!("## {title}\n\n| Keys | Does | Command |\n|---|---|---|\n{}", rows.collect::<String>())
}
