//! What an activity decides. The first four methods have no default.

use std::borrow::Cow;
use std::time::{Duration, Instant};

use super::marks;
use crate::app::command::{Act, Command, Commands, Effect, Tool};
use crate::app::context::Context;
use crate::app::job::Ticket;
use crate::app::renderer::Element;
use crate::diagram::Diagram;
use crate::document::Document;
use crate::go::{Point, Symmetry};
use crate::store::settings::Settings;

/// What an activity wants of its tab. What it wants of the window goes through the [`Context`].
#[must_use]
pub enum Action {
    None,
    /// Back to browsing, or to the game that was set aside.
    Leave,
    /// A legal move was made, when the document's count of changes to the stones stood at this.
    Played {
        changes_before: u64,
    },
    /// A locked record has the move in another form, and the view is to be turned so.
    Turned(Symmetry),
    /// A second pass has ended the game.
    Count,
    /// The board between two corners is to be copied as a picture, and the tool put down.
    CopyRegion(Point, Point),
    /// The set of problems is to be written as SGF, or as a worksheet.
    Export,
    Print,
    /// An edit was made that later moves may not agree with.
    Repaired {
        is_done: bool,
    },
}

/// An activity's own panel. It is on view whatever the user has hidden.
pub enum Panel<'a> {
    /// It has none, and leaves the room to the workspace.
    None,
    /// Below the players.
    Count(Element<'a, Command>),
    /// At the right.
    Task(Element<'a, Command>),
}

pub trait Behaviour {
    /// Whether the command stands for this activity, or for something in it that is switched on.
    /// Such a command is checked, and always enabled.
    fn is_on(&self, command: Command) -> bool;

    /// Forbidding [`Effect::Reveal`] also hides the tree, the comment and all hints. Forbidding
    /// [`Effect::Edit`] binds the user: a running review still stores its evaluations, and the
    /// activity's own methods are trusted.
    fn allows(&self, effect: Effect) -> bool;

    /// The left button went down on a point of the board.
    fn click(&mut self, point: Point, document: &mut Document, cx: &mut Context<'_>) -> Action;

    /// What it has to say: in its task if it poses one, and else in the status line, where `None`
    /// leaves that to the position.
    fn status(&self, document: &Document) -> Option<String>;

    /// The pointer came to another point with the button held.
    fn drag(&mut self, _point: Point, _document: &mut Document, _cx: &mut Context<'_>) {}

    fn release(
        &mut self,
        _point: Option<Point>,
        _document: &mut Document,
        _cx: &mut Context<'_>,
    ) -> Action {
        Action::None
    }

    fn right_click(
        &mut self,
        _point: Point,
        _document: &mut Document,
        _cx: &mut Context<'_>,
    ) -> Action {
        Action::None
    }

    /// Forgets a half-made gesture, and says whether there was one.
    fn drop_gesture(&mut self) -> bool {
        false
    }

    /// Whether [`Behaviour::act`] can do this now. Its command is disabled if not.
    fn offers(&self, _act: Act, _document: &Document) -> bool {
        false
    }

    fn act(&mut self, _act: Act, _document: &mut Document, _cx: &mut Context<'_>) -> Action {
        Action::None
    }

    fn after_undo(&mut self, _document: &mut Document) {}

    /// Whether it still makes sense, after whatever has happened to the document. It ends if not.
    fn holds(&self, _document: &Document) -> bool {
        true
    }

    /// Called after every message, while the tab is the one on view.
    fn follow(&mut self, _document: &Document, _cx: &mut Context<'_>) {}

    /// Offers a ticket to the activity's jobs.
    fn receive(
        &mut self,
        _ticket: Ticket,
        _document: &mut Document,
        _cx: &mut Context<'_>,
    ) -> Action {
        Action::None
    }

    /// How often [`Behaviour::tick`] is to be called.
    fn pace(&self, _settings: &Settings) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _now: Instant, _document: &mut Document, _cx: &mut Context<'_>) {}

    /// Changes the board, which so far has the position and the node's markup.
    fn decorate(&self, diagram: &mut Diagram, document: &Document, _settings: &Settings) {
        marks::last_move(diagram, document);
    }

    /// Shows what a click, or the end of a drag, would do where the pointer is: by default, a stone.
    fn foresee(&self, pointer: Option<Point>, diagram: &mut Diagram, document: &Document) {
        marks::ghost_move(diagram, document, document.position().to_play(), pointer);
    }

    fn panel(&self, _document: &Document, _commands: Commands<'_>) -> Panel<'_> {
        Panel::None
    }

    /// Whether its panel is a [`Panel::Task`].
    fn poses_task(&self) -> bool {
        !self.allows(Effect::Reveal)
    }

    /// Whether the board may show what the record, the library and the engine know.
    fn shows_hints(&self) -> bool {
        self.allows(Effect::Reveal)
    }

    /// What stands in the comment's place while answers are hidden.
    fn harmless_comment<'a>(&self, _document: &'a Document) -> Option<Cow<'a, str>> {
        None
    }

    /// Whether even the length of the line would be a hint.
    fn hides_length(&self) -> bool {
        false
    }

    fn tool(&self) -> Option<Tool> {
        None
    }

    /// Whether the tab was made for it, and closes when it is left.
    fn owns_tab(&self) -> bool {
        false
    }
}
