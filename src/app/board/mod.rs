//! The board in the window: the pointer on it, and what a click there means.

mod keys;
mod scene;
mod tool;

use std::rc::Rc;

pub use tool::Tool;

use super::App;
use super::Element;
use super::widget::painting::{Frame, Input, painting};
use crate::diagram::Spot;
use crate::document::Revision;
use crate::go::Point;
use crate::language::t;

/// What a click on the board means.
pub enum Mode {
    Play,
    Edit(Tool),
    Count(super::counting::Counting),
    Retry(super::engines::Retry),
    Solve(Box<super::training::Solving>),
    Guess(super::training::Guessing),
}

#[derive(Default)]
pub struct Pointer {
    pub hovered: Option<Point>,
    is_held: bool,
    /// The first of a gesture's two points.
    anchor: Option<Point>,
    /// Whether a drag adds or removes, and its latest edit.
    adds: bool,
    gesture: Option<Revision>,
    /// What a touchpad has scrolled beyond whole steps.
    wheel: f32,
    /// The keyboard's cursor, and the coordinate being typed.
    cursor: Option<Point>,
    typed: String,
}

impl Pointer {
    /// Ends any gesture. The cursor stays where it is.
    pub fn reset(&mut self) {
        *self = Self { cursor: self.cursor, ..Self::default() };
    }
}

#[derive(Debug, Clone)]
pub enum Message {
    Hover(Option<Point>),
    Press(Point),
    RightPress(Point),
    Release(Option<Point>),
    Wheel(f32),
}

impl App {
    pub(super) fn on_board(&mut self, message: Message) {
        match message {
            Message::Hover(point) => self.hover(point),
            Message::Press(point) => {
                self.pointer.cursor = None;
                self.press(point);
            }
            Message::RightPress(point) => self.right_press(point),
            Message::Release(point) => self.release(point),
            Message::Wheel(notches) => {
                let turned = self.pointer.wheel + notches;
                self.pointer.wheel = turned.fract();
                let stride = if self.window.modifiers.shift() { 10 } else { 1 };
                self.step(turned.clamp(-1000.0, 1000.0) as isize * stride);
            }
        }
    }

    fn hover(&mut self, point: Option<Point>) {
        let is_new = std::mem::replace(&mut self.pointer.hovered, point) != point;
        if let (Some(tool), Some(point)) = (self.tool(), point)
            && is_new
            && self.pointer.is_held
            && tool.paints()
        {
            self.paint_with(tool, point);
        }
    }

    fn press(&mut self, point: Point) {
        (self.notice, self.pointer.is_held) = (None, true);
        match self.tab().mode {
            // It may be the start of a drag; if not, the release says that the point is taken.
            Mode::Play if self.document().position().board().get(point).is_some() => {
                self.pointer.anchor = Some(point)
            }
            Mode::Play => {
                if !self.add_candidate_line(point) {
                    self.play(Some(point));
                }
            }
            Mode::Retry(_) => self.attempt(point),
            Mode::Solve(_) => self.answer_problem(Some(point)),
            Mode::Guess(_) => self.guess(point),
            Mode::Edit(tool) => self.press_with(tool, point),
            Mode::Count(_) => self.toggle_group(point),
        }
    }

    fn release(&mut self, point: Option<Point>) {
        self.pointer.is_held = false;
        let Some(anchor) = self.pointer.anchor else { return };
        match (&self.tab().mode, point) {
            (Mode::Edit(_), Some(point)) if point == anchor => return,
            (&Mode::Edit(tool), Some(point)) => self.finish_span(tool, anchor, point),
            (Mode::Play, Some(point)) if point == anchor => self.play(Some(point)),
            (Mode::Play, Some(point)) => self.finish_span(Tool::MoveStone, anchor, point),
            _ => {}
        }
        self.pointer.anchor = None;
    }

    /// The other colour when setting up, the eraser when marking, and in play the way to a move.
    fn right_press(&mut self, point: Point) {
        match self.tab().mode {
            Mode::Edit(Tool::Stone(color)) => self.press_with(Tool::Stone(color.opponent()), point),
            Mode::Edit(_) => self.document_mut().erase(point),
            Mode::Play => self.go_to_move_at(point),
            _ => {}
        }
    }

    pub(super) fn enter_mode(&mut self, mode: Mode) {
        self.tab_mut().mode = mode;
        self.pointer.reset();
    }

    pub(super) fn leave_mode(&mut self) {
        if self.solving().is_some() {
            return self.close_tab(self.tab().id);
        }
        self.enter_mode(Mode::Play);
    }

    /// Whether the user is to find a move, so that the tree, the comment and all hints are away.
    pub(super) fn hides_answers(&self) -> bool {
        match &self.tab().mode {
            Mode::Solve(solving) => !solving.is_revealed(),
            mode => matches!(mode, Mode::Retry(_) | Mode::Guess(_)),
        }
    }

    /// Ends a mode that belongs to a position which is no longer on view.
    pub(super) fn follow_mode(&mut self) {
        let own = match &self.tab().mode {
            Mode::Count(counting) => counting.moment,
            Mode::Retry(retry) => retry.moment,
            _ => return,
        };
        if own != self.document().moment() {
            self.leave_mode();
        }
    }

    pub(super) fn mode_status(&self) -> Option<String> {
        if !self.pointer.typed.is_empty() {
            return Some(t!("status-typed", typed = self.pointer.typed.as_str()));
        }
        match &self.tab().mode {
            Mode::Play => self
                .candidate_status()
                .or_else(|| self.opponent_status())
                .or_else(|| self.estimate_status())
                .or_else(|| self.review_status()),
            Mode::Retry(retry) => Some(self.retry_status(retry)),
            Mode::Solve(solving) => Some(self.problem_status(solving)),
            Mode::Guess(guessing) => Some(self.guess_status(guessing)),
            Mode::Count(counting) => Some(self.count_status(counting)),
            Mode::Edit(tool) => Some(t!("hint-then-escape", hint = tool.hint())),
        }
    }

    pub(super) fn board_view(&self) -> Element<'_, super::Message> {
        let diagram = Rc::new(self.scene());
        let drawn = Rc::clone(&diagram);
        let react = move |input, frame: Frame| {
            let grid = diagram.fit(frame.width, frame.height);
            let point_at = |spot: Spot| match self.tool() {
                // A frame is naturally dragged from just outside the corner.
                Some(Tool::Region | Tool::View) => grid.nearest_point(spot),
                _ => grid.point_at(spot),
            };
            let message = match input {
                Input::Moved(spot) => {
                    let point = spot.and_then(point_at);
                    (point != self.pointer.hovered).then_some(Message::Hover(point))
                }
                Input::Pressed(spot) => point_at(spot).map(Message::Press),
                Input::RightPressed(spot) => point_at(spot).map(Message::RightPress),
                // A quick click's press may not have been handled yet, so every release is sent.
                Input::Released(spot) => Some(Message::Release(spot.and_then(point_at))),
                // Some systems turn the wheel sideways while Shift is held.
                Input::Scrolled { x, y } => {
                    Some(Message::Wheel(if y == 0.0 && self.window.modifiers.shift() {
                        x
                    } else {
                        y
                    }))
                }
            };
            message.map(super::Message::Board)
        };
        painting(move |frame, _| drawn.shapes(&drawn.fit(frame.width, frame.height)))
            .on_input(react)
            .into()
    }
}
