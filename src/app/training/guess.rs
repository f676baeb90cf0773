//! Guess mode: find the next move of the game. Each miss halves the region that it lies in.

use iced::widget::{column, row, text};

use crate::app::Element;
use crate::app::board::Mode;
use crate::app::command::Command;
use crate::app::dialog::{Field, Form};
use crate::app::theme::{GAP, TIGHT, Weight};
use crate::app::widget::caption;
use crate::app::{App, Message};
use crate::diagram::Diagram;
use crate::go::{Color, Point};
use crate::language::t;

pub struct Guessing {
    /// The side whose moves are guessed, or both.
    side: Option<Color>,
    /// Where the move lies, once a guess has missed or a hint was asked for.
    region: Option<(Point, Point)>,
    hits: u32,
    moves: u32,
}

impl App {
    pub(in crate::app) fn toggle_guessing(&mut self) {
        if matches!(self.tab().mode, Mode::Guess(_)) {
            return self.leave_mode();
        }
        let field = Field::choice("field-guess", [t!("guess-both"), t!("black"), t!("white")], 0);
        self.show(Form::new(t!("guess-title"), vec![field]).button(
            t!("new-start"),
            |app, form| {
                let side =
                    form.chosen("field-guess").checked_sub(1).map(|index| Color::BOTH[index]);
                app.enter_mode(Mode::Guess(Guessing { side, region: None, hits: 0, moves: 0 }));
                if app.document().node().children().len() == 0 {
                    app.document_mut().step(isize::MIN);
                }
                app.skip_to_guess(side);
                Ok(())
            },
        ));
    }

    /// The next move of the line, if it is a stone.
    fn wanted(&self) -> Option<(Point, Color)> {
        let next = self.document().line().get(self.document().depth() + 1)?;
        let play = self.document().game().node(*next).play()?;
        Some((play.point?, play.color))
    }

    fn skip_to_guess(&mut self, side: Option<Color>) {
        let is_to_guess = |app: &Self| {
            app.wanted().is_some_and(|(_, color)| side.is_none_or(|side| side == color))
        };
        while !is_to_guess(self) && self.document().node().children().len() > 0 {
            self.document_mut().step(1);
        }
    }

    pub(in crate::app) fn guess(&mut self, point: Point) {
        if self.wanted().is_some_and(|(wanted, _)| wanted == point) {
            self.reveal(true);
        } else if self.wanted().is_some() {
            self.narrow_guess();
            self.inform(t!("guess-miss"));
        }
    }

    pub(super) fn give_up_guess(&mut self) {
        if self.wanted().is_some() {
            self.reveal(false);
        }
    }

    fn reveal(&mut self, is_found: bool) {
        let Mode::Guess(guessing) = &mut self.tab_mut().mode else { return };
        guessing.hits += u32::from(guessing.region.take().is_none() && is_found);
        guessing.moves += 1;
        let side = guessing.side;
        self.document_mut().step(1);
        self.skip_to_guess(side);
    }

    pub(super) fn narrow_guess(&mut self) {
        let (wanted, last) = (self.wanted(), self.document().game().size().last_point());
        let (Mode::Guess(guessing), Some((point, _))) = (&mut self.tab_mut().mode, wanted) else {
            return;
        };
        let (low, high) = guessing.region.unwrap_or((Point::new(0, 0), last));
        let half = |low: u8, high: u8, line: u8| {
            if line <= low.midpoint(high) {
                (low, low.midpoint(high))
            } else {
                (low.midpoint(high) + 1, high)
            }
        };
        let ((left, right), (top, bottom)) =
            (half(low.x, high.x, point.x), half(low.y, high.y, point.y));
        guessing.region = Some((Point::new(left, top), Point::new(right, bottom)));
    }

    pub(in crate::app) fn mark_guess(guessing: &Guessing, diagram: &mut Diagram) {
        diagram.marks.clear();
        guessing.region.into_iter().for_each(|(low, high)| diagram.dim_outside(low, high));
    }

    pub(in crate::app) fn guess_status(&self, guessing: &Guessing) -> String {
        match self.wanted() {
            Some((_, color)) => t!("guess-ask", player = color.name()),
            None => t!(
                "guess-end",
                tally = t!("guess-tally", hits = guessing.hits, all = guessing.moves)
            ),
        }
    }

    pub(in crate::app) fn guess_panel(&self, guessing: &Guessing) -> Element<'_, Message> {
        let button = |command, label| self.command_button(command, label, Weight::Plain);
        column![
            caption(t!("guess-title")),
            text(t!("guess-tally", hits = guessing.hits, all = guessing.moves)).size(16),
            row![
                button(Command::Hint, t!("do-hint")),
                button(Command::ShowAnswer, t!("guess-show"))
            ]
            .spacing(TIGHT),
            button(Command::PlayMoves, t!("training-stop")),
        ]
        .spacing(GAP)
        .into()
    }
}
