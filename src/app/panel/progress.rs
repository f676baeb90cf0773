//! How far a review has come, and how long it will still take.

use std::time::{Duration, Instant};

use iced::widget::{column, progress_bar, row, text};
use iced::{Center, Fill};

use crate::app::command::Command;
use crate::app::renderer::Element;
use crate::app::theme::{GAP, TIGHT, Weight};
use crate::app::widget::{caption, text_button, with_tip};
use crate::language::t;
use crate::review::Pass;

/// Positions are searched several at a time, so the first few say little of the pace.
const LEAST_FOR_A_PACE: usize = 8;

/// Of one pass, in positions.
#[derive(Clone, Copy)]
pub struct Progress {
    pass: Pass,
    done: usize,
    all: usize,
    begun: Instant,
    spent: Duration,
}

impl Progress {
    pub fn new(pass: Pass, all: usize, now: Instant) -> Self {
        Self { pass, done: 0, all, begun: now, spent: Duration::ZERO }
    }

    pub fn advanced(self, now: Instant) -> Self {
        Self { done: self.done + 1, spent: now.saturating_duration_since(self.begun), ..self }
    }

    /// Rounded up. The early passes do not know how much is to follow them.
    fn minutes_left(self) -> Option<u32> {
        let is_known =
            matches!(self.pass, Pass::Even | Pass::Deep) && self.done >= LEAST_FOR_A_PACE;
        let left = self.all.saturating_sub(self.done) as f32;
        let seconds = self.spent.as_secs_f32() * left / self.done as f32;
        is_known.then(|| (seconds / 60.0).ceil().max(1.0) as u32)
    }
}

/// `None` until the engine has begun.
pub fn view<'a>(progress: Option<Progress>) -> Element<'a, Command> {
    let (pass, done, all) = progress.map_or((Pass::Even, 0, 1), |it| (it.pass, it.done, it.all));
    let words = match pass {
        _ if done == 0 && matches!(pass, Pass::Even | Pass::Quick) => t!("engine-testing"),
        Pass::Even => t!("review-progress", done = done, all = all),
        Pass::Quick => t!("review-quick", done = done, all = all),
        Pass::SecondLook => t!("review-second-look", done = done, all = all),
        Pass::LastMove => t!("review-deepening"),
        Pass::Deep => t!("review-deep", done = done, all = all),
    };
    let left = progress
        .and_then(Progress::minutes_left)
        .map(|minutes| t!("review-left", minutes = minutes));
    let bar = row![
        progress_bar(0.0..=all as f32, done as f32).girth(6),
        caption(left.unwrap_or_default())
    ];
    let bar = column![text(words).size(13), bar.spacing(TIGHT).align_y(Center)];
    let stop = text_button(t!("training-stop"), Weight::Plain).on_press(Command::Review);
    row![bar.width(Fill), with_tip(stop, t!("review-stop-tip"))].spacing(GAP).align_y(Center).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_from_the_pace_of_the_last_pass() {
        for (pass, done, minutes) in
            [(Pass::Deep, 10, Some(3)), (Pass::Deep, 4, None), (Pass::Quick, 10, None)]
        {
            let start = Instant::now();
            let ends = (1..=done).map(|count| start + Duration::from_secs(3 * count));
            assert_eq!(
                ends.fold(Progress::new(pass, 60, start), Progress::advanced).minutes_left(),
                minutes
            );
        }
    }
}
