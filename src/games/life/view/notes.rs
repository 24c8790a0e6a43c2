//! The words in the side panel.

use itertools::Itertools;
use ratatui::text::{Line, Span};

use super::Neighbours;
use super::ink::Ink;
use super::words::{brief, description, fate, size};
use crate::core::life::Identity;
use crate::core::words::counted;
use crate::games::life::camera::Zoom;
use crate::games::life::edit::{Mode, count};
use crate::games::life::insight::{Anatomy, Finding};
use crate::games::life::overlay::Overlay;
use crate::games::life::time::Forecast;
use crate::games::life::{Action, Life};
use crate::tui::{Keymap, Theme};

/// What the hand is on, then the overlay's legend, the finding or else the pattern's own story.
pub fn notes(life: &Life, keys: &Keymap<Action>, theme: &Theme) -> Vec<Line<'static>> {
    let story = match (life.overlay, &life.finding) {
        (Overlay::Next, _) => next_legend(life, keys, theme),
        (Overlay::Age, _) => age_legend(life, theme),
        (Overlay::Rotor, _) => rotor_legend(life, keys, theme),
        (Overlay::Plain, Some(finding)) => self::finding(finding, theme),
        (Overlay::Plain, None) if life.classroom.is_some() => Vec::new(),
        (Overlay::Plain, None) => description(&life.scene.label, theme).lines,
    };
    let parts = [hand(life, theme), story].into_iter().filter(|lines| !lines.is_empty());
    Itertools::intersperse(parts, vec![Line::default()]).flatten().collect()
}

fn hand(life: &Life, theme: &Theme) -> Vec<Line<'static>> {
    let (now, cursor) = (&life.scene.now, &life.cursor);
    let entry = |label: &'static str, value: String| {
        Line::from(vec![Span::styled(label, theme.muted), value.into()])
    };
    let place = entry("At ", format!("x {}  y {}", brief(&cursor.x, 9), brief(&cursor.y, 9)));
    match (&life.mode, life.selection()) {
        (_, Some(selection)) => vec![
            entry("Selected ", size(&selection)),
            count(&now.pattern.cropped(&selection)).into(),
        ],
        (Mode::Stamp { ghost, .. }, _) => vec![place, entry("Holding ", count(ghost))],
        (Mode::Draw { .. }, _) if life.overlay == Overlay::Next => {
            let (is_alive, neighbours) = (now.pattern.get(cursor), Neighbours::around(now, cursor));
            let fate = fate(is_alive, now.world.rule.next(is_alive, neighbours));
            let lines =
                [format!("{},", counted(neighbours, "live neighbour")), format!("so it {fate}")];
            [place].into_iter().chain(lines.map(|line| Line::styled(line, theme.title))).collect()
        }
        (Mode::Draw { .. }, _) => {
            let state = if now.pattern.get(cursor) { "alive" } else { "dead" };
            vec![place, entry("This cell is ", state.to_owned())]
        }
        _ => Vec::new(),
    }
}

fn key_line(ink: Ink, text: String, theme: &Theme) -> Line<'static> {
    let (swatch, style) = ink.swatch(theme);
    Line::from(vec![Span::styled(swatch, style), format!(" {text}").into()])
}

fn next_legend(life: &Life, keys: &Keymap<Action>, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = vec![Line::styled("Next generation", theme.title)];
    let Some(Forecast { born, dying, .. }) = &life.trail.next else { return lines };
    let surviving = life.scene.now.pattern.population() - dying;
    lines.extend([
        key_line(Ink::Born, format!("{} born", brief(born, 11)), theme),
        key_line(Ink::Dying, format!("{} dying", brief(dying, 11)), theme),
        key_line(Ink::SETTLED, format!("{} surviving", brief(&surviving, 10)), theme),
    ]);
    if life.classroom.is_none() && matches!(life.mode, Mode::Watch) {
        let advice = match life.camera.zoom > Zoom::BLOCKS {
            true => "Each number counts a cell's live neighbours.".to_owned(),
            false => format!("{} zooms in to the neighbour counts.", keys.key(Action::ZoomIn)),
        };
        lines.push(Line::styled(advice, theme.muted));
    }
    lines
}

fn age_legend(life: &Life, theme: &Theme) -> Vec<Line<'static>> {
    let swatches = Ink::AGES.map(|age| Span::styled("███ ", Ink::aged(age).style(theme)));
    let ages = Ink::AGES.iter().map(|age| format!("{age:<4}")).join("").trim_end().to_owned() + "+";
    let mut lines = vec![
        Line::styled("Age in generations", theme.title),
        Line::from_iter(swatches),
        Line::styled(ages, theme.muted),
    ];
    if life.camera.zoom.scale() > 0 {
        lines.push(Line::styled("Zoom in to see it.", theme.warning));
    }
    lines
}

fn rotor_legend(life: &Life, keys: &Keymap<Action>, theme: &Theme) -> Vec<Line<'static>> {
    let Anatomy::Known(identity) = &life.anatomy else {
        return vec![Line::styled("Looking for a cycle…", theme.muted)];
    };
    let Some(parts) = identity.oscillation() else {
        let advice = format!(
            "Only an oscillator has them: {} selects one, {} opens one.",
            keys.key(Action::Select),
            keys.key(Action::Open)
        );
        return vec![
            Line::styled("No stator or rotor", theme.title),
            Line::styled(advice, theme.muted),
        ];
    };
    let [stator, rotor] = [&parts.stator, &parts.rotor].map(|cells| brief(&cells.population(), 9));
    vec![
        Line::styled(identity.to_string(), theme.title),
        key_line(Ink::Stator, format!("stator: {stator} stay on"), theme),
        key_line(Ink::Rotor { is_alive: true }, format!("rotor: {rotor} change"), theme),
        key_line(Ink::Rotor { is_alive: false }, "rotor, off now".to_owned(), theme),
    ]
}

fn finding(finding: &Finding, theme: &Theme) -> Vec<Line<'static>> {
    let Finding { identity, since, is_of_selection } = finding;
    let is_timed = matches!(
        identity,
        Identity::Settles { .. } | Identity::Dies { .. } | Identity::Unknown { .. }
    );
    let scope = is_of_selection.then(|| Line::styled("The selection:", theme.muted));
    let origin = (is_timed && since.bits() > 0).then(|| {
        Line::styled(format!("Counted from generation {}.", brief(since, 15)), theme.muted)
    });
    let headline = Line::styled(identity.to_string(), theme.accent.bold());
    scope
        .into_iter()
        .chain([headline])
        .chain(identity.details().into_iter().map(Line::from))
        .chain(origin)
        .collect()
}
