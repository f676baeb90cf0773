//! What is searched for: the part of the board, the tools that draw on it, and who plays next.

use iced::widget::{button, column, container, row, space, text};
use iced::{Center, Fill, FillPortion};

use super::parts::{check, choice, choices};
use crate::app::command::{Command, Commands};
use crate::app::library::message::Message;
use crate::app::library::question::{Question, Scope};
use crate::app::library::search::Search;
use crate::app::renderer::Element;
use crate::app::theme::{GAP, SMALL_TEXT, TIGHT, Weight};
use crate::app::widget::{Icon, caption, small_link, stone, with_tip};
use crate::go::Color;
use crate::language::t;
use crate::library::{Anchor, Next};

const BRUSHES: [(Command, Icon); 6] = [
    (Command::DrawMoves, Icon::Stones),
    (Command::DrawBlack, Icon::Stone(Color::Black)),
    (Command::DrawWhite, Icon::Stone(Color::White)),
    (Command::Wildcards, Icon::Letters("?")),
    (Command::DrawNotWhite, Icon::RuledOut(Color::White)),
    (Command::DrawNotBlack, Icon::RuledOut(Color::Black)),
];

fn scopes<'a>(question: &Question) -> Element<'a, Message> {
    let plain = |label, scope| choice(label, question.scope == scope, Message::Scope(scope));
    let is_corner = matches!(question.scope, Scope::Corner(_));
    choices([
        plain(t!("library-position"), Scope::Board),
        choice(t!("library-corner"), is_corner, Message::Run(Command::SearchCorner)),
        choice(t!("library-region"), question.may_slide(), Message::Run(Command::SearchRegion)),
        plain(t!("library-all"), Scope::AllGames),
    ])
}

fn anchors<'a>(question: &Question) -> Element<'a, Message> {
    let all = [
        (t!("library-fixed"), Anchor::Fixed),
        (t!("library-side"), Anchor::Side),
        (t!("library-anywhere"), Anchor::Anywhere),
    ];
    choices(all.map(|(label, it)| choice(label, question.anchor == it, Message::Anchor(it))))
}

fn next_player<'a>(question: &Question) -> Element<'a, Message> {
    let side = |color: Color| {
        let next = Some(Next::Here(color));
        let side = button(container(stone(color, 15.0)).center_x(Fill))
            .padding([3, 0])
            .width(FillPortion(5))
            .style(Weight::Quiet.selected_if(question.next == next).style())
            .on_press(Message::Next(next));
        with_tip(side, t!("library-next-tip", player = color.name()))
    };
    let tenuki = Message::Next(Some(Next::Elsewhere(question.position.to_play())));
    let is_tenuki = matches!(question.next, Some(Next::Elsewhere(_)));
    let mut all = vec![
        choice(t!("library-either"), question.next.is_none(), Message::Next(None)),
        side(Color::Black),
        side(Color::White),
    ];
    if question.scope != Scope::Board || is_tenuki {
        all.push(choice(t!("library-tenuki"), is_tenuki, tenuki));
    }
    row![caption(t!("library-who-next")), choices(all)].spacing(GAP).align_y(Center).into()
}

pub fn view<'a>(search: &Search, commands: Commands<'_>) -> Element<'a, Message> {
    let question = &search.question;
    let icon = |command, icon| commands.icon(command, icon).map(Message::Run);
    let book = if search.book.is_running() { t!("book-cancel") } else { t!("library-book") };
    let top = row![
        icon(Command::EarlierSearch, Icon::BACK),
        icon(Command::LaterSearch, Icon::FORWARD),
        space().width(Fill),
        small_link(book, Message::Run(Command::MakeBook)),
    ];
    let mut all = column![column![top.align_y(Center), scopes(question)]].spacing(TIGHT);
    if question.scope == Scope::AllGames {
        return all.into();
    }
    if question.may_slide() {
        all = all.push(anchors(question));
    }
    let swap = row![check(question.swaps_colors), text(t!("library-swap")).size(SMALL_TEXT)];
    let swap = button(swap.spacing(6).align_y(Center))
        .padding(2)
        .style(Weight::Quiet.style())
        .on_press(Message::Run(Command::LibrarySwap));
    let new_shape = small_link(t!("library-new-shape"), Message::Run(Command::NewShape));
    let draw = row![
        caption(t!("library-draw")),
        space().width(Fill),
        small_link(t!("library-clear"), Message::Clear),
        new_shape
    ]
    .align_y(Center);
    let brushes = row(BRUSHES.map(|(command, face)| icon(command, face))).spacing(2);
    all.push(next_player(question)).push(swap).push(column![draw, brushes]).into()
}
