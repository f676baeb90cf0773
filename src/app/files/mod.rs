//! The open tabs: opening them, closing them, and asking for paths.

mod chooser;
mod close;
mod dialog_parts;
mod dictionary;
mod hits;
mod load;
mod open;
mod session;
mod system_dialog;
mod tabs;
#[cfg(target_os = "linux")]
mod zenity;

pub use chooser::{Chooser, confirm_new_file, usual_folder, with_free_name};
pub use close::{close, continue_quitting, discard, end_unasked};
pub use dictionary::look_up;
pub use open::{Opener, show_book, show_move, show_pasted, tour};
pub use session::SessionKeeper;
pub use tabs::Tabs;
