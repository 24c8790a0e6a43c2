//! The playground without a terminal: events and time go in, frames and requests come out.

use std::time::Duration;

use anyhow::Result;
use crossterm::event::{Event, KeyEventKind, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::chrome::{Message, Screen, Zones};
use super::launch::tab_of_lesson;
use super::lesson::is_lesson;
use super::shell::{Order, Shell};
use super::tab::{PATIENCE_WITH_PASTES, Tab};
use super::{Colours, Entry, Job, Mouse, Request, Waker};
use crate::input::Content;

pub struct App {
    games: &'static [Entry],
    tabs: Vec<Box<dyn Tab>>,
    active: usize,
    shell: Shell,
    waker: Waker,
    colours: Colours,
    screen: Rect,
    titles: Zones<usize>,
    /// Content on its way to the tab that it belongs to.
    arriving: Option<Job<Result<(usize, Content)>>>,
    /// A problem that outranks the tab's own message.
    notice: Option<Message>,
    requests: Vec<Request>,
}

impl App {
    pub(super) fn new(
        games: &'static [Entry],
        tabs: Vec<Box<dyn Tab>>,
        shell: Shell,
        waker: Waker,
        colours: Colours,
        screen: Rect,
    ) -> Self {
        let (active, titles, arriving, notice, requests) = Default::default();
        Self {
            games,
            tabs,
            active,
            shell,
            waker,
            colours,
            screen,
            titles,
            arriving,
            notice,
            requests,
        }
    }

    pub fn handle(&mut self, event: Event) {
        match &event {
            Event::Resize(width, height) => {
                self.screen = Rect::new(0, 0, *width, *height);
                return self.tabs.iter_mut().for_each(|tab| tab.resize(self.screen));
            }
            Event::Key(key) if key.kind == KeyEventKind::Release => return,
            Event::Mouse(mouse) if !matches!(mouse.kind, MouseEventKind::Down(_)) => {}
            Event::Mouse(mouse) if let Some(tab) = self.titles.at(Mouse::from(*mouse).at) => {
                return self.turn_to(tab);
            }
            _ => self.notice = None,
        }
        self.tabs[self.active].input(event, &mut self.shell);
        self.follow_orders();
    }

    pub fn pass(&mut self, time: Duration) {
        for (index, tab) in self.tabs.iter_mut().enumerate() {
            tab.pass(time, index == self.active);
        }
    }

    /// Notes that the [`Waker`] was called.
    pub fn wake(&mut self) {
        self.tabs[self.active].stir();
    }

    /// Does what is due, and returns how long the app can be left alone; `None` is for ever.
    pub fn update(&mut self) -> Option<Duration> {
        self.deliver(Duration::ZERO);
        self.notify(self.shell.store.notices());
        let tabs = self.tabs.iter_mut().enumerate();
        let rest =
            tabs.filter_map(|(index, tab)| tab.update(index == self.active, &mut self.shell)).min();
        if self.follow_orders() { Some(Duration::ZERO) } else { rest }
    }

    pub fn render(&mut self) -> Buffer {
        let (mut buf, theme) = (Buffer::empty(self.screen), &self.shell.theme);
        let mut room = Screen::of(self.screen).header;
        self.titles = Zones::default();
        for (index, game) in self.games.iter().enumerate() {
            let title = match index == self.active {
                true => Span::styled(format!("[{}]", game.title), theme.accent.bold()),
                false => Span::styled(format!(" {} ", game.title), theme.muted),
            };
            let zone = Rect { width: (title.width() as u16 + 1).min(room.width), ..room };
            title.render(zone, &mut buf);
            self.titles.add(zone, index);
            room = Rect { x: zone.right(), width: room.width - zone.width, ..room };
        }
        self.tabs[self.active].render(room, self.notice.as_ref(), &mut buf, theme);
        theme.finish(&mut buf, self.colours);
        buf
    }

    /// What the terminal has been asked to do since the last call.
    pub fn requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Saves now, and waits until it is on disk.
    pub fn save(&mut self) -> Result<()> {
        self.tabs.iter_mut().for_each(|tab| tab.save(&self.shell));
        self.shell.store.flush()
    }

    pub(super) fn turn_to(&mut self, tab: usize) {
        self.active = tab;
        let name = self.games[tab].name;
        if self.shell.record.tab != name {
            self.shell.remember(|record| name.clone_into(&mut record.tab));
        }
    }

    pub(super) fn notify(&mut self, problems: Vec<String>) {
        let all = self.notice.take().into_iter().chain(problems.into_iter().map(Message::problem));
        self.notice = all.reduce(Message::and);
    }

    /// Tells whether there were any.
    fn follow_orders(&mut self) -> bool {
        let orders = std::mem::take(&mut self.shell.orders);
        let any = !orders.is_empty();
        for order in orders {
            match order {
                Order::Turn(by) => self.turn_to(
                    (self.active as isize + by).rem_euclid(self.tabs.len() as isize) as usize,
                ),
                Order::Terminal(request) => self.requests.push(request),
                Order::Route(content) => {
                    let (games, active) = (self.games, self.active);
                    self.arriving = Some(Job::spawn(&self.waker, move |_| {
                        Ok((destination(games, active, &content)?, content))
                    }));
                    self.deliver(PATIENCE_WITH_PASTES);
                }
            }
        }
        any
    }

    fn deliver(&mut self, patience: Duration) {
        match self.arriving.as_ref().and_then(|job| job.wait(patience)) {
            None => return,
            Some(Err(error)) => self.notify(vec![format!("{error:#}")]),
            Some(Ok((tab, content))) => {
                self.turn_to(tab);
                self.tabs[tab].open(content, &mut self.shell);
            }
        }
        self.arriving = None;
    }
}

/// Content stays in the active tab unless it is clearly another's.
fn destination(games: &[Entry], active: usize, content: &Content) -> Result<usize> {
    if is_lesson(content) {
        return tab_of_lesson(games, content);
    }
    let mut candidates =
        std::iter::once(active).chain((0..games.len()).filter(|&tab| tab != active));
    Ok(candidates.find(|&tab| (games[tab].recognises)(content)).unwrap_or(active))
}
