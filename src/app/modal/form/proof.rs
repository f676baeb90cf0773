//! The preview of an export: its real pages, pictures or text, made on another thread.
//!
//! One job runs at a time, and what was asked meanwhile follows it. The last page stays on view
//! until the next is ready.

use std::sync::Arc;

use iced::widget::{center, column, container, mouse_area, row, space, text};
use iced::{Center, Fill, Font};

use crate::app::job::{Job, Ticket, Work};
use crate::app::modal::message::Message;
use crate::app::renderer::{Bitmap, Element};
use crate::app::subject::Subject;
use crate::app::theme::{self, GAP, SMALL_TEXT, TIGHT, Weight};
use crate::app::widget::{
    Icon, caption, icon_button, optional, photo, scrolling, scrolling_both_ways, small_link,
};
use crate::app::words::sentence;
use crate::export::{Draft, ExportError, Options, Pixels};
use crate::language::t;

/// In pixels: enough for the enlarged page on a dense screen.
const WIDTH: u32 = 1200;
/// Of a text. All that is shown is laid out at once.
const MOST_LINES: usize = 400;

type Export = Result<(Subject, Options), String>;

struct Made {
    draft: Arc<Draft>,
    page: usize,
    pixels: Option<Pixels>,
    millimetres: Option<[u32; 2]>,
}

pub struct Proof {
    /// What is to be laid out next.
    wanted: Option<(Subject, Options)>,
    job: Job<(), Result<Made, ExportError>>,
    /// Why there is nothing to show.
    trouble: Option<String>,
    pub draft: Option<Arc<Draft>>,
    /// The page that the user has turned to, and the one on view.
    page: usize,
    shown: Option<(usize, Bitmap)>,
    /// The size on paper of the picture on view.
    millimetres: Option<[u32; 2]>,
    is_enlarged: bool,
}

fn make(draft: Arc<Draft>, page: usize) -> Result<Made, ExportError> {
    let page = page.min(draft.count().saturating_sub(1));
    let pixels = draft.preview(page, WIDTH).transpose()?;
    Ok(Made { millimetres: draft.millimetres(page), draft, page, pixels })
}

impl Proof {
    pub fn new(export: Export) -> Self {
        let mut proof = Self {
            wanted: None,
            job: Job::default(),
            trouble: None,
            draft: None,
            page: 0,
            shown: None,
            millimetres: None,
            is_enlarged: false,
        };
        proof.follow(export);
        proof
    }

    pub fn follow(&mut self, export: Export) {
        self.trouble = export.as_ref().err().cloned();
        self.wanted = export.ok();
    }

    pub fn turn(&mut self, by: isize) {
        let last = self.draft.as_ref().map_or(0, |draft| draft.count().saturating_sub(1));
        self.page = self.page.saturating_add_signed(by).min(last);
    }

    pub fn zoom(&mut self) {
        self.is_enlarged ^= true;
    }

    pub fn next_work(&mut self) -> Option<Work> {
        if self.job.is_running() || self.trouble.is_some() {
            return None;
        }
        let page = self.page;
        if let Some((subject, options)) = self.wanted.take() {
            return Some(
                self.job.start((), move || make(Arc::new(subject.draft(&options)?), page)),
            );
        }
        self.shown.as_ref().filter(|(shown, _)| *shown != page)?;
        let draft = Arc::clone(self.draft.as_ref()?);
        Some(self.job.start((), move || make(draft, page)))
    }

    pub fn receive(&mut self, ticket: Ticket) {
        let Some(((), outcome)) = self.job.finish(ticket) else { return };
        match outcome.and_then(|made| made.map_err(|error| error.0)) {
            Ok(Made { draft, page, pixels, millimetres }) => {
                self.millimetres = millimetres;
                self.draft = Some(draft);
                self.shown = pixels.map(|pixels| (page, Bitmap::new(pixels)));
                self.turn(0);
            }
            // The fields have changed since.
            Err(_) if self.wanted.is_some() || self.trouble.is_some() => {}
            Err(cause) => self.trouble = Some(sentence(&cause)),
        }
    }

    fn content(&self) -> Element<'_, Message> {
        let remark = |words: String| {
            center(text(words).center().style(theme::colored(|look| look.faint))).into()
        };
        if let Some(trouble) = &self.trouble {
            return remark(trouble.clone());
        }
        if let Some(all) = self.draft.as_ref().and_then(|draft| draft.text()) {
            let end = all.match_indices('\n').nth(MOST_LINES).map_or(all.len(), |(at, _)| at);
            let lines = text(&all[..end])
                .font(Font::MONOSPACE)
                .size(SMALL_TEXT)
                .wrapping(text::Wrapping::None);
            return scrolling_both_ways(lines).width(Fill).height(Fill).into();
        }
        match &self.shown {
            None => remark(t!("proof-waiting")),
            Some((_, bitmap)) if self.is_enlarged => {
                scrolling(mouse_area(photo(bitmap)).on_press(Message::Zoom))
                    .width(Fill)
                    .height(Fill)
                    .into()
            }
            Some((_, bitmap)) => center(mouse_area(photo(bitmap)).on_press(Message::Zoom)).into(),
        }
    }

    fn controls(&self) -> Option<Element<'_, Message>> {
        let draft =
            self.draft.as_ref().filter(|_| self.trouble.is_none() && self.shown.is_some())?;
        let count = draft.count();
        let place = match draft.has_pages() {
            true => t!("proof-page", number = self.page + 1, count = count),
            false => t!("proof-picture", number = self.page + 1, count = count),
        };
        let size = self
            .millimetres
            .map(|[width, height]| caption(t!("proof-size", width = width, height = height)));
        if count == 1 && !draft.has_pages() {
            return size.map(Into::into);
        }
        let turn = |icon: Icon, by: isize| {
            let can_turn = if by < 0 { self.page > 0 } else { self.page + 1 < count };
            icon_button(icon, Weight::Quiet).on_press_maybe(can_turn.then_some(Message::Turn(by)))
        };
        let zoom = if self.is_enlarged { t!("proof-whole") } else { t!("proof-zoom") };
        let controls = row![
            turn(Icon::START, isize::MIN),
            turn(Icon::BACK, -1),
            text(place).size(13),
            turn(Icon::FORWARD, 1),
            turn(Icon::END, isize::MAX),
            optional(size),
            space().width(Fill),
            small_link(zoom, Message::Zoom),
        ];
        Some(controls.spacing(TIGHT).align_y(Center).into())
    }

    pub fn view(&self) -> Element<'_, Message> {
        let draft = self.draft.as_ref().filter(|_| self.trouble.is_none());
        let warning = draft
            .and_then(|draft| draft.warnings.first())
            .map(|warning| caption(sentence(warning)).style(theme::colored(|look| look.danger)));
        let desk =
            container(self.content()).padding(GAP).width(Fill).height(Fill).style(theme::well);
        column![desk, optional(warning), optional(self.controls())].spacing(2).into()
    }
}
