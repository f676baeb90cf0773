//! A card for each player, with the prisoners and the clock.

use iced::Center;
use iced::widget::{column, container, row, text};

use crate::app::renderer::Element;
use crate::app::theme::{self, GAP};
use crate::app::widget::{caption, clipped, optional, stone};
use crate::app::words::shortened;
use crate::document::{Clock, Document};
use crate::go::Color;
use crate::language::t;
use crate::score;

/// A running clock turns red below this.
const HURRY_SECONDS: u64 = 10;
/// In letters. A rank keeps its room; a longer title in its place gives way to the name.
const LONGEST_RANK: usize = 6;
/// What the stone and the paddings take of the panel's width, and what a letter takes.
const BESIDE_NAME: f32 = 80.0;
const LETTER_WIDTH: f32 = 8.0;

pub fn card<'a, Message: 'a>(
    color: Color,
    document: &Document,
    clock: Option<Clock>,
    clocks_run: bool,
    panel_width: f32,
) -> Element<'a, Message> {
    let info = document.info();
    let position = document.position();
    let rank = info.text(color.pick("BR", "WR")).unwrap_or_default();
    let rank_length = rank.chars().count();
    let kept = if rank_length <= LONGEST_RANK { rank_length } else { 0 };
    let letters = ((panel_width - BESIDE_NAME) / LETTER_WIDTH) as usize - kept;
    let name = format!(
        "{}  {}",
        shortened(&info.player_or_color(color).local(), letters),
        shortened(&rank, 30)
    );
    let prisoners =
        caption(t!("side-prisoners", count = score::prisoners(position, color, info.rule_set())));
    let clock = clock.map(|clock| {
        let is_short = clocks_run && clock.left.as_secs() < HURRY_SECONDS;
        let color = theme::colored(if is_short { |look| look.danger } else { |look| look.text });
        text(clock.face()).size(13).line_height(1.2).style(color)
    });
    let below = row![clipped(prisoners), optional(clock)].align_y(Center);
    let card = row![stone(color, 26.0), column![clipped(text(name).size(15)), below]];
    let is_to_play = position.to_play() == color && !position.is_over();
    container(card.spacing(GAP).align_y(Center))
        .padding([6.0, GAP])
        .style(theme::card(is_to_play))
        .into()
}
