//! The `kosumi` program.

// Windows would otherwise open a console beside the window.
#![cfg_attr(feature = "gui", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    join_callers_console();
    kosumi::run_program()
}

/// Lets the commands print where they were typed. With no such console, nothing happens.
#[cfg(windows)]
#[allow(unsafe_code)]
fn join_callers_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: the call takes a plain number, and touches no memory of ours.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
