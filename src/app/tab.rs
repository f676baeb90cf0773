//! An open document with the state of its panels, and the list of those.

use std::sync::atomic::{AtomicU64, Ordering};

use super::App;
use super::board::Mode;
use super::comment::CommentBox;
use super::files::Saves;
use super::notes::Notes;
use super::recovery::Backup;
use super::tree::TreePanel;
use crate::document::{Document, NewGame};
use crate::go::{RuleSet, Size};
use crate::language::t;
use crate::record::Game;
use crate::store::source::Source;

/// Never reused, so a late result cannot land in another tab.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct TabId(u64);

pub struct Tab {
    pub id: TabId,
    pub document: Document,
    pub source: Option<Source>,
    /// The name of a document that has no file.
    pub label: Option<String>,
    pub mode: Mode,
    pub tree: TreePanel,
    pub comment: CommentBox,
    pub notes: Notes,
    pub backup: Backup,
    pub saves: Saves,
    pub opponents: super::engines::Opponents,
    pub review: Option<super::engines::Review>,
    pub outlook: Option<super::estimate::Outlook>,
    pub clocks: Option<super::clocks::Clocks>,
}

impl Tab {
    pub fn new(games: Vec<Game>, source: Option<Source>) -> Self {
        static OPENED: AtomicU64 = AtomicU64::new(0);
        Self {
            id: TabId(OPENED.fetch_add(1, Ordering::Relaxed)),
            document: Document::new(games),
            source,
            label: None,
            mode: Mode::Play,
            tree: TreePanel::default(),
            comment: CommentBox::default(),
            notes: Notes::default(),
            backup: Backup::default(),
            saves: Saves::default(),
            clocks: None,
            opponents: Default::default(),
            review: None,
            outlook: None,
        }
    }

    pub fn blank() -> Self {
        Self::new(vec![NewGame::even(Size::STANDARD, RuleSet::default()).start()], None)
    }

    /// Whether nothing would be lost or missed if another document took this tab's place.
    pub fn is_vacant(&self) -> bool {
        let is_untouched = !self.document.is_unsaved() && !self.document.can_redo();
        is_untouched && self.source.is_none() && self.label.is_none()
    }

    pub fn name(&self) -> String {
        let file = self.source.as_ref().and_then(|source| source.path.file_name());
        let file = file.map(|name| name.to_string_lossy().into_owned());
        file.or_else(|| self.label.clone()).unwrap_or_else(|| t!("untitled"))
    }

    pub fn marked_name(&self) -> String {
        format!("{}{}", if self.document.is_unsaved() { "*" } else { "" }, self.name())
    }

    pub fn follow_document(&mut self) {
        self.tree.follow(&self.document);
        self.comment.follow(&self.document);
        if let Some(clocks) = &mut self.clocks {
            clocks.follow(&self.document);
        }
    }
}

impl App {
    pub(super) fn tab_index(&self, id: TabId) -> Option<usize> {
        self.tabs.iter().position(|tab| tab.id == id)
    }

    /// Shows a document in a new tab, or in place of an untouched empty board.
    pub(super) fn add_tab(&mut self, tab: Tab) {
        if self.tab().is_vacant() {
            *self.tab_mut() = tab;
        } else {
            self.active = self.tabs.len();
            self.tabs.push(tab);
        }
        self.pointer.reset();
    }

    pub(super) fn select_tab(&mut self, id: TabId) {
        self.active = self.tab_index(id).unwrap_or(self.active);
        self.notice = None;
        self.pointer.reset();
    }

    pub(super) fn cycle_tabs(&mut self, by: isize) {
        let index = (self.active as isize + by).rem_euclid(self.tabs.len() as isize);
        self.select_tab(self.tabs[index as usize].id);
    }

    /// Removes a tab with no question asked.
    pub(super) fn remove_tab(&mut self, id: TabId) {
        let Some(index) = self.tab_index(id) else { return };
        let mut tab = self.tabs.remove(index);
        tab.backup.discard();
        if self.tabs.is_empty() {
            self.tabs.push(Tab::blank());
        }
        self.active = (self.active - usize::from(index < self.active)).min(self.tabs.len() - 1);
        self.pointer.reset();
    }
}
