//! What problem mode shows on the board and beside it.

use iced::widget::{column, row, text};

use super::problem::{Solving, Verdict};
use crate::app::Element;
use crate::app::command::Command;
use crate::app::theme::{self, GAP, TIGHT, Weight};
use crate::app::widget::caption;
use crate::app::{App, Message};
use crate::diagram::{Diagram, Mark};
use crate::go::Move;
use crate::language::t;

impl App {
    pub(in crate::app) fn mark_problem(&self, solving: &Solving, diagram: &mut Diagram) {
        diagram.view = solving.view;
        if solving.verdict == Verdict::Open && self.document().cursor() != solving.problem.start {
            diagram.marks.clear();
        }
        if let Verdict::NotInRecord(Move { color, point: Some(point) }) = solving.verdict {
            diagram.marks.extend([(point, Mark::Ghost(color)), (point, Mark::IllegalMove)]);
        }
        if solving.is_revealed() && !self.settings().move_numbers {
            diagram.add_move_numbers(self.document().path(), 1);
        }
        diagram.marks.extend(solving.hint.map(|point| (point, Mark::Spotlight)));
    }

    pub(in crate::app) fn problem_status(&self, solving: &Solving) -> String {
        match solving.verdict {
            Verdict::Open => {
                t!("status-turn", player = self.document().position().to_play().name())
            }
            Verdict::Replying => "…".to_owned(),
            Verdict::Right => t!("problem-right"),
            Verdict::Wrong => t!("problem-wrong"),
            Verdict::NotInRecord(_) => t!("problem-unknown"),
            Verdict::Shown if self.document().game().id_count() == 1 => t!("problem-no-solution"),
            Verdict::Shown => t!("problem-shown"),
        }
    }

    pub(in crate::app) fn problem_panel<'a>(
        &'a self,
        solving: &'a Solving,
    ) -> Element<'a, Message> {
        let verdict = text(self.problem_status(solving)).size(16).height(66).style(theme::colored(
            match solving.verdict {
                Verdict::Right => |look| look.good,
                Verdict::Wrong | Verdict::NotInRecord(_) => |look| look.danger,
                _ => |look| look.text,
            },
        ));
        let record = solving.course.results.get(solving.course.key());
        let button = |command, label| self.command_button(command, label, Weight::Plain);
        column![
            caption(self.tab().name()),
            verdict,
            row![
                button(Command::RetryProblem, t!("problem-retry")),
                button(Command::Hint, t!("do-hint"))
            ]
            .spacing(TIGHT),
            button(Command::ShowAnswer, t!("do-show-answer")),
            self.command_button(
                Command::NextProblem,
                t!("do-next-problem"),
                if solving.is_revealed() { Weight::Primary } else { Weight::Plain }
            ),
            caption(t!("problem-record", solved = record.solved, failed = record.failed)),
            button(Command::ShuffleProblems, t!("problem-shuffle")),
            button(Command::PlayMoves, t!("training-stop")),
        ]
        .spacing(GAP)
        .into()
    }
}
