//! Which engine a command uses when it is given none.

use super::output::Stop;
use crate::store::Places;
use crate::store::settings::Settings;

/// The command line of the engine that analyses in the window.
pub fn usual_command() -> Result<String, Stop> {
    let (settings, _) = Settings::load(&Places::of_user());
    settings.analyzing_engine().map(|entry| entry.command.clone()).ok_or_else(|| {
        Stop::Usage("no engine: give --engine, or set KataGo up in the window".to_owned())
    })
}
