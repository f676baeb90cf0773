//! What stands on the points of a figure. A point has room for one thing, so a number comes
//! before a letter and a letter before a symbol, and a note says where the others are. A letter
//! means one point: where the nodes disagree, the later one's is changed.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::diagram::{Diagram, Mark};
use crate::go::Point;
use crate::language::t;
use crate::record::{Node, NodeId, Symbol, notation};

/// In letters. On paper a longer label is explained in a note, and a letter stands for it.
const LONGEST_LABEL: usize = 3;
const LONGEST_EXPLAINED: usize = 100;

/// A label of a node that its figure calls otherwise.
#[derive(Debug, Clone, PartialEq)]
pub struct Renaming {
    pub old: String,
    pub new: String,
}

pub struct Letters<'a> {
    diagram: &'a Diagram,
    numbers: HashMap<Point, u32>,
    letters: BTreeMap<Point, String>,
    /// What labels on just these points are called, on the board or in a note.
    names: HashMap<Vec<Point>, String>,
    /// Those names, each with the number of points on which it stands.
    taken: HashMap<String, usize>,
    /// In lower case, and also those of the nodes that are yet to come.
    reserved: HashSet<String>,
    /// Where the search for a free letter goes on.
    spent: usize,
    pub renamings: HashMap<NodeId, Vec<Renaming>>,
    pub notes: Vec<String>,
    noted: HashSet<String>,
}

/// a, b, … z, aa, ab and so on.
fn nth_letter(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    format!("{}{last}", (index / 26).checked_sub(1).map_or(String::new(), nth_letter))
}

fn is_letter(label: &str) -> bool {
    label.chars().count() <= LONGEST_LABEL && label.chars().all(char::is_alphabetic)
}

fn sign(symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::Triangle => "△",
        Symbol::Square => "□",
        Symbol::Circle => "○",
        Symbol::Cross => "×",
        Symbol::Selected => "▒",
    }
}

/// "3, 7–9".
fn ranges(mut numbers: Vec<u32>) -> Vec<String> {
    numbers.sort_unstable();
    let words = |run: &[u32]| match run {
        [first, _, .., last] => vec![format!("{first}–{last}")],
        few => few.iter().map(u32::to_string).collect(),
    };
    numbers.chunk_by(|one, next| one + 1 == *next).flat_map(words).collect()
}

impl<'a> Letters<'a> {
    /// The nodes' labels, beside the numbers of the stones. The first node has the first choice.
    pub fn new(diagram: &'a Diagram, numbers: HashMap<Point, u32>, nodes: &[Node<'_>]) -> Self {
        let labels = nodes.iter().flat_map(|node| node.labels());
        let mut letters = Self {
            diagram,
            numbers,
            letters: BTreeMap::new(),
            names: HashMap::new(),
            taken: HashMap::new(),
            reserved: labels.map(|(_, label)| label.to_lowercase()).collect(),
            spent: 0,
            renamings: HashMap::new(),
            noted: HashSet::new(),
            notes: Vec::new(),
        };
        for &node in nodes {
            letters.add_labels(node);
        }
        letters
    }

    fn free_letter(&mut self) -> String {
        loop {
            let letter = nth_letter(self.spent);
            self.spent += 1;
            // These look like digits.
            if !["i", "l", "o"].contains(&letter.as_str()) && !self.reserved.contains(&letter) {
                return letter;
            }
        }
    }

    fn note(&mut self, note: String) {
        if self.noted.insert(note.clone()) {
            self.notes.push(note);
        }
    }

    fn add_labels(&mut self, node: Node<'_>) {
        let labels: BTreeMap<Point, String> = node
            .labels()
            .map(|(point, label)| (point, label.chars().take(LONGEST_EXPLAINED).collect()))
            .collect();
        if labels.is_empty() {
            return;
        }
        let mut labels: Vec<_> = labels.into_iter().collect();
        labels.sort_by(|one, other| one.1.cmp(&other.1));
        labels.retain(|(_, label)| !label.trim().is_empty());
        for alike in labels.chunk_by(|one, other| one.1 == other.1) {
            let points: Vec<Point> = alike.iter().map(|&(point, _)| point).collect();
            self.add_label(node.id(), &points, &alike[0].1);
        }
    }

    /// An author may give one label to several points.
    fn add_label(&mut self, node: NodeId, points: &[Point], label: &str) {
        let is_long = label.chars().count() > LONGEST_LABEL;
        let is_letter = is_letter(label);
        let quoted = t!("figure-quoted", label = label);
        let covers = points.iter().filter_map(|&point| self.cover(point));
        let covers = covers.filter(|cover| cover != label).collect::<Vec<_>>().join(", ");
        // Under a number, only a letter needs a name for the comments to use.
        let named: Vec<Point> = points
            .iter()
            .copied()
            .filter(|&point| is_letter || self.cover(point).is_none())
            .collect();
        let looks_like_move = !self.numbers.is_empty()
            && named.iter().any(|&point| self.diagram.board.get(point).is_some())
            && label.chars().all(|sign| sign.is_ascii_digit());
        let is_unfit = self.diagram.is_for_paper && (is_long || looks_like_move);
        let is_free = !is_unfit && !self.taken.contains_key(label);
        let name = match self.earlier_name(&named, label) {
            Some(name) => name.clone(),
            None if named.is_empty() || is_free => label.to_owned(),
            None if is_letter && label.starts_with(char::is_uppercase) => {
                self.free_letter().to_uppercase()
            }
            None => self.free_letter(),
        };
        if !covers.is_empty() {
            self.note(t!(
                "figure-at",
                numbers = if is_letter { &*name } else { &*quoted },
                place = covers
            ));
        }
        if !named.is_empty() {
            self.give(&name, named);
        }
        if name != label && is_letter {
            self.renamings
                .entry(node)
                .or_default()
                .push(Renaming { old: label.to_owned(), new: name });
        } else if name != label {
            self.note(format!("{name} = {quoted}"));
        }
    }

    /// A label stays what it was on one of its points, or takes the letter of the very same points.
    fn earlier_name(&self, points: &[Point], label: &str) -> Option<&String> {
        let mut standing = points.iter().filter_map(|point| self.letters.get(point));
        let of_all = self.names.get(points).filter(|&name| name == label || is_letter(name));
        standing.find(|&name| name == label).or(of_all)
    }

    /// Where another name already stands, a note gives this one.
    fn give(&mut self, name: &str, points: Vec<Point>) {
        let mut places = Vec::new();
        let mut added = 0;
        for &point in &points {
            match self.letters.get(&point) {
                None => {
                    self.letters.insert(point, name.to_owned());
                    added += 1;
                }
                Some(own) if own != name && self.cover(point).is_none() => {
                    places.push(self.place_name(point));
                }
                Some(_) => {}
            }
        }
        if !places.is_empty() {
            self.note(t!("figure-at", numbers = name, place = places.join(", ")));
        }
        *self.taken.entry(name.to_owned()).or_default() += added;
        self.names.insert(points, name.to_owned());
    }

    /// What a point is called on which no letter would be seen.
    fn cover(&self, point: Point) -> Option<String> {
        if !self.diagram.shows(point) {
            return Some(notation::point_name(point, self.diagram.board.size()));
        }
        self.numbers.get(&point).map(u32::to_string)
    }

    /// What a note calls a point: its number, or a letter that it gets for the purpose. A label
    /// that is no letter, or that other points have too, would not tell which is meant.
    pub fn place_name(&mut self, point: Point) -> String {
        if let Some(name) = self.cover(point) {
            return name;
        }
        if let Some(own) = self.letters.get(&point) {
            let is_clear = is_letter(own) && self.taken.get(own).is_none_or(|&count| count <= 1);
            return match is_clear {
                true => own.clone(),
                false => notation::point_name(point, self.diagram.board.size()),
            };
        }
        let letter = self.free_letter();
        self.letters.insert(point, letter.clone());
        letter
    }

    /// Adds the nodes' symbols, and gives all that is to be drawn. With no notes, a point has one.
    pub fn marks(&mut self, nodes: &[Node<'_>], has_notes: bool) -> Vec<(Point, Mark)> {
        let mut symbols: BTreeMap<Point, Vec<Symbol>> = BTreeMap::new();
        for (point, symbol) in nodes.iter().flat_map(|node| node.symbols()) {
            let here = symbols.entry(point).or_default();
            if here.is_empty() || (has_notes && !here.contains(&symbol)) {
                here.push(symbol);
            }
        }
        let mut marks = Vec::new();
        for symbol in Symbol::ALL {
            let mut numbers = Vec::new();
            let mut names = Vec::new();
            for (&point, here) in symbols.iter().filter(|(_, here)| here.contains(&symbol)) {
                let is_free = self.diagram.shows(point) && !self.letters.contains_key(&point);
                match self.numbers.get(&point) {
                    Some(&number) => numbers.push(number),
                    None if is_free && here.len() == 1 => marks.push((point, Mark::Symbol(symbol))),
                    None => names.push(self.place_name(point)),
                }
            }
            let places = [ranges(numbers), names].concat().join(", ");
            if !places.is_empty() {
                self.note(t!("figure-at", numbers = sign(symbol), place = places));
            }
        }
        let uncovered = self.letters.iter().filter(|(point, _)| !self.numbers.contains_key(point));
        marks.extend(uncovered.map(|(&point, letter)| (point, Mark::Label(letter.clone()))));
        marks.extend(self.numbers.iter().map(|(&point, &number)| (point, Mark::Number(number))));
        marks.sort_by_key(|&(point, _)| (point.y, point.x));
        marks
    }
}
