//! The selected game's card: its match, turned to fit the user's board, and its facts.

use iced::widget::{column, container, row, space};
use iced::{Center, Fill};

use super::list::Space;
use crate::app::command::{Command, Commands};
use crate::app::library::message::Message;
use crate::app::library::query::Answer;
use crate::app::library::question::Scope;
use crate::app::library::search::Search;
use crate::app::renderer::Element;
use crate::app::theme::{GAP, Weight};
use crate::app::widget::painting::picture;
use crate::app::widget::{Icon, caption, clipped, small_link, stone, text_button};
use crate::app::words::{capitalized, file_name, shortened};
use crate::diagram::{Diagram, Finish, Mark};
use crate::go::Color;
use crate::language::{joined, t};
use crate::record::notation;

const MOVES_AHEAD: usize = 8;

/// The match, or the game's end if that would be an empty board.
fn diagram(search: &Search, answer: &Answer, game: u32) -> Diagram {
    let catalog = answer.catalog();
    let at_match = answer.hit(game).map(|hit| (hit, catalog.board_at(hit)));
    let Some((hit, board)) = at_match.filter(|(_, board)| board.stones().next().is_some()) else {
        return Diagram::new(catalog.final_board(game));
    };
    let mut diagram = Diagram::new(board);
    if let Some((low, high)) = answer.region(hit) {
        diagram.dim_outside(low, high);
    }
    // Every game has the same whole board, and only what follows tells them apart.
    if search.question.scope == Scope::Board {
        let next = catalog.moves_after(hit).take(MOVES_AHEAD);
        diagram.marks.extend(next.map(|(point, color)| (point, Mark::Ghost(color))));
    }
    diagram.turned(search.stand.turn_for(hit.symmetry))
}

pub fn view<'a>(
    search: &Search,
    answer: &Answer,
    commands: Commands<'_>,
    room: Space,
    finish: Finish,
) -> Element<'a, Message> {
    let Some(&game) = answer.rows.get(search.results.selected) else { return space().into() };
    let entry = answer.catalog().entry(game);
    let hit = answer.hit(game);
    let side = room.preview_side();
    let board = picture(Diagram { finish, ..diagram(search, answer, game) }).sized(side, side);
    let player = |color: Color| {
        let name = entry.player(color).filter(|name| !name.trim().is_empty())?;
        let link = small_link(shortened(name, 22), Message::Player(name.to_owned()));
        Some(container(row![stone(color, 13.0), link].align_y(Center)).height(19).clip(true).into())
    };
    let terms = [
        Some(notation::size_name(entry.size)),
        (entry.handicap > 1).then(|| t!("side-handicap", count = entry.handicap)),
    ];
    let facts = [
        Some(joined(terms, " · ")),
        hit.filter(|hit| hit.is_swapped).map(|_| capitalized(&t!("library-swapped"))),
        Some(shortened(&file_name(entry.location.name().as_ref()), 60)),
        answer.catalog().directory().facts(game).has_copies.then(|| t!("library-duplicate")),
    ];
    let label = match hit {
        Some(hit) if hit.moves > 0 => t!("library-open-at", number = hit.moves),
        _ => t!("library-open"),
    };
    let open = commands.wire(
        Command::OpenLibraryGame,
        text_button(label, Weight::Primary),
        Weight::Primary,
    );
    let steps = row![
        commands.icon(Command::PreviousLibraryGame, Icon::UP),
        commands.icon(Command::NextLibraryGame, Icon::DOWN),
        clipped(caption(t!("library-step"))),
    ];
    let card = column(Color::BOTH.into_iter().filter_map(player))
        .extend(facts.into_iter().flatten().map(|fact| clipped(caption(fact)).into()))
        .push(space().height(Fill))
        .push(Element::from(steps.align_y(Center)).map(Message::Run))
        .push(open.map(Message::Run));
    row![board, card.spacing(1).height(side)].spacing(GAP).into()
}
