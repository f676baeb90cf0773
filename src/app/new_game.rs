//! Starting a game, and the form for its terms.

use std::time::Duration;

use super::App;
use super::clocks::Clocks;
use super::dialog::{Field, Form};
use super::tab::Tab;
use crate::document::NewGame;
use crate::document::{Overtime, TimeControl};
use crate::go::{RuleSet, Size};
use crate::language::t;

impl App {
    pub(super) fn start_even_game(&mut self, side: u8) {
        let size = Size::new(side, side).unwrap_or(Size::STANDARD);
        self.start_game(&NewGame::even(size, RuleSet::default()));
    }

    /// The game before stays open in its own tab.
    pub(super) fn start_game(&mut self, terms: &NewGame) {
        self.add_tab(Tab {
            clocks: terms.time.map(Clocks::new),
            ..Tab::new(vec![terms.start()], None)
        });
    }

    pub(super) fn ask_new_game(&mut self) {
        let form = new_game_form(self.document().game().size(), time_fields()).button(
            t!("new-start"),
            |app, form| {
                app.start_game(&read_new_game(form)?);
                Ok(())
            },
        );
        self.show(form);
    }
}

/// The terms of a game, with `more` fields after them.
pub fn new_game_form(size: Size, more: Vec<Field>) -> Form {
    let rules = RuleSet::ALL.iter().map(|rules| rules.name().local());
    let mut fields = vec![
        Field::text("field-black", "").span(6),
        Field::text("field-white", "").span(6),
        Field::text("field-width", size.width()).span(3),
        Field::text("field-height", size.height()).span(3),
        Field::text("field-handicap", 0).span(3),
        Field::text("field-komi", t!("verbatim", text = RuleSet::default().rules().komi)).span(3),
        Field::choice("field-rules", rules, 0),
    ];
    fields.extend(more);
    // The height and the komi follow the usual choice until the user sets them.
    Form::new(t!("side-new-game"), fields).on_change(|form, changed| match changed {
        "field-width" => form.suggest("field-height", Some(&form.text(changed))),
        "field-rules" | "field-handicap" => {
            let is_even = form.number("field-handicap", 1, u8::MAX).is_err();
            let komi = if is_even { chosen_rules(form).rules().komi } else { 0.5 };
            form.suggest("field-komi", Some(&t!("verbatim", text = komi)));
        }
        _ => show_time_fields(form),
    })
}

fn chosen_rules(form: &Form) -> RuleSet {
    RuleSet::ALL.get(form.chosen("field-rules")).copied().unwrap_or_default()
}

pub fn read_new_game(form: &Form) -> Result<NewGame, String> {
    let side = |label| form.number(label, 1, Size::MAX);
    let size = Size::new(side("field-width")?, side("field-height")?).unwrap_or(Size::STANDARD);
    Ok(NewGame {
        size,
        handicap: form.number("field-handicap", 0, size.max_handicap().max(1))?,
        komi: form.number("field-komi", -199.5, 199.5)?,
        rules: chosen_rules(form),
        players: [form.text("field-black"), form.text("field-white")],
        time: read_time(form)?,
    })
}

/// The new game form's fields for the clocks.
fn time_fields() -> Vec<Field> {
    let systems = [
        t!("clock-none"),
        t!("clock-absolute"),
        t!("clock-byo-yomi"),
        t!("clock-fischer"),
        t!("clock-canadian"),
    ];
    vec![
        Field::choice("field-clock", systems, 0),
        Field::text("field-minutes", 20).span(4),
        Field::text("field-increment", 10).span(4),
        Field::text("field-period", 30).span(4),
        Field::text("field-periods", 5).span(4),
        Field::text("field-block", 300).span(4),
        Field::text("field-stones", 20).span(4),
    ]
}

/// Leaves only the fields that the chosen system uses.
fn show_time_fields(form: &mut Form) {
    let system = form.chosen("field-clock");
    form.set_shown("field-minutes", system > 0);
    for (label, of) in [
        ("field-period", 2),
        ("field-periods", 2),
        ("field-increment", 3),
        ("field-block", 4),
        ("field-stones", 4),
    ] {
        form.set_shown(label, system == of);
    }
}

fn read_time(form: &Form) -> Result<Option<TimeControl>, String> {
    let seconds = |label| form.number(label, 1, 3600).map(Duration::from_secs);
    let count = |label| form.number(label, 1, 100);
    let (overtime, least) = match form.chosen("field-clock") {
        0 => return Ok(None),
        1 => (Overtime::None, 0.1),
        2 => (
            Overtime::ByoYomi {
                periods: count("field-periods")?,
                period: seconds("field-period")?,
            },
            0.0,
        ),
        3 => (Overtime::Fischer { increment: seconds("field-increment")? }, 0.1),
        _ => (
            Overtime::Canadian { stones: count("field-stones")?, period: seconds("field-block")? },
            0.0,
        ),
    };
    let minutes: f64 = form.number("field-minutes", least, 6000.0)?;
    Ok(Some(TimeControl { main: Duration::from_secs((minutes * 60.0).round() as u64), overtime }))
}
