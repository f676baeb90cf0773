//! Solving a problem. It works on a copy in a tab of its own, and answers each move from the record.

mod task;
mod verdict;

use std::borrow::Cow;
use std::time::{Duration, Instant};

use verdict::Verdict;

use super::autoplay::Autoplay;
use super::behaviour::{Action, Behaviour, Panel};
use super::marks;
use crate::app::command::{Act, Command, Commands, Effect};
use crate::app::context::Context;
use crate::app::job::{Job, Ticket};
use crate::app::request::{CoachRequest, Request};
use crate::coach::{self, Change, Course, Standing, State};
use crate::diagram::{Diagram, Mark};
use crate::document::Document;
use crate::go::{Move, Point, Symmetry};
use crate::language::t;
use crate::record::{Game, Node, notation};
use crate::replay::{self, Problem};
use crate::store::session::Workspace;
use crate::store::settings::Settings;

pub struct Solve {
    pub course: Course,
    /// A problem on the page of the set that is on view.
    pub anchor: usize,
    /// Whether the course has no problem left, and its summary is on view.
    is_finished: bool,
    problem: Problem,
    view: (Point, Point),
    verdict: Verdict,
    hint: Option<Hint>,
    /// Only the first outcome counts, and a hint spoils it.
    is_noted: bool,
    autoplay: Autoplay,
    /// The wait before the answer to the solver's move.
    replying: Job<(), ()>,
}

#[derive(Clone, Copy)]
enum Hint {
    /// The quarter of the view that has the point.
    Near(Point),
    At(Point),
}

impl Solve {
    /// The activity, and the copy that it works on. `varies` turns it and swaps colours by chance.
    pub fn pose(course: Course, varies: bool) -> (Self, Document) {
        let game = match varies {
            true => coach::varied(
                course.item(),
                Symmetry::numbered(fastrand::u8(..8)),
                fastrand::bool(),
            ),
            false => Game::clone(&course.item().game),
        };
        let mut draft = Document::new(vec![game]);
        let problem = Problem::new(draft.game());
        draft.go_to(problem.start);
        if draft.position().to_play() != problem.solver {
            draft.set_node_text("PL", notation::color_letter(problem.solver));
        }
        // A fresh document has nothing to undo and nothing to save.
        let mut document = Document::new(vec![draft.game().clone()]);
        document.go_to(problem.start);
        let game = document.game();
        let mut diagram = Diagram::new(document.position().board().clone());
        diagram.zoom_to(Problem::points(game));
        let is_solvable = problem.is_right(game.root());
        let solve = Self {
            view: game.node(problem.start).view().unwrap_or(diagram.view),
            verdict: if is_solvable { Verdict::Open } else { Verdict::Shown },
            hint: None,
            is_noted: !is_solvable,
            autoplay: Autoplay::default(),
            replying: Job::default(),
            anchor: course.place(),
            is_finished: false,
            course,
            problem,
        };
        (solve, document)
    }

    fn store(&self, change: Change, cx: &mut Context<'_>) {
        if self.course.is_stored() {
            cx.request(Request::Coach(CoachRequest::Store(change)));
        }
    }

    fn note_outcome(&mut self, is_solved: bool, cx: &mut Context<'_>) {
        if !std::mem::replace(&mut self.is_noted, true) {
            let change = self.course.note(is_solved);
            self.store(change, cx);
        }
    }

    pub fn go_to(&self, place: usize, cx: &mut Context<'_>) {
        let mut course = self.course.clone();
        course.go_to(place);
        cx.request(Request::Pose(cx.tab, Box::new(course)));
    }

    fn go_on(&mut self, cx: &mut Context<'_>) {
        let mut course = self.course.clone();
        if course.advance() {
            cx.request(Request::Pose(cx.tab, Box::new(course)));
        } else {
            self.is_finished = true;
        }
    }

    fn drop_or_keep(&mut self, cx: &mut Context<'_>) {
        if !self.course.is_drilled() {
            let change = self.course.drill_problem();
            self.store(change, cx);
            cx.inform(t!("problem-kept"));
        } else {
            let change = self.course.drop_problem();
            self.store(change, cx);
            cx.inform(t!("problem-dropped"));
            self.go_on(cx);
        }
    }

    fn conclude(&mut self, verdict: Verdict, cx: &mut Context<'_>) {
        self.verdict = verdict;
        self.is_finished = false;
        self.hint = None;
        self.autoplay = Autoplay::default();
        self.replying.cancel();
        match verdict {
            Verdict::Open => {}
            Verdict::Replying => {
                let delay = cx.host.reply_delay;
                cx.start(self.replying.start((), move || std::thread::sleep(delay)));
            }
            _ => self.note_outcome(verdict == Verdict::Right, cx),
        }
    }

    fn answer(&mut self, point: Option<Point>, document: &mut Document, cx: &mut Context<'_>) {
        if !matches!(self.verdict, Verdict::Open | Verdict::Wrong | Verdict::NotInRecord(_)) {
            return;
        }
        // A record may have one move twice, and only once with its right continuation.
        let play = Move { color: self.problem.solver, point };
        let known = Problem::next_moves(document.node()).filter(|next| next.play() == Some(play));
        let known = known.min_by_key(|&next| !self.problem.is_right(next)).map(Node::id);
        match (known, document.check(play)) {
            (Some(child), _) => {
                document.go_to(child);
                self.conclude(Verdict::Replying, cx);
            }
            (None, Err(illegal)) => cx.refuse(illegal),
            (None, Ok(())) if self.verdict == Verdict::Wrong => {}
            (None, Ok(())) => self.conclude(Verdict::NotInRecord(play), cx),
        }
    }

    /// Goes on until it is the solver's turn again, and judges the line so far.
    fn reply(&mut self, document: &mut Document, cx: &mut Context<'_>) {
        let problem = &self.problem;
        let is_right = problem.is_right(document.node());
        let next =
            |node| if is_right { problem.next_right(node) } else { Node::children(node).next() };
        let is_not_solvers =
            |node: &Node<'_>| node.play().is_none_or(|play| play.color != problem.solver);
        let answers = std::iter::successors(next(document.node()), |&node| next(node));
        let last = answers.take_while(is_not_solvers).last().unwrap_or(document.node());
        let last = self.end_of_punishment(document.node()).unwrap_or(last);
        let verdict = match next(last) {
            _ if !is_right => Verdict::Wrong,
            Some(_) => Verdict::Open,
            None => Verdict::Right,
        };
        document.go_to(last.id());
        self.conclude(verdict, cx);
    }

    /// A move that is marked wrong and has one line leaves nothing to find, so all of it is shown.
    fn end_of_punishment<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        let is_plain = replay::is_ruled_out(node, self.problem.solver)
            && node.line().all(|node| node.children().len() < 2);
        node.line().last().filter(|_| is_plain)
    }

    fn start_again(&mut self, document: &mut Document, cx: &mut Context<'_>) {
        if self.problem.is_right(document.game().root()) {
            document.go_to(self.problem.start);
            self.conclude(Verdict::Open, cx);
        }
    }

    fn give_hint(&mut self, document: &mut Document, cx: &mut Context<'_>) {
        if self.verdict.reveals() {
            self.start_again(document, cx);
        } else if self.verdict != Verdict::Open {
            // Back to where the solver went astray.
            let turn = document.node().ancestors().find(|&node| self.right_move(node).is_some());
            let Some(turn) = turn.map(Node::id) else { return };
            document.go_to(turn);
            self.conclude(Verdict::Open, cx);
        }
        if let Some(play) = self.right_move(document.node()) {
            self.note_outcome(false, cx);
            self.hint = play.point.map(if self.hint.is_none() { Hint::Near } else { Hint::At });
        }
    }

    fn right_move(&self, node: Node<'_>) -> Option<Move> {
        let right = Problem::next_moves(node).find(|&next| self.problem.is_right(next));
        right?.play().filter(|play| play.color == self.problem.solver)
    }

    fn words(&self, document: &Document) -> String {
        let player = document.position().to_play().name();
        let is_failed = self.course.state(self.course.item()) == State::Failed;
        match self.verdict {
            _ if self.is_finished => task::result(&self.course),
            Verdict::Open if matches!(self.hint, Some(Hint::Near(_))) => t!("problem-near"),
            Verdict::Open if document.cursor() != self.problem.start => {
                t!("problem-on-track", player = player)
            }
            Verdict::Right if is_failed && self.course.is_drilled() => {
                t!("problem-right-late")
            }
            Verdict::NotInRecord(_) if self.course.item().origin.is_some() => {
                t!("problem-not-engines")
            }
            verdict => verdict.words(document),
        }
    }

    fn show_solution(&mut self, document: &mut Document, cx: &mut Context<'_>) {
        if let Some(end) = self.problem.solution(document.game()).last().map(|end| end.id()) {
            document.go_to(end);
            self.conclude(Verdict::Shown, cx);
        }
    }
}

impl Behaviour for Solve {
    fn is_on(&self, command: Command) -> bool {
        command == Command::Problems || (command == Command::Autoplay && self.autoplay.is_on)
    }

    fn allows(&self, effect: Effect) -> bool {
        match effect {
            Effect::View => true,
            Effect::Navigate | Effect::Reveal => self.verdict.reveals(),
            Effect::Edit | Effect::Switch => false,
        }
    }

    fn click(&mut self, point: Point, document: &mut Document, cx: &mut Context<'_>) -> Action {
        self.answer(Some(point), document, cx);
        Action::None
    }

    fn status(&self, document: &Document) -> Option<String> {
        Some(self.words(document))
    }

    fn offers(&self, act: Act, document: &Document) -> bool {
        match act {
            Act::Pass | Act::Hint | Act::ShowAnswer | Act::RetryProblem | Act::NextProblem => true,
            Act::DropProblem | Act::DrillSet if !self.course.is_stored() => false,
            Act::DropProblem => self.problem.is_right(document.game().root()),
            Act::SumUp => true,
            Act::DrillSet => self.course.items().iter().any(|item| item.is_outside()),
            Act::OpenInGame => self.course.item().origin.is_some(),
            Act::ExportSet | Act::PrintSet => {
                self.course.items().iter().any(|item| item.standing != Standing::Dropped)
            }
            Act::Autoplay => Autoplay::can_start(document),
            _ => false,
        }
    }

    fn act(&mut self, act: Act, document: &mut Document, cx: &mut Context<'_>) -> Action {
        match act {
            Act::Pass => self.answer(None, document, cx),
            Act::Hint => self.give_hint(document, cx),
            Act::ShowAnswer => self.show_solution(document, cx),
            Act::RetryProblem => self.start_again(document, cx),
            Act::NextProblem => self.go_on(cx),
            Act::SumUp if self.course.summary().tried == 0 => return Action::Leave,
            Act::SumUp => self.is_finished = true,
            Act::DropProblem => self.drop_or_keep(cx),
            Act::DrillSet => {
                let change = self.course.drill_all();
                self.store(change, cx);
                cx.inform(t!("set-added", count = cx.settings.new_problems));
            }
            Act::OpenInGame => {
                if let Some(origin) = self.course.item().origin {
                    self.note_outcome(false, cx);
                    cx.request(Request::ShowMove(origin, Workspace::Review));
                }
            }
            Act::ExportSet => return Action::Export,
            Act::PrintSet => return Action::Print,
            Act::Autoplay => self.autoplay.is_on ^= true,
            _ => {}
        }
        Action::None
    }

    fn receive(&mut self, ticket: Ticket, document: &mut Document, cx: &mut Context<'_>) -> Action {
        if self.replying.finish(ticket).is_some() {
            self.reply(document, cx);
        }
        Action::None
    }

    fn pace(&self, settings: &Settings) -> Option<Duration> {
        self.autoplay.pace(settings)
    }

    fn tick(&mut self, _: Instant, document: &mut Document, cx: &mut Context<'_>) {
        self.autoplay.tick(document, cx.sight);
    }

    fn decorate(&self, diagram: &mut Diagram, document: &Document, settings: &Settings) {
        diagram.view = self.view;
        if self.verdict == Verdict::Open && document.cursor() != self.problem.start {
            diagram.marks.clear();
        }
        if let Verdict::NotInRecord(Move { color, point: Some(point) }) = self.verdict {
            diagram.marks.extend([(point, Mark::Ghost(color)), (point, Mark::IllegalMove)]);
        }
        let is_over = self.verdict.reveals() || self.verdict == Verdict::Wrong;
        if is_over && !settings.move_numbers {
            diagram.add_move_numbers(document.path(), 1);
        }
        match self.hint.filter(|_| !self.is_finished) {
            Some(Hint::Near(point)) => {
                let (low, high) = marks::quarter_with(point, self.view);
                diagram.dim_outside(low, high);
            }
            Some(Hint::At(point)) => diagram.marks.push((point, Mark::Spotlight)),
            None => {}
        }
        marks::last_move(diagram, document);
    }

    fn panel(&self, document: &Document, commands: Commands<'_>) -> Panel<'_> {
        Panel::Task(if self.is_finished {
            task::summary(&self.course, commands)
        } else {
            task::problem(self.verdict, self.words(document), &self.course, commands)
        })
    }

    fn poses_task(&self) -> bool {
        true
    }

    /// The task, or the comment on a refuted line.
    fn harmless_comment<'a>(&self, document: &'a Document) -> Option<Cow<'a, str>> {
        match self.verdict {
            _ if self.is_finished => Some("".into()),
            Verdict::Wrong => document.node().comment(),
            _ => self.problem.task(document.game()),
        }
    }

    fn hides_length(&self) -> bool {
        !self.verdict.reveals()
    }

    fn owns_tab(&self) -> bool {
        true
    }
}
