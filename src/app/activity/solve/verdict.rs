//! How a problem stands.

use crate::document::Document;
use crate::go::Move;
use crate::language::t;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Verdict {
    Open,
    Replying,
    Right,
    Wrong,
    NotInRecord(Move),
    Shown,
}

impl Verdict {
    pub fn reveals(self) -> bool {
        matches!(self, Self::Right | Self::Shown)
    }

    pub fn words(self, document: &Document) -> String {
        match self {
            Self::Open => t!("status-turn", player = document.position().to_play().name()),
            Self::Replying => "…".to_owned(),
            Self::Right => t!("problem-right"),
            Self::Wrong => t!("problem-wrong"),
            Self::NotInRecord(_) => t!("problem-unknown"),
            Self::Shown if document.game().id_count() == 1 => t!("problem-no-solution"),
            Self::Shown => t!("problem-shown"),
        }
    }
}
