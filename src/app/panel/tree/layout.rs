//! Gives each node a row, which is its depth, and a column.
//!
//! Lines are placed in the order of the file, each in the leftmost column that is free along its
//! whole length. Later lines lie to the right of earlier ones, so no edges cross.

use smallvec::SmallVec;

use crate::record::{Game, NodeId};

#[derive(Default)]
pub struct Layout {
    /// By node id.
    columns: Vec<u32>,
    /// The nodes of each row, from left to right.
    rows: Vec<SmallVec<[NodeId; 4]>>,
    width: u32,
}

impl Layout {
    pub fn new(game: &Game) -> Self {
        let mut layout = Self { columns: vec![0; game.id_count()], rows: Vec::new(), width: 1 };
        // The first free column of each row, and the lines still to place with their first rows.
        let mut free: Vec<u32> = Vec::new();
        let mut pending = vec![(NodeId::ROOT, 0)];
        let mut line = Vec::new();
        while let Some((first, top)) = pending.pop() {
            line.clear();
            for (row, node) in (top..).zip(game.node(first).line()) {
                line.push(node.id());
                pending
                    .extend(node.child_ids().iter().skip(1).rev().map(|&child| (child, row + 1)));
            }
            let end = top + line.len();
            if free.len() < end {
                free.resize(end, 0);
                layout.rows.resize(end, SmallVec::new());
            }
            // The edge to a line runs along its parent's row, up to the column before its own.
            let above = usize::saturating_sub(top, 1);
            let column = free[above..end].iter().copied().max().unwrap_or(0);
            free[above] = column;
            free[top..end].fill(column + 1);
            layout.width = layout.width.max(column + 1);
            for (row, &id) in layout.rows[top..].iter_mut().zip(&line) {
                row.push(id);
                layout.columns[id.index()] = column;
            }
        }
        layout
    }

    pub fn column(&self, id: NodeId) -> u32 {
        self.columns.get(id.index()).copied().unwrap_or(0)
    }

    /// The number of columns and of rows.
    pub fn extent(&self) -> (u32, usize) {
        (self.width, self.rows.len())
    }

    /// The nodes of a row from a column on.
    pub fn row_from(&self, row: usize, column: u32) -> &[NodeId] {
        let nodes = self.rows.get(row).map_or(&[][..], |nodes| nodes);
        &nodes[nodes.partition_point(|&id| self.column(id) < column)..]
    }
}
