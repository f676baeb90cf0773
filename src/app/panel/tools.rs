//! The tools, in named groups.

use iced::widget::{button, column, container, row, text};
use iced::{Center, Fill};

use crate::app::command::{Command, Commands};
use crate::app::renderer::Element;
use crate::app::theme::{TIGHT, Weight};
use crate::app::widget::{Icon, caption};
use crate::go::Color;
use crate::language::t;

const ICONS: [(Command, Icon); 21] = [
    (Command::DeleteMove, Icon::Circled(7.0, &[&[(5.5, 9.), (12.5, 9.)]])),
    (
        Command::WholeBoard,
        Icon::Lines(&[
            &[(3., 3.), (15., 3.), (15., 15.), (3., 15.), (3., 3.)],
            &[(9., 3.), (9., 15.)],
            &[(3., 9.), (15., 9.)],
        ]),
    ),
    (Command::ClearMarkup, Icon::Circled(7.0, &[&[(4.2, 13.8), (13.8, 4.2)]])),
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
    (Command::Triangle, Icon::TRIANGLE),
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

const MARKS: [Command; 7] = [
    Command::Triangle,
    Command::Square,
    Command::Circle,
    Command::Cross,
    Command::Line,
    Command::Arrow,
    Command::Select,
];

fn icon_of(command: Command) -> Icon {
    ICONS.iter().find(|(own, _)| *own == command).map_or(Icon::NONE, |&(_, icon)| icon)
}

/// Their icons are what they draw, and need no labels.
fn bare<'a>(
    tools: impl IntoIterator<Item = Command>,
    commands: Commands<'_>,
) -> Element<'a, Command> {
    let tool = |command| {
        let face = container(icon_of(command).view()).center_x(Fill);
        commands.wire(command, button(face).padding([5.0, 0.0]).width(Fill), Weight::Quiet)
    };
    row(tools.into_iter().map(tool)).spacing(1).into()
}

fn labelled<'a, const N: usize>(
    tools: [(Command, String); N],
    commands: Commands<'_>,
) -> Element<'a, Command> {
    row(tools.map(|(command, label)| commands.tile(command, icon_of(command), label)))
        .spacing(2)
        .into()
}

fn judgements<'a>(commands: Commands<'_>) -> Element<'a, Command> {
    let signs = [
        (Command::GoodMove, "!"),
        (Command::Interesting, "!?"),
        (Command::Doubtful, "?!"),
        (Command::BadMove, "?"),
    ];
    let sign = |(command, sign): (Command, &'static str)| {
        let face = text(sign).size(15).width(Fill).align_x(Center);
        commands.wire(command, button(face).padding([3.0, 0.0]).width(Fill), Weight::Quiet)
    };
    row(signs.map(sign)).spacing(2).into()
}

pub fn view<'a>(commands: Commands<'_>) -> Element<'a, Command> {
    use Command::*;
    let stones =
        [(PlayMoves, t!("tool-moves")), (BlackStones, t!("black")), (WhiteStones, t!("white"))];
    let repair = [
        (MoveStone, t!("tool-move")),
        (InsertMove, t!("tool-insert")),
        (DeleteMove, t!("tool-remove")),
    ];
    let erasers = [(Erase, t!("do-tool-erase")), (ClearMarkup, t!("tool-clear"))];
    let labels = [
        (Letters, t!("do-tool-letters")),
        (Numbers, t!("do-tool-numbers")),
        (Label, t!("tool-text")),
    ];
    let view =
        [(Dim, t!("tool-dim")), (ViewRegion, t!("tool-region")), (WholeBoard, t!("tool-whole"))];
    let groups = [
        (t!("tools-stones"), labelled(stones, commands)),
        (
            t!("tools-marks"),
            column![bare(MARKS, commands), labelled(erasers, commands)].spacing(2).into(),
        ),
        (t!("tools-labels"), labelled(labels, commands)),
        (t!("menu-judge"), judgements(commands)),
        (t!("menu-repair"), labelled(repair, commands)),
        (t!("tools-view"), labelled(view, commands)),
    ];
    column(groups.map(|(name, tools)| column![caption(name), tools].spacing(1).into()))
        .spacing(TIGHT)
        .into()
}

/// What a teacher needs at the board, in one row.
pub fn for_lesson<'a>(commands: Commands<'_>) -> Element<'a, Command> {
    use Command::*;
    let tools = [
        PlayMoves,
        BlackStones,
        WhiteStones,
        Triangle,
        Square,
        Circle,
        Cross,
        Arrow,
        Letters,
        Numbers,
        Erase,
    ];
    bare(tools, commands)
}
