//! The time from a message to its drawn frame.

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use iced::futures::stream::{BoxStream, SelectAll};
use iced::futures::{FutureExt, StreamExt};
use iced::{Size, Task};
use iced_runtime::{Action, task};

use super::screen::offscreen::Offscreen;
use super::{App, Command, Message, board, window};
use crate::go::{Move, Point};
use crate::record::{Node, NodeId};
use crate::store::Places;

const SCREEN: Size = Size::new(1920.0, 1080.0);
const SAMPLES: usize = 2000;
/// Each edit is followed by a wait for its recovery copy.
const EDITS: usize = 300;

struct Bench {
    app: App,
    screen: Offscreen,
    running: SelectAll<BoxStream<'static, Action<Message>>>,
    random: fastrand::Rng,
    leaves: Vec<NodeId>,
}

impl Bench {
    /// An empty window, whose settings go into the folder `scratch`.
    fn new(scratch: &Path) -> Self {
        let (app, started) = App::new(Places::under(scratch), Vec::new());
        let (screen, random) = (Offscreen::new(SCREEN, 1.0, 1), fastrand::Rng::with_seed(361));
        let mut bench = Self { app, screen, running: SelectAll::new(), random, leaves: Vec::new() };
        bench.begin(started);
        bench.frame(Message::Window(window::Message::Resized(SCREEN)));
        bench
    }

    fn begin(&mut self, task: Task<Message>) {
        self.running.extend(task::into_stream(task));
    }

    fn send(&mut self, message: Message) {
        let task = self.app.update(message);
        self.begin(task);
    }

    fn work_until(&mut self, is_done: impl Fn(&App) -> bool) {
        while !self.running.is_empty() && !is_done(&self.app) {
            match self.running.next().now_or_never().flatten() {
                Some(Action::Output(message)) => self.send(message),
                Some(_) => {}
                None => std::thread::sleep(Duration::from_micros(200)),
            }
        }
    }

    /// The time until the message's result is ready and drawn. Other work then runs to its end.
    fn frame_when(&mut self, message: Message, is_ready: impl Fn(&App) -> bool) -> Duration {
        let start = Instant::now();
        self.send(message);
        self.work_until(is_ready);
        self.screen.draw(&self.app);
        let time = start.elapsed();
        self.work_until(|_| false);
        time
    }

    fn frame(&mut self, message: Message) -> Duration {
        self.frame_when(message, |_| true)
    }

    fn run(&mut self, command: Command) -> Duration {
        self.frame(Message::Run(command))
    }

    fn open(&mut self, record: &Path) -> Result<Duration, String> {
        let is_open = |app: &App| app.tab().source.is_some();
        let time =
            self.frame_when(Message::Window(window::Message::FileDropped(record.into())), is_open);
        is_open(&self.app).then_some(time).ok_or_else(|| self.app.status().text)
    }

    /// Goes to the start of a line chosen at random, so that no cache has seen it all.
    fn start_another_line(&mut self) {
        let leaf = self.leaves[self.random.usize(..self.leaves.len())];
        self.app.document_mut().go_to(leaf);
        self.run(Command::Start);
    }

    fn wander(&mut self) {
        self.start_another_line();
        let depth = self.random.u32(..self.app.document().line().len() as u32);
        self.frame(Message::Slide(depth));
    }

    /// A point on which a stone would start a new variation.
    fn new_move(&mut self) -> Option<Point> {
        let document = self.app.document();
        let is_new = |&point: &Point| {
            let play = Move::stone(document.position().to_play(), point);
            document.check(play).is_ok()
                && document.node().children().all(|next| next.play() != Some(play))
        };
        self.random.choice(document.game().size().points().filter(is_new).collect::<Vec<_>>())
    }

    fn report(
        &mut self,
        name: &str,
        samples: usize,
        mut act: impl FnMut(&mut Self, usize) -> Duration,
    ) {
        let mut times: Vec<f64> =
            (0..samples).map(|turn| act(self, turn).as_secs_f64() * 1e3).collect();
        times.sort_by(f64::total_cmp);
        let (median, p99) = (times[samples / 2], times[samples * 99 / 100 - 1]);
        println!("{}", serde_json::json!({ "name": name, "median": median, "p99": p99 }));
    }
}

/// Prints the seconds from dropping the record on the window to its first frame.
pub fn opening(record: &Path, scratch: &Path) -> Result<(), Box<dyn Error>> {
    println!("{}", Bench::new(scratch).open(record)?.as_secs_f64());
    Ok(())
}

/// Prints a line of JSON for each kind of action.
pub fn frames(record: &Path, scratch: &Path) -> Result<(), Box<dyn Error>> {
    let mut bench = Bench::new(scratch);
    bench.open(record)?;
    let nodes = bench.app.document().game().root().descendants();
    bench.leaves = nodes.filter(|node| node.children().len() == 0).map(Node::id).collect();

    bench.report("step", SAMPLES, |bench, _| {
        if !bench.app.is_enabled(Command::Forward) {
            bench.start_another_line();
        }
        bench.run(Command::Forward)
    });
    bench.report("jump to the end", SAMPLES, |bench, _| {
        bench.start_another_line();
        bench.run(Command::End)
    });
    let mut points = bench.app.document().game().size().points().cycle();
    bench.report("hover", SAMPLES, |bench, turn| {
        if turn % 20 == 0 {
            bench.wander();
        }
        bench.frame(Message::Board(board::Message::Hover(points.next())))
    });
    bench.report("edit", EDITS, |bench, _| {
        bench.wander();
        let click = bench.new_move().map(board::Message::Press).map(Message::Board);
        let time = bench.frame(click.unwrap_or(Message::Run(Command::Pass)));
        bench.run(Command::Undo);
        time
    });
    Ok(())
}
