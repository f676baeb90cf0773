//! The schedule's days. They follow the user's date, but never run backwards.

use jiff::civil::Date;

use super::store::{Store, StoreError};

/// Counted from the first of January 1970.
pub type Day = i32;

/// A journey west takes the date back by up to this, and the schedule just waits for it.
const ZONES_APART: Day = 1;

#[derive(Debug, Clone, Copy, PartialEq)]
struct Calendar {
    today: Day,
    /// How far that is ahead of the user's date, since a clock was set back.
    ahead: Day,
}

impl Calendar {
    /// Nobody can tell whether a clock was wrong before it was set back, or is wrong now. So the
    /// days go on from where they were, and rejoin the date if that ever catches up.
    fn on(self, date: Day) -> Self {
        if date >= self.today - ZONES_APART {
            Self { today: self.today.max(date), ahead: 0 }
        } else if date + self.ahead < self.today - ZONES_APART {
            Self { ahead: self.today - date, ..self }
        } else {
            Self { today: self.today.max(date + self.ahead), ..self }
        }
    }

    fn read(connection: &rusqlite::Connection) -> Result<Self, StoreError> {
        let query = "SELECT today, ahead FROM state";
        let (today, ahead) = connection.query_row(query, [], |row| row.try_into())?;
        Ok(Self { today, ahead })
    }
}

impl Store {
    /// The schedule's day on the user's date.
    pub fn today(&mut self, date: Date) -> Result<Day, StoreError> {
        let date = (date.duration_since(Date::constant(1970, 1, 1)).as_hours() / 24) as Day;
        let stored = Calendar::read(&self.connection)?;
        if stored.on(date) == stored {
            return Ok(stored.today);
        }
        self.change(|transaction| {
            let Calendar { today, ahead } = Calendar::read(transaction)?.on(date);
            transaction.execute("UPDATE state SET today = ?, ahead = ?", [today, ahead])?;
            Ok(today)
        })
    }
}
