//! A tree that other trees are joined into, in time that grows only with what is added.

use std::collections::HashMap;

use super::{MergeError, moveless_child};
use crate::format::MAX_FILE_BYTES;
use crate::go::{Color, Move, Point};
use crate::language::phrase;
use crate::record::{Game, Node, NodeId, Properties, kind, with_remarks};

/// Siblings with equal keys are the same node.
type Key = (Option<Move>, Vec<(Point, Option<Color>)>);

fn key(node: Node<'_>) -> Key {
    let mut setup: Vec<_> = node.setup().collect();
    setup.sort_unstable();
    (node.play(), setup)
}

/// A node that only comments, in one game and not the other, must not keep moves apart.
fn remark_after(node: Node<'_>) -> Option<Node<'_>> {
    moveless_child(node).filter(|next| next.setup().next().is_none())
}

fn bytes(node: Node<'_>) -> usize {
    node.properties().as_sgf().len()
}

pub struct Tree {
    game: Game,
    nodes: usize,
    bytes: usize,
    /// The children of each fork that was looked at.
    forks: HashMap<NodeId, HashMap<Key, NodeId>>,
    /// They stay out of the nodes until the end, since each game that passes a node reads all of it.
    remarks: HashMap<NodeId, Remarks>,
}

/// A node's properties with what was joined so far, and what is still to be.
struct Remarks {
    joined: Properties,
    waiting: Vec<Properties>,
    waiting_bytes: usize,
}

/// Each of the other tree's nodes with one of ours: its counterpart, or its new parent.
#[derive(Default)]
struct Plan<'a> {
    shared: Vec<(Node<'a>, NodeId)>,
    new_branches: Vec<(Node<'a>, NodeId)>,
}

impl Tree {
    pub fn new(game: Game) -> Self {
        let nodes = game.root().descendants().count();
        let bytes = game.root().descendants().map(bytes).sum();
        Self { game, nodes, bytes, forks: HashMap::new(), remarks: HashMap::new() }
    }

    /// Joins in all that is below `source`, and returns each node's counterpart by its id. Past a
    /// limit, nothing has changed.
    pub fn join_below(
        &mut self,
        target: NodeId,
        source: Node<'_>,
    ) -> Result<Vec<NodeId>, MergeError> {
        let plan = self.plan(target, source);
        let added: usize =
            plan.new_branches.iter().map(|(branch, _)| branch.descendants().count()).sum();
        if self.nodes + added > Game::MAX_NODES {
            return Err(MergeError(phrase!("merge-too-many-nodes")));
        }
        if self.bytes + source.game().root().descendants().map(bytes).sum::<usize>()
            > MAX_FILE_BYTES
        {
            return Err(MergeError(phrase!("limit-bytes")));
        }
        self.nodes += added;
        let mut places = vec![target; source.game().id_count()];
        for (node, counterpart) in plan.shared {
            places[node.id().index()] = counterpart;
            if node.plain_move().is_none() {
                // A node that two games share is not where they can be told apart.
                self.remark(
                    counterpart,
                    node.properties().filtered(|name| !kind::is_game_info(name)),
                );
            }
        }
        for (branch, parent) in plan.new_branches {
            let first = self.game.append_branch(parent, branch);
            for (node, copy) in branch.descendants().zip(self.game.node(first).descendants()) {
                places[node.id().index()] = copy.id();
                self.bytes += bytes(node);
            }
            if let Some(children) = self.forks.get_mut(&parent) {
                children.entry(key(branch)).or_insert(first);
            }
        }
        Ok(places)
    }

    fn plan<'a>(&mut self, target: NodeId, source: Node<'a>) -> Plan<'a> {
        let mut plan = Plan::default();
        let mut pending = vec![(source, target)];
        while let Some((source, mut target)) = pending.pop() {
            let own = self.game.node(target);
            if let Some(remark) = remark_after(source).filter(|_| !own.child_ids().is_empty()) {
                let pair = (remark, remark_after(own).map_or(target, Node::id));
                plan.shared.push(pair);
                pending.push(pair);
                continue;
            }
            while let Some(remark) = remark_after(self.game.node(target)) {
                target = remark.id();
            }
            for child in source.children() {
                match self.child_like(target, child) {
                    Some(same) => {
                        plan.shared.push((child, same));
                        pending.push((child, same));
                    }
                    None => plan.new_branches.push((child, target)),
                }
            }
        }
        plan
    }

    fn child_like(&mut self, parent: NodeId, other: Node<'_>) -> Option<NodeId> {
        let mut children = self.game.node(parent).children();
        let wanted = key(other);
        if children.len() < 2 {
            return children.find(|&child| key(child) == wanted).map(Node::id);
        }
        let known = self.forks.entry(parent);
        let known =
            known.or_insert_with(|| children.rev().map(|child| (key(child), child.id())).collect());
        known.get(&wanted).copied()
    }

    /// Adds to a node whatever `other` says beyond its move and setup.
    pub fn remark(&mut self, id: NodeId, other: Properties) {
        if other.is_empty() || other == *self.game.node(id).properties() {
            return;
        }
        let remarks = self.remarks.entry(id).or_insert_with(|| Remarks {
            joined: self.game.node(id).properties().clone(),
            waiting: Vec::new(),
            waiting_bytes: 0,
        });
        remarks.waiting_bytes += other.as_sgf().len();
        remarks.waiting.push(other);
        // Joining takes as long as the node is, so it waits until as much again has come.
        let before = remarks.joined.as_sgf().len();
        if remarks.waiting_bytes > before {
            let waiting = std::mem::take(&mut remarks.waiting);
            remarks.joined = with_remarks(&remarks.joined, &waiting, self.game.size());
            remarks.waiting_bytes = 0;
            self.bytes = self.bytes + remarks.joined.as_sgf().len() - before;
        }
    }

    pub fn finish(mut self) -> Game {
        for (id, Remarks { joined, waiting, .. }) in self.remarks {
            self.game.replace_properties(id, with_remarks(&joined, &waiting, self.game.size()));
        }
        self.game
    }
}
