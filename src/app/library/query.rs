//! A question to the catalog, and its answer.

use std::collections::HashSet;
use std::sync::Arc;

use rayon::prelude::*;

use crate::go::{Point, Size};
use crate::library::{Catalog, Continuation, Hit, Order, Pattern};

pub const MOST_LETTERS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub struct Sorting {
    pub column: Order,
    pub is_descending: bool,
}

#[derive(Clone, PartialEq)]
pub struct Query {
    /// With the size of the board that it was taken from.
    pub pattern: Option<(Pattern, Size)>,
    pub filter: String,
    pub sorting: Sorting,
}

pub struct Answer {
    pub query: Query,
    pub catalog: Arc<Catalog>,
    pub rows: Vec<(u32, Option<Hit>)>,
    /// The most frequent, each of which gets a letter.
    pub continuations: Vec<Continuation>,
}

pub fn answer(query: Query, catalog: Arc<Catalog>) -> Answer {
    let passes = catalog.filter(&query.filter);
    let mut continuations = Vec::new();
    let mut rows: Vec<(u32, Option<Hit>)> = match &query.pattern {
        Some((pattern, board)) => {
            let hits: Vec<Hit> =
                catalog.search(pattern).into_par_iter().filter(|hit| passes(hit.game)).collect();
            continuations = catalog.continuations(pattern, *board, &hits);
            hits.iter().map(|&hit| (hit.game, Some(hit))).collect()
        }
        None => {
            let games = (0..catalog.entries.len() as u32).into_par_iter();
            games.filter(|&game| passes(game)).map(|game| (game, None)).collect()
        }
    };
    drop(passes);
    continuations.truncate(MOST_LETTERS);
    rows.par_sort_by_cached_key(|&(game, _)| catalog.sort_key(game, query.sorting.column));
    if query.sorting.is_descending {
        rows.reverse();
    }
    Answer { query, catalog, rows, continuations }
}

/// Both colours' moves at one point share a letter, since the board has room for only one.
pub fn letter(continuations: &[Continuation], point: Point) -> String {
    let earlier = continuations.iter().map(|next| next.point).take_while(|&other| other != point);
    char::from(b'A' + earlier.collect::<HashSet<_>>().len() as u8).into()
}
