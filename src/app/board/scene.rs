//! What the board shows at the moment.

use super::{Mode, Tool};
use crate::app::App;
use crate::diagram::{Diagram, Mark};
use crate::go::Move;

/// A node with more children than this has no use for hints.
const MOST_HINTS: usize = 400;

impl App {
    pub(in crate::app) fn scene(&self) -> Diagram {
        let document = self.document();
        let mut diagram = Diagram::new(document.position().board().clone());
        diagram.coordinates = self.settings().coordinates;
        diagram.add_markup(document.node());
        // A move outside the region would be invisible.
        let last = document.position().last_move().and_then(|play| play.point);
        if self.tool() == Some(Tool::View) || last.is_some_and(|point| !diagram.shows(point)) {
            diagram.show_whole_board();
        }
        if self.settings().move_numbers {
            diagram.add_move_numbers(document.path(), 1);
        }
        if self.counting().is_some() {
            diagram.marks.clear();
            self.mark_territory(&mut diagram);
            diagram.marks.extend(self.cursor().map(|point| (point, Mark::Cursor)));
            return diagram;
        }
        match &self.tab().mode {
            Mode::Retry(_) => diagram.marks.clear(),
            Mode::Solve(solving) => self.mark_problem(solving, &mut diagram),
            Mode::Guess(guessing) => Self::mark_guess(guessing, &mut diagram),
            _ => {}
        }
        self.mark_last_move(&mut diagram);
        if let Mode::Retry(retry) = &self.tab().mode {
            self.mark_attempt(retry, &mut diagram);
        }
        if !self.hides_answers() {
            self.mark_library(&mut diagram);
            self.mark_territory(&mut diagram);
            if self.settings().next_moves {
                self.mark_next_moves(&mut diagram);
            }
            self.mark_better_move(&mut diagram);
        }
        if !self.mark_analysis(&mut diagram) {
            self.mark_pointer(&mut diagram);
        }
        diagram.marks.extend(self.cursor().map(|point| (point, Mark::Cursor)));
        diagram.marks.extend(self.tab().comment.spotlight.map(|point| (point, Mark::Spotlight)));
        diagram
    }

    fn mark_last_move(&self, diagram: &mut Diagram) {
        let (document, position) = (self.document(), self.document().position());
        if let Some(point) = position.last_move().and_then(|play| play.point) {
            let mark = match document.broken_rule() {
                Some(_) => Mark::IllegalMove,
                None if diagram.is_marked(point) => Mark::LastMoveOutline,
                None => Mark::LastMove,
            };
            diagram.marks.push((point, mark));
        }
        diagram.marks.extend(position.ko().map(|point| (point, Mark::Ko)));
    }

    fn mark_next_moves(&self, diagram: &mut Diagram) {
        let document = self.document();
        let followed = document.line().get(document.depth() + 1);
        for child in document.node().children().take(MOST_HINTS) {
            if let Some(Move { color, point: Some(point) }) = child.play()
                && !diagram.is_marked(point)
            {
                diagram.marks.push((
                    point,
                    Mark::NextMove { color, is_followed: followed == Some(&child.id()) },
                ));
            }
        }
    }

    /// Shows what a click, or the end of a drag, would do.
    fn mark_pointer(&self, diagram: &mut Diagram) {
        let (document, board) = (self.document(), self.document().position().board());
        let Some(point) = self.cursor().or(self.pointer.hovered).or(self.pointer.anchor) else {
            return;
        };
        let if_legal =
            |color| document.check(Move::stone(color, point)).is_ok().then_some(Mark::Ghost(color));
        let ghost = match (self.tool(), self.pointer.anchor) {
            (Some(tool @ (Tool::Line | Tool::Arrow)), Some(anchor)) => {
                if tool == Tool::Line { &mut diagram.lines } else { &mut diagram.arrows }
                    .push((anchor, point));
                (anchor == point).then_some(Mark::Spotlight)
            }
            (Some(Tool::View | Tool::Region), Some(anchor)) => {
                diagram.dim_outside(anchor, point);
                None
            }
            (_, Some(anchor)) if anchor == point => self.tool().map(|_| Mark::Spotlight),
            (_, Some(anchor)) => {
                diagram.faint.insert(anchor);
                board.get(anchor).map(Mark::Ghost)
            }
            (None, None) => if_legal(document.position().to_play()),
            (Some(Tool::InsertMove), None) => if_legal(document.color_to_insert()),
            (Some(Tool::Stone(color)), None) => {
                board.get(point).is_none().then_some(Mark::Ghost(color))
            }
            (Some(_), None) => None,
        };
        diagram.marks.extend(ghost.map(|mark| (point, mark)));
    }
}
