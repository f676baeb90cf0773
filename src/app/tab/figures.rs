//! The user's own breaks between printed figures.
//!
//! A line with any `FG` is broken only there. So the first change writes the automatic breaks into
//! the record too, and the others stay as the preview had them.

use super::Tab;
use crate::app::context::Context;
use crate::document::Document;
use crate::export::{figure_starts, is_start_fixed};
use crate::language::t;
use crate::record::NodeId;

/// The first node of the figure that has the cursor's.
pub fn start_at_cursor(document: &Document) -> NodeId {
    let starts = figure_starts(document.node());
    let start = document
        .node()
        .ancestors()
        .find(|node| node.starts_figure() || starts.contains(&node.id()));
    start.map_or(document.cursor(), |node| node.id())
}

fn set(document: &mut Document, node: NodeId, value: Option<String>) {
    let automatic =
        if document.has_figures() { Vec::new() } else { figure_starts(document.node()) };
    let others = automatic.into_iter().filter(|&start| start != node);
    let values = others.map(|start| (start, Some(String::new()))).chain([(node, value)]);
    document.set_figures(values.collect());
}

pub fn name(document: &mut Document, name: &str) {
    let start = document.game().node(start_at_cursor(document));
    if start.figure_name().unwrap_or_default() != name {
        let value = start.figure_value_named(name);
        set(document, start.id(), Some(value));
    }
}

impl Tab {
    pub(super) fn toggle_figure_break(&mut self, cx: &mut Context<'_>) {
        let document = &mut self.document;
        let node = document.node();
        let start = document.game().node(start_at_cursor(document));
        if is_start_fixed(node) {
            return cx.inform(t!("figure-must-begin"));
        }
        // Both parts of a figure keep its look.
        let value = (start.id() != node.id()).then(|| start.figure_value_named(""));
        cx.inform(if value.is_some() { t!("figure-set") } else { t!("figure-removed") });
        set(document, document.cursor(), value);
    }
}
