//! The tools.

use iced::widget::{column, row};

use crate::app::command::{Command, Commands};
use crate::app::renderer::Element;
use crate::app::theme::TIGHT;
use crate::app::widget::{Icon, caption};
use crate::go::Color;
use crate::language::t;

const PER_ROW: usize = 6;

const TOOLS: [(Command, Icon); 18] = [
    (Command::PlayMoves, Icon::Stones),
    (Command::BlackStones, Icon::Stone(Color::Black)),
    (Command::WhiteStones, Icon::Stone(Color::White)),
    (
        Command::MoveStone,
        Icon::Circled(
            2.0,
            &[
                &[(7., 3.5), (9., 1.5), (11., 3.5)],
                &[(7., 14.5), (9., 16.5), (11., 14.5)],
                &[(3.5, 7.), (1.5, 9.), (3.5, 11.)],
                &[(14.5, 7.), (16.5, 9.), (14.5, 11.)],
            ],
        ),
    ),
    (
        Command::InsertMove,
        Icon::Circled(7.0, &[&[(9., 5.5), (9., 12.5)], &[(5.5, 9.), (12.5, 9.)]]),
    ),
    (
        Command::Erase,
        Icon::Lines(&[
            &[(15., 15.), (6., 15.), (2.5, 11.5), (10.5, 3.), (15.5, 8.), (8.5, 15.)],
            &[(6., 8.), (10.5, 12.5)],
        ]),
    ),
    (Command::Triangle, Icon::Lines(&[&[(9., 3.), (15.5, 14.5), (2.5, 14.5), (9., 3.)]])),
    (
        Command::Square,
        Icon::Lines(&[&[(3.5, 3.5), (14.5, 3.5), (14.5, 14.5), (3.5, 14.5), (3.5, 3.5)]]),
    ),
    (Command::Circle, Icon::Circled(6.0, &[])),
    (Command::Cross, Icon::Lines(&[&[(4., 4.), (14., 14.)], &[(14., 4.), (4., 14.)]])),
    (Command::Line, Icon::Lines(&[&[(3.5, 14.5), (14.5, 3.5)]])),
    (
        Command::Arrow,
        Icon::Lines(&[&[(3.5, 14.5), (14.5, 3.5)], &[(8., 3.5), (14.5, 3.5), (14.5, 10.)]]),
    ),
    (Command::Letters, Icon::Letters("A")),
    (Command::Numbers, Icon::Letters("1")),
    (Command::Label, Icon::Letters("Ab")),
    (
        Command::Select,
        Icon::Lines(&[
            &[(3., 7.), (3., 3.), (7., 3.)],
            &[(11., 3.), (15., 3.), (15., 7.)],
            &[(15., 11.), (15., 15.), (11., 15.)],
            &[(7., 15.), (3., 15.), (3., 11.)],
        ]),
    ),
    (
        Command::Dim,
        Icon::Lines(&[&[(3., 8.), (8., 3.)], &[(3., 15.), (15., 3.)], &[(10., 15.), (15., 10.)]]),
    ),
    (
        Command::ViewRegion,
        Icon::Lines(&[&[(5., 1.5), (5., 13.), (16.5, 13.)], &[(1.5, 5.), (13., 5.), (13., 16.5)]]),
    ),
];

pub fn view<'a>(commands: Commands<'_>) -> Element<'a, Command> {
    let rows = TOOLS.chunks(PER_ROW).map(|tools| {
        row(tools.iter().map(|&(command, icon)| commands.icon(command, icon))).spacing(3).into()
    });
    column![caption(t!("menu-tools")), column(rows).spacing(3)].spacing(TIGHT).into()
}
