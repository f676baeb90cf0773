//! How a form looks.

use iced::widget::{column, container, row, space, text, text_editor, text_input};
use iced::{Center, Fill, FillPortion};

use super::field::{COLUMNS, Field, Value};
use super::{Form, Message};
use crate::app::Element;
use crate::app::dialog;
use crate::app::theme::{self, GAP, TIGHT, WIDE, Weight};
use crate::app::widget::painting::picture;
use crate::app::widget::{caption, listener, optional, scrolling, text_button, with_scroll_bar};
use crate::language::{Phrase, t};

impl Form {
    pub(in crate::app::dialog) fn width(&self) -> f32 {
        match self.fields.len() {
            _ if self.preview.is_some() => 860.0,
            ..=2 => 480.0,
            _ => 660.0,
        }
    }

    pub(in crate::app::dialog) fn view(&self) -> Element<'_, dialog::Message> {
        let (mut rows, mut line, mut used) = (column![].spacing(GAP), Vec::new(), 0);
        let mut shown =
            self.fields.iter().enumerate().filter(|(_, field)| field.is_shown).peekable();
        while let Some((index, field)) = shown.next() {
            line.push(self.field_view(index, field).map(dialog::Message::Form));
            used += field.span;
            if shown.peek().is_none_or(|(_, next)| used + next.span > COLUMNS) {
                line.extend(
                    (used < COLUMNS).then(|| space().width(FillPortion(COLUMNS - used)).into()),
                );
                rows = rows.push(row(std::mem::take(&mut line)).spacing(GAP));
                used = 0;
            }
        }
        let buttons = self.buttons.iter().enumerate().map(|(index, (label, _))| {
            let button = text_button(
                label.clone(),
                if index == 0 { Weight::Primary } else { Weight::Plain },
            );
            let ring = theme::focus_ring(self.focus == self.fields.len() + index);
            container(button.on_press(dialog::Message::Answer(index))).padding(2).style(ring).into()
        });
        let cancel = text_button(t!("cancel"), Weight::Plain).on_press(dialog::Message::Cancel);
        let buttons =
            row![space().width(Fill)].extend(buttons).push(cancel).spacing(6).align_y(Center);
        let remark = match &self.error {
            Some(error) => Some(text(error).style(theme::colored(|look| look.danger))),
            None => self.hint.as_ref().map(caption),
        };
        let remark = optional(remark.map(|remark| remark.wrapping(text::Wrapping::WordOrGlyph)));
        let preview = self.preview.as_ref().map(|preview| {
            let shown: Element<'_, _> = match preview(self) {
                Ok(diagram) => picture(diagram).into(),
                Err(cause) => text(cause).style(theme::colored(|look| look.faint)).center().into(),
            };
            container(container(shown).center(400)).padding(iced::padding::left(WIDE))
        });
        column![
            row![container(scrolling(rows).width(Fill)).max_height(440), optional(preview)],
            remark,
            buttons
        ]
        .spacing(GAP)
        .into()
    }

    fn field_view<'a>(&'a self, index: usize, field: &'a Field) -> Element<'a, Message> {
        let input: Element<'a, Message> = match &field.value {
            Value::Text(value) => {
                let input =
                    text_input("", value).id(field.label).padding([6.0, GAP]).style(theme::input);
                input.on_input(move |typed| Message::Type(index, typed)).into()
            }
            Value::Lines(content) => {
                let editor = text_editor(content)
                    .id(field.label)
                    .height(71.5)
                    .line_height(iced::Pixels(20.0))
                    .padding([6.0, GAP]);
                let edit = move |action| Message::Edit(index, action);
                with_scroll_bar(editor.style(theme::editor).on_action(edit), edit)
            }
            Value::Choice(options, chosen) => {
                let buttons = options.iter().enumerate().map(|(option, label)| {
                    let button =
                        text_button(label.clone(), Weight::Quiet.selected_if(option == *chosen));
                    button
                        .padding([TIGHT, WIDE - 2.0])
                        .on_press(Message::Choose(index, option))
                        .into()
                });
                container(row(buttons).spacing(2).wrap())
                    .padding(2)
                    .style(theme::card(self.focus == index))
                    .into()
            }
        };
        let input = listener(input, move |heard| heard.is_click().then_some(Message::Focus(index)));
        let label = caption(Phrase::plain(field.label).local()).wrapping(text::Wrapping::None);
        column![label, input].spacing(2).width(FillPortion(field.span)).into()
    }
}
