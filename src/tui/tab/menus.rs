//! The shell's own pickers.

use std::time::Duration;

use anyhow::{Result, ensure};
use itertools::Itertools;
use ratatui::text::{Line, Span};

use crate::core::words::counted;
use crate::store::Store;
use crate::tui::command::Target;
use crate::tui::context::Effect;
use crate::tui::keymap::Binding;
use crate::tui::lesson::Outline;
use crate::tui::popup::Popup;
use crate::tui::shell::{Record, ShellAction};
use crate::tui::{Choice, Game, Keymap, Picker, Stage, Theme};

/// Every command by name. Those that come in families, such as the directions, stand last.
pub fn palette<G: Game>(keys: &Keymap<G::Action>, in_lesson: bool) -> Box<dyn Popup<G>> {
    use ShellAction::{Continue, Lessons, Palette, Revisit, ShowMe};
    let is_offered = |binding: &&Binding<_>| match binding.command.action {
        Target::Shell(Continue | ShowMe | Revisit) => in_lesson,
        action => action != Target::Shell(Palette),
    };
    let family_sizes = keys.bindings.iter().counts_by(|binding| binding.command.help);
    let bindings = keys
        .bindings
        .iter()
        .filter(is_offered)
        .sorted_by_key(|binding| family_sizes[binding.command.help] > 2);
    let choices = bindings.map(|Binding { command, keys }| {
        let takes_more = command.question.is_some()
            || matches!(command.action, Target::Shell(ShellAction::Theme | Lessons));
        Choice::new(command.name, command.action)
            .detail(command.help)
            .note(keys.iter().join(" "))
            .shortcut(takes_more)
    });
    Picker::new("Commands", choices).then(|target| Effect::Dispatch(target, None))
}

pub fn themes<G: Game>(current: &Theme) -> Box<dyn Popup<G>> {
    let choices = Theme::all().iter().map(|theme| Choice::new(&theme.name, theme));
    let picker = Picker::new("Themes", choices)
        .starting_at(|theme| theme.name == current.name)
        .preview(swatch);
    picker.then(|theme| chosen(ShellAction::Theme, &theme.name))
}

fn swatch(theme: &&Theme, Stage { mut column, .. }: Stage) {
    const RAMP_CELLS: u8 = 24;
    column.buf.set_style(column.rest, theme.base);
    column.text(Line::styled(&theme.name, theme.title));
    column.text(Line::styled(&theme.about, theme.muted));
    column.gap();
    let ramp = (0..RAMP_CELLS)
        .map(|index| Span::styled("█", theme.ramp(f64::from(index) / f64::from(RAMP_CELLS - 1))));
    column.text(ramp.collect::<Line>());
    column.gap();
    let roles = [
        ("● Your move", theme.accent),
        ("● The computer's move", theme.rival),
        ("✓ Right", theme.good),
        ("? A guess", theme.warning),
        ("✗ Wrong", theme.bad),
        (" The cursor ", theme.cursor),
        (" A selection ", theme.selected),
    ];
    for (words, style) in roles {
        column.text(Span::styled(words, style));
    }
}

pub fn lessons<G: Game>(record: &Record) -> Result<Box<dyn Popup<G>>> {
    #[derive(Clone)]
    struct Listed {
        text: &'static str,
        title: String,
        summary: String,
        finished: usize,
        steps: usize,
    }
    ensure!(!G::LESSONS.is_empty(), "{} has no lessons", G::TITLE);
    let choices = G::LESSONS.iter().map(|&text| {
        let outline: Outline = Outline::read(text).expect("built-in lessons are valid");
        let (finished, steps) = (record.finished(&outline.id()), outline.steps.len());
        let note = match finished {
            0 => String::new(),
            _ if finished >= steps => "✓".to_owned(),
            _ => format!("{finished}/{steps}"),
        };
        let Outline { title, summary, .. } = outline;
        Choice::new(
            &title,
            Listed { text, title: title.clone(), summary: summary.clone(), finished, steps },
        )
        .note(note)
        .keywords(summary)
    });
    let picker = Picker::new(format!("{} lessons", G::TITLE), choices)
        .starting_at(|lesson| lesson.finished < lesson.steps);
    let picker = picker.preview(|lesson, Stage { mut column, .. }| {
        column.text(Line::styled(&lesson.title, column.theme.title));
        column.gap();
        column.text(lesson.summary.split_whitespace().join(" "));
        column.gap();
        column.text(Line::styled(
            format!("{}. Your own game waits until you leave.", counted(lesson.steps, "step")),
            column.theme.muted,
        ));
    });
    Ok(picker.then(|lesson| chosen(ShellAction::Lessons, lesson.text)))
}

pub fn earlier_games<G: Game>(store: &Store) -> Result<Box<dyn Popup<G>>> {
    let games = store.earlier(G::NAME);
    ensure!(!games.is_empty(), "No {} game has been displaced by another", G::TITLE);
    let choices = games.iter().map(|game| {
        let age = indicatif::HumanDuration(game.saved.elapsed().unwrap_or(Duration::ZERO));
        Choice::new(format!("Displaced {age} ago"), game.path.to_string_lossy().into_owned())
    });
    Ok(Picker::new(format!("Earlier {} games", G::TITLE), choices)
        .then(|path| chosen(ShellAction::Earlier, &path)))
}

fn chosen<G: Game>(action: ShellAction, text: &str) -> Effect<G> {
    Effect::Dispatch(Target::Shell(action), Some(text.to_owned()))
}
