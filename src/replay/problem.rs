//! Which lines of a problem are right.

use std::borrow::Cow;

use crate::go::Point;
use crate::record::{Game, Judgement, Node, NodeId};

/// Whether a comment calls its line right: "Correct", "Also correct." or "RIGHT", but not
/// "Almost correct" or "the correct move is A".
fn says_right(comment: &str) -> bool {
    let lower = comment.to_lowercase();
    let is_verdict = |(at, word): (usize, &str)| {
        let (before, after) = (&lower[..at], &lower[at + word.len()..]);
        let previous = before.split_whitespace().next_back().unwrap_or_default();
        let is_denied = ["not", "almost", "nearly", "quite", "partly"].contains(&previous)
            || previous.ends_with("n't");
        // Before a noun, the word describes some other move.
        let following =
            after.trim_start_matches(' ').split(|sign: char| !sign.is_alphabetic()).next();
        let stands_alone = ["", "also"].contains(&previous)
            || ["", "and", "but", "too", "as"].contains(&following.unwrap_or_default());
        !before.ends_with(char::is_alphabetic)
            && !after.starts_with(char::is_alphabetic)
            && !is_denied
            && stands_alone
    };
    let in_german = lower
        .trim_start_matches("auch ")
        .split(|sign: char| !sign.is_alphabetic() && sign != ' ')
        .next()
        .is_some_and(|opening| opening.trim() == "richtig");
    let in_east_asia =
        ["正解", "정답"].iter().any(|word| comment.contains(word)) && !comment.contains("不正解");
    lower.match_indices("correct").any(is_verdict)
        || (comment.contains("RIGHT") && !comment.contains("NOT RIGHT"))
        || in_east_asia
        || in_german
}

#[derive(Debug, Clone)]
pub struct Problem {
    /// The last node before the first move or fork.
    pub start: NodeId,
    /// By node id: whether a right line passes through the node.
    is_on_right_line: Vec<bool>,
}

impl Problem {
    pub fn start_of(game: &Game) -> Node<'_> {
        let start = game.main_line().find(|node| {
            node.child_ids().len() != 1 || node.children().any(|child| child.play().is_some())
        });
        start.unwrap_or(game.root())
    }

    /// The right lines end where a comment says so, else lead through `TE`, else it is the main line.
    pub fn new(game: &Game) -> Self {
        let start = Self::start_of(game);
        let below = || start.descendants().skip(1);
        let mut ends: Vec<Node<'_>> = below()
            .filter(|node| node.comment().is_some_and(|comment| says_right(&comment)))
            .collect();
        if ends.is_empty() {
            let solver = start.children().find_map(Node::play).map(|play| play.color);
            let is_good = |node: &Node<'_>| {
                node.play().map(|play| play.color) == solver
                    && node.judgements().any(|one| one == Judgement::GoodMove)
            };
            let good: Vec<Node<'_>> = below().filter(is_good).take(1000).collect();
            // A line with a good move further on is followed to that, and not to its first end.
            let is_last =
                |node: &&Node<'_>| !node.descendants().skip(1).any(|later| is_good(&later));
            ends = good.iter().filter(is_last).filter_map(|node| node.line().last()).collect();
        }
        if ends.is_empty() {
            ends.extend(start.line().skip(1).last());
        }
        let mut is_on_right_line = vec![false; game.id_count()];
        for end in ends {
            end.ancestors()
                .take_while(|node| {
                    !std::mem::replace(&mut is_on_right_line[node.id().index()], true)
                })
                .for_each(drop);
        }
        Self { start: start.id(), is_on_right_line }
    }

    /// The last comment before the first move.
    pub fn task<'a>(&self, game: &'a Game) -> Option<Cow<'a, str>> {
        game.node(self.start).ancestors().find_map(Node::comment)
    }

    pub fn is_right(&self, node: Node<'_>) -> bool {
        self.is_on_right_line.get(node.id().index()) == Some(&true)
    }

    /// The next node of the first right line through this one. There is none at its end.
    pub fn next_right<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        node.children().find(|&child| self.is_right(child))
    }

    /// The first right line, from the root.
    pub fn solution<'a>(&self, game: &'a Game) -> Vec<Node<'a>> {
        std::iter::successors(Some(game.root()), |&node| self.next_right(node)).collect()
    }

    /// Every point that has a stone at any time.
    pub fn points(game: &Game) -> impl Iterator<Item = Point> {
        game.root().descendants().flat_map(|node| {
            node.setup().map(|(point, _)| point).chain(node.play().and_then(|play| play.point))
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn verdicts_are_told_from_mentions() {
        for right in [
            "Correct",
            "Also correct. A is better.",
            "This is correct!",
            "Correct answer",
            "Also correct and still a ko",
            "This is correct too",
            "RIGHT",
            "Good.RIGHT",
            "正解です",
            "Richtig!",
            "Auch richtig, aber langsam",
        ] {
            assert!(super::says_right(right), "{right}");
        }
        for other in [
            "Incorrect",
            "Almost correct, but no",
            "That isn't correct.",
            "The correct move is A",
            "Go right",
            "Played correctly",
            "Richtig ist A",
            "Nicht richtig",
            "不正解",
        ] {
            assert!(!super::says_right(other), "{other}");
        }
    }
}
