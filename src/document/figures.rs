//! Editing where the printed figures of a line begin: `FG`.

use super::Document;
use crate::record::{Node, NodeId};

impl Document {
    pub(crate) fn has_figures(&self) -> bool {
        self.node().own_line().any(Node::starts_figure)
    }

    /// Gives each node this raw value or with none takes its `FG` away, all as one undo step.
    pub(crate) fn set_figures(&mut self, values: Vec<(NodeId, Option<String>)>) {
        let edit = |(id, value)| self.changed(id, |properties| properties.set_raw("FG", value));
        let edits = values.into_iter().filter_map(edit).collect();
        self.commit_all(edits, self.cursor());
    }

    pub(crate) fn forget_figures(&mut self) {
        let starts = self.node().own_line().filter(|node| node.starts_figure());
        self.set_figures(starts.map(|node| (node.id(), None)).collect());
    }
}
