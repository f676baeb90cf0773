//! Keeping an engine's evaluations in the record, and only for as long as they hold.

use super::{Document, Edit};
use crate::go::{Color, Move, Point};
use crate::record::{Basis, Evaluation, Node, NodeId, Origin, Properties};

impl Document {
    pub(crate) fn analysis_changes(&self) -> u64 {
        self.analysis_changes
    }

    pub(crate) fn analysis_removals(&self) -> u64 {
        self.analysis_removals
    }

    /// Whether an edit that the user has not asked for would be in the way of nothing: a lock, a
    /// lesson, or what there is to redo.
    pub(crate) fn takes_unasked_edits(&self) -> bool {
        !self.is_locked() && self.undo_limit.is_none() && !self.can_redo()
    }

    /// Replaces the nodes' evaluations and nothing else, as one undo step. The cursor stays where
    /// it is, also when that is in another game.
    pub(crate) fn store_review<'a>(
        &mut self,
        game: usize,
        evaluations: impl IntoIterator<Item = (NodeId, &'a Evaluation)>,
    ) {
        let store = |(id, evaluation): (NodeId, &Evaluation)| {
            self.changed_in(game, id, |properties| evaluation.store(properties))
        };
        let edits: Vec<Edit> = evaluations.into_iter().filter_map(store).collect();
        if game == self.current {
            self.commit_all(edits, self.cursor());
        } else if !edits.is_empty() {
            self.commit_elsewhere(Edit::All(edits), game);
        }
    }

    /// Removes the evaluations at and below a node whose position has changed.
    pub(super) fn forget_review(&mut self, from: NodeId) {
        let evaluated = self.game().node(from).descendants().filter(|node| node.has_analysis());
        let edits: Vec<Edit> = evaluated
            .map(|node| Edit::Properties(node.id(), without_review(node.properties())))
            .collect();
        self.analysis_removals += u64::from(!edits.is_empty());
        self.commit_all(edits, self.cursor());
    }

    /// Makes an edit that may change the komi or the rules. If it does, the former ones are noted
    /// for the evaluations that do not name theirs, so that they show as out of date.
    pub(super) fn changing_terms(&mut self, edit: impl FnOnce(&mut Self)) {
        self.as_one_step(|document| {
            let before = Basis::of(&document.info());
            edit(document);
            let info = document.info();
            if before.holds_for(&Basis::of(&info)) || Basis::former(&info).is_some() {
                return;
            }
            let holder = info.holder().unwrap_or(document.game().root());
            let names_no_terms = |node: Node<'_>| {
                node.evaluation().is_some_and(|stored| !matches!(stored.origin, Origin::Review(_)))
            };
            if holder.descendants().any(names_no_terms) {
                document.change(holder.id(), |properties| before.store_as_former(properties));
            }
        });
    }

    /// Plays an engine's line as far as it is legal, as one undo step, and stays on its first move.
    pub(crate) fn add_line(&mut self, first_to_play: Color, line: &[Option<Point>]) {
        self.close_finished_game();
        let mut first = None;
        self.as_one_step(|document| {
            for (moves, &point) in line.iter().enumerate() {
                let play = Move { color: first_to_play.swapped_if(moves % 2 == 1), point };
                if document.try_move(play, &Properties::default()).is_err() {
                    break;
                }
                first = first.or(Some(document.cursor()));
            }
        });
        if let Some(first) = first {
            self.go_to(first);
        }
    }
}

pub fn without_review(properties: &Properties) -> Properties {
    properties.filtered(|name| !Evaluation::is_property(name) && name != Basis::PROPERTY)
}
