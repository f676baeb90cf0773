//! How a form looks.

use iced::widget::{column, container, row, space, text};
use iced::{Center, Fill, FillPortion};

use super::field::{AnyField, COLUMNS};
use super::frame::Frame;
use crate::app::modal::message::{Entry, Message};
use crate::app::renderer::Element;
use crate::app::theme::{self, GAP, WIDE, Weight};
use crate::app::widget::painting::picture;
use crate::app::widget::{caption, listener, optional, scrolling, text_button};
use crate::language::{Phrase, t};

const PREVIEW_SIDE: f32 = 250.0;
/// Beside the pages of an export.
const FIELDS_WIDTH: f32 = 380.0;
const PROOF_HEIGHT: f32 = 820.0;

impl<Answer> Frame<Answer> {
    /// The dialog's body, and its width.
    pub fn view(&self) -> (Element<'_, Message>, f32) {
        let preview = self.form.preview().map(|diagram| {
            container(container(picture(diagram)).center(PREVIEW_SIDE))
                .padding(iced::padding::left(WIDE))
        });
        let width = match self.form.fields().len() {
            _ if preview.is_some() => 860.0,
            ..=2 => 480.0,
            _ => 660.0,
        };
        let remark = match &self.error {
            Some(error) => Some(text(error).style(theme::colored(|look| look.danger))),
            // What an export holds is no small print.
            None if self.proof.is_some() => self.hint.as_ref().map(|hint| text(hint).size(13)),
            None => self.hint.as_ref().map(caption),
        };
        let remark = remark.map(|remark| remark.wrapping(text::Wrapping::WordOrGlyph));
        if let Some(proof) = &self.proof {
            let rows = container(self.rows()).padding(iced::padding::right(WIDE));
            let left = column![scrolling(rows).height(Fill), optional(remark)].spacing(GAP);
            let both = row![left.width(FIELDS_WIDTH), proof.view()].spacing(GAP);
            let body = column![both.height(Fill), self.button_row()].spacing(GAP);
            return (container(body).max_height(PROOF_HEIGHT).into(), 1060.0);
        }
        let fields = container(scrolling(self.rows()).width(Fill)).max_height(440);
        let body = column![row![fields, optional(preview)], optional(remark), self.button_row()];
        (body.spacing(GAP).into(), width)
    }

    fn rows(&self) -> Element<'_, Message> {
        let mut rows = column![].spacing(GAP);
        let mut line = Vec::new();
        let mut used = 0;
        let fields = self.form.fields().into_iter().enumerate();
        let mut shown = fields.filter(|(_, field)| field.is_shown).peekable();
        while let Some((index, field)) = shown.next() {
            line.push(
                field_view(field, self.focus == index)
                    .map(move |entry| Message::Field(index, entry)),
            );
            used += field.span;
            if shown.peek().is_none_or(|(_, next)| used + next.span > COLUMNS) {
                if used < COLUMNS {
                    line.push(space().width(FillPortion(COLUMNS - used)).into());
                }
                rows = rows.push(row(std::mem::take(&mut line)).spacing(GAP));
                used = 0;
            }
        }
        rows.into()
    }

    fn button_row(&self) -> Element<'_, Message> {
        let first = self.form.fields().len();
        let buttons = self.buttons().into_iter().enumerate().map(|(index, label)| {
            let button =
                text_button(label, if index == 0 { Weight::Primary } else { Weight::Plain });
            let ring = theme::focus_ring(self.focus == first + index);
            container(button.on_press(Message::Answer(index))).padding(2).style(ring).into()
        });
        let cancel = text_button(t!("cancel"), Weight::Plain).on_press(Message::Cancel);
        let mut buttons: Vec<Element<'_, Message>> = buttons.collect();
        let others = buttons.split_off(1);
        row(others)
            .push(space().width(Fill))
            .extend(buttons)
            .push(cancel)
            .spacing(6)
            .align_y(Center)
            .into()
    }
}

fn field_view(field: &AnyField, is_focused: bool) -> Element<'_, Entry> {
    let input = field.input.view(field.label, is_focused);
    let input = listener(input, |heard| heard.is_click().then_some(Entry::Focus));
    let label = caption(Phrase::plain(field.label).local()).wrapping(text::Wrapping::None);
    column![label, input].spacing(2).width(FillPortion(field.span)).into()
}
