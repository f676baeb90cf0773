//! The page of the folders and archives, each with its switch.

use iced::Center;
use iced::widget::{column, row, text};

use super::parts::{check, line};
use crate::app::command::{Command, Commands};
use crate::app::library::message::Message;
use crate::app::library::results::Results;
use crate::app::renderer::Element;
use crate::app::theme::{GAP, TIGHT};
use crate::app::widget::{caption, clipped, with_tip};
use crate::app::words::file_name;
use crate::language::t;

/// Of more, which only single files added by a script come to, the rest are in the dialog.
const MOST_ROWS: usize = 200;

pub fn view<'a>(results: &Results, commands: Commands<'_>) -> Element<'a, Message> {
    let mut page = column![].spacing(TIGHT);
    if let Some(catalog) = results.catalog().filter(|catalog| !catalog.sources.is_empty()) {
        let rows = catalog.sources.iter().enumerate().take(MOST_ROWS).map(|(place, source)| {
            let name = clipped(text(file_name(&source.path)).size(13));
            let games = caption(catalog.directory().source_games[place]);
            let face = row![check(results.are_on[place]), name, games].spacing(GAP).align_y(Center);
            with_tip(line(face, Message::SwitchSource(place)), source.path.display().to_string())
        });
        page = page.push(caption(t!("library-switches"))).push(column(rows));
        if let copies @ 1.. = catalog.directory().copies {
            page = page.push(caption(t!("library-copies", count = copies)));
        }
        if catalog.lacks_ranks {
            page = page.push(caption(t!("library-lacks-ranks")));
        }
    }
    let buttons = [
        (Command::AddLibraryFolder, Command::AddLibraryFolder.label()),
        (Command::AddLibraryArchive, Command::AddLibraryArchive.label()),
        (Command::UpdateLibrary, t!("library-update")),
        (Command::LibrarySources, t!("library-manage")),
    ];
    page.extend(buttons.map(|(command, label)| commands.button(command, label).map(Message::Run)))
        .into()
}
