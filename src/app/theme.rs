//! The colours, the spacing scale and the styles of the two themes.

use std::sync::LazyLock;

use iced::widget::{button, container, scrollable, slider, text, text_editor, text_input};
use iced::{Border, Color, Font, Theme, border, color};

use crate::diagram::Ink;

/// The renderer makes this Fira Sans. A text box lays its text out in the default font first, so
/// naming another would double that work.
pub const FONT: Font = Font::DEFAULT;
pub const SMALL_TEXT: f32 = 12.0;
pub const TEXT: f32 = 14.0;
pub const LARGE_TEXT: f32 = 18.0;

pub const TIGHT: f32 = 4.0;
pub const GAP: f32 = 8.0;
pub const WIDE: f32 = 12.0;
pub const ROOMY: f32 = 20.0;
const RADIUS: f32 = 6.0;

pub struct Look {
    pub background: Color,
    pub surface: Color,
    pub hover: Color,
    /// Only sets things apart that their content tells apart anyway.
    pub line: Color,
    /// Of what is known by its shape alone: a text box, a slider, a stone in the tree.
    pub edge: Color,
    pub text: Color,
    pub faint: Color,
    pub accent: Color,
    pub on_accent: Color,
    pub danger: Color,
    pub good: Color,
    pub caution: Color,
}

const LIGHT: Look = Look {
    background: color!(0xf3f1ec),
    surface: color!(0xffffff),
    hover: color!(0xe5e2da),
    line: color!(0xd6d2c8),
    text: color!(0x24221f),
    edge: color!(0x858076),
    faint: color!(0x5f5a52),
    accent: color!(0x1c56b8),
    on_accent: color!(0xffffff),
    danger: color!(0xac2818),
    good: color!(0x186a31),
    caution: color!(0x835000),
};

const DARK: Look = Look {
    background: color!(0x202226),
    surface: color!(0x2b2e33),
    hover: color!(0x393d44),
    line: color!(0x41454d),
    text: color!(0xe9e7e3),
    edge: color!(0x7b808a),
    faint: color!(0xb0b4bc),
    accent: color!(0x8ab8fb),
    on_accent: color!(0x10141b),
    danger: color!(0xff9688),
    good: color!(0x6bcb86),
    caution: color!(0xedb44f),
};

impl Look {
    pub fn of(theme: &Theme) -> &'static Self {
        if theme.palette().background == DARK.background { &DARK } else { &LIGHT }
    }

    fn theme(&self, name: &'static str) -> Theme {
        let Self { background, text, accent, good, caution, danger, .. } = *self;
        let palette = iced::theme::Palette {
            background,
            text,
            primary: accent,
            success: good,
            warning: caution,
            danger,
        };
        Theme::custom(name, palette)
    }

    fn outline(&self, is_active: bool) -> Border {
        let border = border::rounded(RADIUS);
        if is_active {
            border.width(2).color(self.accent)
        } else {
            border.width(1).color(self.line)
        }
    }

    fn box_outline(&self, is_focused: bool) -> Border {
        self.outline(is_focused).color(if is_focused { self.accent } else { self.edge })
    }
}

pub fn theme(is_dark: bool) -> Theme {
    static THEMES: LazyLock<[Theme; 2]> =
        LazyLock::new(|| [LIGHT.theme("Light"), DARK.theme("Dark")]);
    THEMES[usize::from(is_dark)].clone()
}

pub fn ink(color: Color) -> Ink {
    Ink(color.into_rgba8())
}

pub fn colored(pick: fn(&Look) -> Color) -> impl Fn(&Theme) -> text::Style {
    move |theme| text::Style { color: Some(pick(Look::of(theme))) }
}

/// How much a button stands out.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Weight {
    /// Bare until the pointer comes.
    Quiet,
    /// As `Quiet`, in the colour of something that leads elsewhere.
    Link,
    Plain,
    Selected,
    Primary,
}

impl Weight {
    pub fn selected_if(self, is_selected: bool) -> Self {
        if is_selected { Self::Selected } else { self }
    }

    pub fn style(self) -> impl Fn(&Theme, button::Status) -> button::Style {
        move |theme, status| {
            let look = Look::of(theme);
            let hovered = matches!(status, button::Status::Hovered | button::Status::Pressed);
            let bare = border::rounded(RADIUS);
            let (background, text_color, border) = match self {
                Self::Quiet if hovered => (look.hover, look.text, bare),
                Self::Quiet => (Color::TRANSPARENT, look.text, bare),
                Self::Link if hovered => (look.hover, look.accent, bare),
                Self::Link => (Color::TRANSPARENT, look.accent, bare),
                Self::Plain if hovered => (look.hover, look.text, look.outline(false)),
                Self::Plain => (look.surface, look.text, look.outline(false)),
                Self::Selected => (look.accent.scale_alpha(0.16), look.accent, bare),
                Self::Primary => (
                    look.accent.scale_alpha(if hovered { 0.88 } else { 1.0 }),
                    look.on_accent,
                    bare,
                ),
            };
            let strength = if status == button::Status::Disabled { 0.55 } else { 1.0 };
            let background = Some(background.into());
            let text_color = text_color.scale_alpha(strength);
            button::Style { background, text_color, border, ..button::Style::default() }
        }
    }
}

pub fn card(is_active: bool) -> impl Fn(&Theme) -> container::Style {
    move |theme| {
        container::background(Look::of(theme).surface).border(Look::of(theme).outline(is_active))
    }
}

/// A card that lies over others.
pub fn popup(theme: &Theme) -> container::Style {
    container::background(Look::of(theme).surface).border(Look::of(theme).box_outline(false))
}

/// A ring round whatever the keyboard is on.
pub fn focus_ring(is_focused: bool) -> impl Fn(&Theme) -> container::Style {
    move |theme| {
        let color = if is_focused { Look::of(theme).accent } else { Color::TRANSPARENT };
        container::Style::default().border(border::rounded(RADIUS + 2.0).width(1.5).color(color))
    }
}

/// Behind a word that Find has found.
pub fn found(look: &Look) -> Color {
    color!(0xffc400).scale_alpha(if look.background == DARK.background { 0.26 } else { 0.5 })
}

/// A few words by the board, which say where the user is.
pub fn chip(theme: &Theme) -> container::Style {
    let look = Look::of(theme);
    container::background(look.surface).border(border::rounded(13).width(1).color(look.accent))
}

/// What a row of choices lies in.
pub fn well(theme: &Theme) -> container::Style {
    container::background(Look::of(theme).hover).border(border::rounded(RADIUS + 2.0))
}

pub fn hairline(theme: &Theme) -> container::Style {
    container::background(Look::of(theme).line)
}

pub fn veil(_: &Theme) -> container::Style {
    container::background(Color::BLACK.scale_alpha(0.4))
}

pub fn input(theme: &Theme, status: text_input::Status) -> text_input::Style {
    let look = Look::of(theme);
    text_input::Style {
        background: look.surface.into(),
        border: look.box_outline(matches!(status, text_input::Status::Focused { .. })),
        icon: look.faint,
        placeholder: look.faint,
        value: look.text,
        selection: look.accent.scale_alpha(0.3),
    }
}

pub fn editor(theme: &Theme, status: text_editor::Status) -> text_editor::Style {
    let text_input::Style { background, placeholder, value, selection, .. } =
        input(theme, text_input::Status::Active);
    let border = Look::of(theme).box_outline(matches!(status, text_editor::Status::Focused { .. }));
    text_editor::Style { background, border, placeholder, value, selection }
}

/// A text that is only to be read.
pub fn page(theme: &Theme, status: text_editor::Status) -> text_editor::Style {
    text_editor::Style {
        background: Color::TRANSPARENT.into(),
        border: Border::default(),
        ..editor(theme, status)
    }
}

pub fn rail(theme: &Theme, _: slider::Status) -> slider::Style {
    let look = Look::of(theme);
    let backgrounds = (look.accent.into(), look.edge.into());
    slider::Style {
        rail: slider::Rail { backgrounds, width: 3.0, border: border::rounded(2) },
        handle: slider::Handle {
            shape: slider::HandleShape::Circle { radius: 6.5 },
            background: look.accent.into(),
            border_width: 0.0,
            border_color: Color::TRANSPARENT,
        },
    }
}

/// A slider that serves as a scroll bar.
pub fn scroll_rail(theme: &Theme, status: slider::Status) -> slider::Style {
    let mut style = rail(theme, status);
    let look = Look::of(theme);
    style.rail.backgrounds = (look.line.into(), look.line.into());
    style.handle.shape = slider::HandleShape::Circle { radius: 5.0 };
    style.handle.background = look.faint.into();
    style
}

pub fn scroller(theme: &Theme, status: scrollable::Status) -> scrollable::Style {
    let mut style = scrollable::default(theme, status);
    for rail in [&mut style.vertical_rail, &mut style.horizontal_rail] {
        rail.background = None;
        rail.scroller.background = Look::of(theme).edge.into();
    }
    style
}
