//! Runs an [`App`] without a window: it carries out the tasks, and stands in for the clipboard.

use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use iced::futures::stream::{BoxStream, SelectAll};
use iced::futures::{FutureExt, StreamExt};
use iced_test::runtime::{Action, clipboard, task};
use tempfile::TempDir;

use crate::app::command::{Chord, Command};
use crate::app::dialog::{self, Dialog};
use crate::app::keyboard::Press;
use crate::app::{App, Message, board, window};
use crate::go::Point;
use crate::record::notation;
use crate::store::Places;

pub(super) struct Driver {
    app: App,
    pub folder: Rc<TempDir>,
    running: SelectAll<BoxStream<'static, Action<Message>>>,
    pub clipboard: Option<String>,
    pub has_exited: bool,
    /// Whether each message is followed by a wait for all background work.
    pub waits: bool,
}

impl Deref for Driver {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl DerefMut for Driver {
    fn deref_mut(&mut self) -> &mut App {
        &mut self.app
    }
}

impl Driver {
    pub fn new() -> Self {
        Self::start_in(Rc::new(TempDir::new().unwrap()))
    }

    /// Another run of the program by the same user.
    pub fn start_in(folder: Rc<TempDir>) -> Self {
        let (app, started) = App::new(Places::under(folder.path()), Vec::new());
        let running = task::into_stream(started).into_iter().collect();
        let mut driver =
            Self { app, folder, running, clipboard: None, has_exited: false, waits: true };
        driver.finish();
        driver
    }

    /// The program with `game.sgf` open.
    pub fn with(sgf: impl AsRef<[u8]>) -> Self {
        let mut driver = Self::new();
        driver.open("game.sgf", sgf);
        driver
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn open(&mut self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
        self.drop_file(self.path(name));
    }

    pub fn drop_file(&mut self, path: PathBuf) {
        self.send(Message::Window(window::Message::FileDropped(path)));
    }

    pub fn file(&self, name: &str) -> String {
        String::from_utf8_lossy(&std::fs::read(self.path(name)).unwrap()).into_owned()
    }

    pub fn send(&mut self, message: Message) {
        self.running.extend(task::into_stream(self.app.update(message)));
        if self.waits {
            self.finish();
        }
    }

    pub fn finish(&mut self) {
        self.wait_until(|driver| driver.running.is_empty());
        drop(self.app.view());
    }

    /// The deadline only turns a hang into a failure.
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        while !is_done(self) {
            assert!(Instant::now() < deadline, "still waiting, with the status {:?}", self.said());
            match self.running.next().now_or_never().flatten() {
                Some(Action::Output(message)) => {
                    self.running.extend(task::into_stream(self.app.update(message)))
                }
                Some(Action::Clipboard(clipboard::Action::Write { contents, .. })) => {
                    self.clipboard = Some(contents)
                }
                Some(Action::Clipboard(clipboard::Action::Read { channel, .. })) => {
                    drop(channel.send(self.clipboard.clone()))
                }
                Some(Action::Exit) => self.has_exited = true,
                Some(_) => {}
                None => std::thread::sleep(Duration::from_micros(200)),
            }
        }
    }

    pub fn command(&mut self, command: Command) {
        assert!(self.is_enabled(command), "{command:?} is disabled");
        self.send(Message::Run(command));
    }

    /// Presses each of the space-separated keys.
    pub fn keys(&mut self, keys: &str) {
        for chord in keys.split(' ').map(Chord::named) {
            self.send(Message::Key(Press { chord, is_repeat: false, is_typing: false }));
        }
    }

    pub fn point(&self, name: &str) -> Point {
        notation::point(name, self.document().game().size()).unwrap()
    }

    /// Clicks each of the space-separated SGF points.
    pub fn click(&mut self, points: &str) {
        points.split(' ').for_each(|name| self.drag(name, name));
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        self.drag_between(self.point(from), self.point(to));
    }

    pub fn drag_between(&mut self, from: Point, to: Point) {
        use board::Message::{Hover, Press, Release};
        for message in
            [Hover(Some(from)), Press(from), Hover(Some(to)), Release(Some(to)), Hover(None)]
        {
            self.send(Message::Board(message));
        }
    }

    pub fn answer(&mut self, index: usize) {
        assert!(!self.dialogs.is_empty(), "no dialog is open");
        self.send(Message::Dialog(dialog::Message::Answer(index)));
    }

    /// Types into the fields of the open form, or picks the numbered option, and submits it.
    pub fn fill(&mut self, fields: &[(&str, &str)]) {
        for (label, typed) in fields {
            let Some(Dialog::Form(form)) = self.dialogs.last() else { panic!("no form is open") };
            self.send(Message::Dialog(form.entering(label, typed)));
        }
        self.keys("Ctrl+Enter");
    }

    pub fn form_error(&self) -> String {
        let Some(Dialog::Form(form)) = self.dialogs.last() else { panic!("no form is open") };
        form.error.clone().unwrap()
    }

    pub fn question(&self) -> String {
        let Some(Dialog::Question(question)) = self.dialogs.last() else {
            panic!("no question is open")
        };
        format!("{} {}", question.title, question.body)
    }

    pub fn said(&self) -> String {
        self.status().text
    }

    /// The record after its root's size, on one line.
    pub fn sgf(&self) -> String {
        let text = self.document().to_sgf().replace('\n', "");
        let after_size = text.find("SZ[").map_or(0, |at| at + text[at..].find(']').unwrap() + 1);
        text[after_size..].to_owned()
    }
}
