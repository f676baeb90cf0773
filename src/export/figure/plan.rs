//! Cuts a line of play into figures.

use super::{ExportError, Figure, Kind, Options};
use crate::go::Position;
use crate::language::phrase;
use crate::record::{Game, Node, NodeId};
use crate::replay::{self, Replayer};

/// Sensei's Library has a digit for each of ten moves.
const MOVES_PER_TEXT_DIAGRAM: usize = 10;
const MOST_FIGURES: usize = 2000;

/// The nodes of the line up to the last move that is wanted, and the place of the first numbered.
pub fn wanted_part<'a>(
    game: &'a Game,
    line: &[NodeId],
    options: &Options,
) -> Result<(Vec<Node<'a>>, Option<usize>), ExportError> {
    let mut nodes: Vec<Node<'a>> = line.iter().map(|&id| game.node(id)).collect();
    let places: Vec<usize> =
        (0..nodes.len()).filter(|&place| nodes[place].play().is_some()).collect();
    let last = options.last_move.unwrap_or(places.len());
    let beyond = |number: usize, count: usize| {
        ExportError(phrase!("export-no-such-move", number = number, count = count))
    };
    if last > places.len() {
        return Err(beyond(last, places.len()));
    }
    // Before the next move there may be nodes that set up stones; the position is the move's own.
    let end = match (options.last_move, last.checked_sub(1)) {
        (None, _) => nodes.len(),
        (Some(_), Some(index)) => places[index] + 1,
        (Some(_), None) => places.first().map_or(nodes.len(), |&first| first.max(1)),
    };
    nodes.truncate(end);
    match options.first_numbered.map(|first| first.max(1)) {
        Some(first) if first > last.max(1) => Err(beyond(first, last)),
        Some(1) => Ok((nodes, Some(0))),
        first => Ok((nodes, first.map(|first| places[first - 1]))),
    }
}

pub fn figures(
    game: &Game,
    line: &[NodeId],
    options: &Options,
) -> Result<Vec<Figure>, ExportError> {
    let (nodes, first) = wanted_part(game, line, options)?;
    let is_whole_book = options.kind == Kind::Pdf && options.last_move.is_none();
    let last = nodes.last().copied().unwrap_or(game.root());
    let Some(first) = first.or((is_whole_book || options.per_figure.is_some()).then_some(0)) else {
        let position = replay::position_at(last);
        let mut figure = Figure::position(position.board().clone(), last, options);
        figure.nodes.push((last.id(), position.moves()));
        return Ok(vec![figure]);
    };
    let before = first.checked_sub(1).map_or_else(
        || Replayer::new(game).start(game),
        |before| replay::position_at(nodes[before]),
    );
    let number = nodes[..first]
        .iter()
        .filter(|node| node.play().is_some())
        .fold(0, |number, node| node.stated_number().unwrap_or(number + 1));
    let mut figures = cut(before, &nodes[first..], number, options);
    if figures.len() > MOST_FIGURES {
        return Err(ExportError(phrase!("export-too-many", most = MOST_FIGURES)));
    }
    // One picture cannot number moves across a change of the stones.
    if options.per_figure.is_none() && matches!(options.kind, Kind::Png | Kind::Svg) {
        figures.drain(..figures.len().saturating_sub(1));
    }
    Ok(figures)
}

/// The figures of `nodes`, which follow `position` and the move with this number.
pub fn cut(
    mut position: Position,
    nodes: &[Node<'_>],
    mut number: u32,
    options: &Options,
) -> Vec<Figure> {
    let Some(replayer) = nodes.first().map(|node| Replayer::new(node.game())) else {
        return Vec::new();
    };
    let most = options.per_figure.unwrap_or(usize::MAX).min(if options.kind == Kind::Text {
        MOVES_PER_TEXT_DIAGRAM
    } else {
        usize::MAX
    });
    let follows_record = options.per_figure.is_none() && options.kind == Kind::Pdf;
    let mut figures = Vec::new();
    let mut own = Vec::new();
    let mut moves = 0;
    let mut board = position.board().clone();
    for &node in nodes {
        let play = node.play();
        let mut setup = node.setup().peekable();
        // A text diagram takes the colours to alternate.
        let is_out_of_turn = options.kind == Kind::Text
            && play.zip(position.last_move()).is_some_and(|(now, last)| now.color == last.color);
        let is_break = setup.peek().is_some() || (follows_record && node.properties().has("FG"));
        if moves > 0 && (is_break || (play.is_some() && (moves == most || is_out_of_turn))) {
            figures.push(Figure::of_moves(board, &std::mem::take(&mut own), options));
            moves = 0;
            board = position.board().clone();
            if figures.len() > MOST_FIGURES {
                return figures;
            }
        }
        for (point, stone) in setup {
            board.set(point, stone);
        }
        replayer.step(&mut position, node);
        if play.is_some() {
            moves += 1;
            number = node.stated_number().unwrap_or(number + 1);
        }
        own.push((node, number));
    }
    figures.push(Figure::of_moves(board, &own, options));
    figures
}
