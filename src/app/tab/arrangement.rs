//! How a tab is looked at: in which workspace, or in a lesson.

use super::Tab;
use crate::app::activity::{Activity, Edit};
use crate::app::command::{Effect, Gate, Tool};
use crate::app::context::Context;
use crate::app::library::Sight;
use crate::app::modal;
use crate::go::Symmetry;
use crate::store::session::{OpenFile, Workspace};

impl Tab {
    /// A tool that the new workspace does not show is put down.
    pub fn show(&mut self, workspace: Workspace, cx: &mut Context<'_>) {
        if workspace != self.workspace {
            self.former_workspace = std::mem::replace(&mut self.workspace, workspace);
        }
        let home = self.activity.tool().map(|tool| match tool {
            Tool::Region | Tool::Draw(_) => Workspace::Library,
            Tool::Confine => Workspace::Review,
            Tool::Picture => workspace,
            _ => Workspace::Edit,
        });
        let hides_library = workspace == Workspace::Library && self.is_counting();
        if hides_library || home.is_some_and(|home| home != workspace) {
            self.leave(cx);
        }
    }

    /// Goes to where the user was at the end of the last run.
    pub fn resume(&mut self, was: &OpenFile) {
        self.workspace = was.workspace;
        self.board.turn = Symmetry::numbered(was.turn);
        self.board.swaps_colors = was.swaps_colors;
        if self.document.select_game(was.game) {
            self.document.go_to(was.way.end_in(self.document.game()).id());
            let folds = was.folds.iter().map(|way| way.end_in(self.document.game()).id());
            self.tree.fold(folds, &self.document);
        }
    }

    pub fn take(&mut self, tool: Tool) {
        self.begin(Activity::Edit(Edit::new(tool)));
    }

    pub(super) fn put_tool_down(&mut self, cx: &mut Context<'_>) {
        if self.activity.tool().is_some() {
            self.leave(cx);
        }
    }

    /// What was only shown to a class need not stay in the record.
    pub fn end_lesson(&mut self, cx: &mut Context<'_>) {
        self.put_tool_down(cx);
        if let Some(before) = self.document.release_undo()
            && self.source.is_some()
            && self.allows(Effect::Edit)
        {
            cx.show(modal::files::lesson_changes(self.name(), before));
        }
    }

    /// What the library sees of it.
    pub fn sight(&self) -> Sight<'_> {
        let tool = self.activity.tool();
        Sight { tab: self.id, document: &self.document, tool, turn: self.board.turn }
    }

    pub fn is_counting(&self) -> bool {
        matches!(self.activity, Activity::Count(_))
    }

    /// Whether it is an empty board on which nothing has happened yet, and no clock or engine waits.
    pub fn is_untouched(&self) -> bool {
        self.game().is_none()
            && self.source.is_none()
            && self.label.is_none()
            && !self.document.is_unsaved()
            && !self.document.is_locked()
    }

    /// Whether its workspace has a place for the comment.
    pub fn has_comment_box(&self) -> bool {
        match self.workspace {
            _ if self.activity.poses_task() => true,
            Workspace::Play => !self.is_untouched(),
            Workspace::Edit | Workspace::Review => true,
            Workspace::Train | Workspace::Library => false,
        }
    }
}
