//! One sitting with a set of problems: which comes next, and how it has gone.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::calendar::Day;
use super::card::State;
use super::deck::Change;
use super::item::{Item, Standing};
use crate::language::t;

/// A failed problem comes back after this many others.
const SPACING: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Purpose {
    /// What is due today.
    Drill,
    /// All that the schedule has.
    Mine,
    Collection,
    /// Of one game.
    Mistakes,
    /// Unsaved work that its composer tries out. Nothing of that is stored.
    Draft,
}

#[derive(Clone)]
pub struct Course {
    pub purpose: Purpose,
    /// Never empty. It is shared, so that handing a large course on costs little.
    items: Arc<Vec<Item>>,
    today: Day,
    current: usize,
    /// How far the problems have been taken in order, and all that were shown.
    reached: usize,
    shown: Vec<usize>,
    /// Those that the user has not tried since they were last shown. They do not come back.
    untried: HashSet<usize>,
    /// By place: whether the first try of this sitting solved it.
    first_tries: BTreeMap<usize, bool>,
}

#[derive(Debug, PartialEq)]
pub struct Summary {
    pub tried: usize,
    pub solved_at_once: usize,
    /// How many come back, by the days until then. 0 is today.
    pub returns: BTreeMap<Day, usize>,
}

impl Course {
    pub(super) fn new(
        purpose: Purpose,
        items: Vec<Item>,
        first: usize,
        today: Day,
    ) -> Option<Self> {
        (first < items.len()).then(|| Self {
            purpose,
            items: Arc::new(items),
            today,
            current: first,
            reached: first,
            shown: vec![first],
            untried: HashSet::from([first]),
            first_tries: BTreeMap::new(),
        })
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn place(&self) -> usize {
        self.current
    }

    pub fn item(&self) -> &Item {
        &self.items[self.current]
    }

    pub fn state(&self, item: &Item) -> State {
        item.card.state(self.today)
    }

    pub fn days_left(&self, item: &Item) -> Option<Day> {
        item.card.days_left(self.today).filter(|_| self.brings_back(item))
    }

    pub fn is_stored(&self) -> bool {
        self.purpose != Purpose::Draft
    }

    fn brings_back(&self, item: &Item) -> bool {
        self.is_stored() && item.standing == Standing::Drilled
    }

    /// Whether the schedule will bring the present problem back.
    pub fn is_drilled(&self) -> bool {
        self.brings_back(self.item())
    }

    pub fn title(&self) -> String {
        t!("problem-number", number = self.current + 1, count = self.items.len())
    }

    /// Changes the present problem and its copies, since a set may have one twice.
    fn change(&mut self, change: impl Fn(&mut Item)) {
        let key = self.item().key;
        for item in Arc::make_mut(&mut self.items).iter_mut().filter(|item| item.key == key) {
            change(item);
        }
    }

    /// This and the next three return what the store is to be told.
    pub fn note(&mut self, is_solved: bool) -> Change {
        let item = self.item().clone();
        let today = self.today;
        self.change(|item| item.note(is_solved, today));
        self.untried.remove(&self.current);
        self.first_tries.entry(self.current).or_insert(is_solved);
        Change::Tried { item, is_solved }
    }

    pub fn drop_problem(&mut self) -> Change {
        self.change(|item| item.standing = Standing::Dropped);
        Change::Drop(self.item().clone())
    }

    pub fn drill_problem(&mut self) -> Change {
        self.change(|item| item.standing = Standing::Drilled);
        Change::Drill(vec![self.item().clone()])
    }

    /// Those that the user has dropped stay so.
    pub fn drill_all(&mut self) -> Change {
        let mut added = Vec::new();
        for item in Arc::make_mut(&mut self.items).iter_mut().filter(|item| item.is_outside()) {
            item.standing = Standing::Drilled;
            added.push(item.clone());
        }
        Change::Drill(added)
    }

    /// The problem that is left untried is not passed over by this, and keeps its turn.
    pub fn go_to(&mut self, place: usize) {
        if self.untried.remove(&self.current) {
            self.shown.pop();
        }
        self.reached = place.min(self.items.len() - 1);
        self.show(self.reached);
    }

    fn show(&mut self, place: usize) {
        self.current = place;
        self.shown.push(place);
        self.untried.insert(place);
    }

    /// Moves on, and says whether any problem was left. Failed ones take turns with the others.
    pub fn advance(&mut self) -> bool {
        let shown: HashSet<usize> = self.shown.iter().copied().collect();
        let recent = &self.shown[self.shown.len().saturating_sub(SPACING)..];
        let is_wanted = |&place: &usize| self.items[place].standing != Standing::Dropped;
        let others = (0..self.items.len())
            .filter(is_wanted)
            .filter(|at| *at != self.current && !self.untried.contains(at));
        let failed = others.clone().filter(|&at| self.state(&self.items[at]) == State::Failed);
        let longest_ago =
            failed.min_by_key(|place| self.shown.iter().rposition(|shown| shown == place));
        let mut unseen = others.filter(|place| !shown.contains(place));
        let is_owed = |&place: &usize| {
            self.purpose == Purpose::Drill || self.state(&self.items[place]) == State::Due
        };
        let fresh =
            unseen.clone().find(|&place| place > self.reached).or_else(|| unseen.find(is_owed));
        let rested = longest_ago.filter(|place| !recent.contains(place));
        let rested = rested.filter(|_| self.current == self.reached);
        let Some(next) = rested.or(fresh).or(longest_ago) else { return false };
        self.reached = if Some(next) == fresh { next } else { self.reached };
        self.show(next);
        true
    }

    /// Of all that are not dropped.
    pub fn states(&self) -> impl Iterator<Item = State> {
        let kept = self.items.iter().filter(|item| item.standing != Standing::Dropped);
        kept.map(|item| self.state(item))
    }

    /// How many are neither solved nor dropped.
    pub fn left(&self) -> usize {
        self.states().filter(|&state| state != State::Solved).count()
    }

    pub fn summary(&self) -> Summary {
        let mut returns = BTreeMap::new();
        for days in self.first_tries.keys().filter_map(|&place| self.days_left(&self.items[place]))
        {
            *returns.entry(days.max(0)).or_default() += 1;
        }
        // A drill that is stopped early still owes those that were not tried.
        if self.purpose == Purpose::Drill && self.left() > 0 {
            returns.insert(0, self.left());
        }
        let solved_at_once = self.first_tries.values().filter(|&&is_solved| is_solved).count();
        Summary { tried: self.first_tries.len(), solved_at_once, returns }
    }
}
