//! A player's page, or the players to choose from. A click on a row narrows the filter to it.

use iced::widget::{column, row, space, text};
use iced::{Center, Fill};

use super::parts::{bar, gap, heading, line, rate};
use crate::app::library::message::Message;
use crate::app::library::query::Players;
use crate::app::renderer::Element;
use crate::app::theme::{GAP, LARGE_TEXT, TIGHT};
use crate::app::widget::painting::picture;
use crate::app::widget::{caption, clipped, invitation, small_link, stone};
use crate::app::words::shortened;
use crate::diagram::Diagram;
use crate::go::{Board, Color};
use crate::language::{joined, t};
use crate::library::{Field, Opening, Profile, Tally, term_for};

const OPENING_SIDE: f32 = 84.0;
const LONGEST_NAME: usize = 40;

/// Each row has its name, its games, and the term that picks them.
fn table<'a>(title: String, rows: Vec<(String, Tally, String)>) -> Element<'a, Message> {
    let Some(most) = rows.iter().map(|(_, tally, _)| tally.games).max() else {
        return space().into();
    };
    let rows = rows.into_iter().map(|(name, tally, term)| {
        let name = text(shortened(&name, LONGEST_NAME)).size(13).wrapping(text::Wrapping::None);
        line(bar(name, tally, 0, most), Message::AddTerm(term)).into()
    });
    column![gap(), heading(title)].extend(rows).into()
}

fn openings<'a>(profile: &Profile, color: Color) -> Element<'a, Message> {
    let all = &profile.openings[color as usize];
    if all.is_empty() {
        return space().into();
    }
    let tile = |Opening { size, moves, tally }: &Opening| {
        let mut board = Board::new(*size);
        for play in moves {
            if let Some(point) = play.point {
                board.set(point, Some(play.color));
            }
        }
        let figures = caption(joined([Some(tally.games.to_string()), Some(rate(*tally))], " · "));
        let tile = column![picture(Diagram::new(board)).sized(OPENING_SIDE, OPENING_SIDE), figures];
        let click = Message::Opening(*size, moves.clone(), profile.name.clone(), color);
        line(tile.align_x(Center), click).width(iced::Shrink).padding(3).into()
    };
    let title = caption(t!("player-openings", player = color.name()));
    let title = row![stone(color, 12.0), title].spacing(TIGHT).align_y(Center);
    column![gap(), title, row(all.iter().map(tile)).wrap()].into()
}

fn page<'a>(profile: &Profile) -> Element<'a, Message> {
    let name = &profile.name;
    let rank = profile.rank.map(|rank| format!("{rank} · ")).unwrap_or_default();
    let side = |color: Color| {
        let label = t!("player-as", player = color.name());
        (label, profile.by_color[color as usize], term_for(Field::Side(color), name))
    };
    let mut sides = vec![(t!("library-all"), profile.all, String::new())];
    sides.extend(Color::BOTH.map(side));
    if profile.against_self.games > 0 {
        let both = Color::BOTH.map(|color| term_for(Field::Side(color), name)).join(" ");
        sides.push((t!("player-self"), profile.against_self, both));
    }
    let year = |&(year, tally): &(Option<u16>, Tally)| match year {
        Some(year) => (year.to_string(), tally, format!("{year:04}..{year:04}")),
        None => (t!("player-undated"), tally, "-..".to_owned()),
    };
    let opponent =
        |(other, tally): &(String, Tally)| (other.clone(), *tally, term_for(Field::Player, other));
    let games = caption(rank + &t!("library-games", count = profile.all.games)).width(Fill);
    column![
        text(shortened(name, LONGEST_NAME)).size(LARGE_TEXT),
        row![games, small_link(t!("player-others"), Message::ClearFilter)].align_y(Center),
        table(t!("player-colors"), sides),
        table(t!("player-years"), profile.by_year.iter().rev().map(year).collect()),
        table(t!("player-opponents"), profile.opponents.iter().map(opponent).collect()),
        openings(profile, Color::Black),
        openings(profile, Color::White),
        gap(),
        caption(t!("player-legend")),
    ]
    .into()
}

pub fn view<'a>(players: &Players) -> Element<'a, Message> {
    match players {
        Players::One(profile) => page(profile),
        Players::Leading(leading) => {
            let rows = leading.iter().map(|(name, games)| {
                let named = clipped(text(shortened(name, LONGEST_NAME)).size(13));
                line(row![named, caption(*games)].spacing(GAP), Message::Player(name.clone()))
                    .into()
            });
            invitation(t!("player-empty-title"), t!("player-empty"), [column(rows).into()])
        }
    }
}
