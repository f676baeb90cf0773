//! The page that says where the game on view leaves the library.

use iced::Center;
use iced::widget::{column, row, text};

use super::parts::line;
use crate::app::library::message::Message;
use crate::app::library::search::Search;
use crate::app::naming::Naming;
use crate::app::renderer::Element;
use crate::app::theme::{GAP, TIGHT};
use crate::app::widget::{caption, invitation, optional, small_link, stone};
use crate::go::{Move, Point};
use crate::language::t;
use crate::library::{Course, Ending};

/// A corner as it lies on the screen, with its place in reading order.
fn title(corner: Option<Point>, naming: Naming) -> (u8, String) {
    match corner.map(|corner| naming.turn.point(corner, naming.size)) {
        None => (0, t!("course-board")),
        Some(Point { x: 0, y: 0 }) => (1, t!("course-upper-left")),
        Some(Point { y: 0, .. }) => (2, t!("course-upper-right")),
        Some(Point { x: 0, .. }) => (3, t!("course-lower-left")),
        Some(_) => (4, t!("course-lower-right")),
    }
}

fn with_stone<'a>(play: Move, words: String, naming: Naming) -> Element<'a, Message> {
    let words = text(words).size(13).wrapping(text::Wrapping::None);
    row![stone(naming.color(play.color), 14.0), words].spacing(TIGHT).align_y(Center).into()
}

fn course<'a>(Course { corner, ending }: &Course, naming: Naming) -> Element<'a, Message> {
    let facts = column![text(title(*corner, naming).1)].spacing(2);
    let region = corner.map(|corner| naming.size.quarter(corner));
    match ending {
        Ending::Untouched => facts.push(caption(t!("course-untouched"))).padding(TIGHT).into(),
        Ending::Unknown => facts.push(caption(t!("course-unknown"))).padding(TIGHT).into(),
        &Ending::Stays { number, games } => {
            let facts = facts.push(caption(t!("course-stays", count = games)));
            line(facts, Message::Course(region, number)).into()
        }
        &Ending::Leaves { number, play, games, ref usual } => {
            let leaves = t!(
                "course-leaves",
                number = number,
                player = naming.color(play.color).name(),
                name = naming.point(play.point)
            );
            let others = usual.iter().map(|next| {
                let words = format!("{} ({})", naming.point(next.play.point), next.tally.games);
                with_stone(next.play, words, naming)
            });
            let before = match usual.is_empty() {
                true => t!("course-ended", count = games),
                false => t!("course-usual", count = games),
            };
            let facts = facts.push(with_stone(play, leaves, naming)).push(caption(before));
            let facts = facts.push(row(others).spacing(GAP).wrap());
            line(facts, Message::Course(region, number - 1)).into()
        }
    }
}

pub fn view<'a>(search: &Search, naming: Naming) -> Element<'a, Message> {
    let Some(courses) = &search.courses.found else { return caption(t!("course-waiting")).into() };
    if courses.iter().all(|course| course.ending == Ending::Untouched) {
        return invitation(t!("course-empty-title"), t!("course-empty"), []);
    }
    let mut courses: Vec<&Course> = courses.iter().collect();
    courses.sort_by_key(|course| title(course.corner, naming).0);
    let is_filtered = !search.question.filter.trim().is_empty();
    let about = if is_filtered { t!("course-about-filtered") } else { t!("course-about") };
    let earlier = search.courses.day().map(|day| format!("..{day}"));
    let earlier = earlier.filter(|term| !search.question.filter.contains(term));
    let earlier = earlier.map(|term| small_link(t!("course-earlier"), Message::AddTerm(term)));
    column![caption(about), optional(earlier)]
        .extend(courses.iter().map(|it| course(it, naming)))
        .spacing(TIGHT)
        .into()
}
