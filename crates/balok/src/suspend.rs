//! Ctrl-Z.

use std::io;

/// Who asked for the process to be suspended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The key was read as a key, so the terminal has stopped nobody.
    Key,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has the signal"))]
    Signal,
}

/// Whether a shell is there to resume the process. Under `ssh -t` or `xterm -e` none is: the
/// process is then in the group that leads the session, and would stay stopped for good.
/// In a container, a leader that is outside it has the number 0.
pub(crate) fn can_be_resumed() -> bool {
    #[cfg(unix)]
    return nix::unistd::getsid(None).is_ok_and(|leader| leader != nix::unistd::getpgrp());
    #[cfg(not(unix))]
    false
}

/// Stops the process, and returns when the shell resumes it.
pub(crate) fn until_resumed(cause: Cause) -> io::Result<()> {
    balok_lab::while_programs_rest(|| stop(cause))
}

#[cfg(unix)]
fn stop(cause: Cause) -> io::Result<()> {
    use nix::sys::signal::{Signal, kill};
    const OWN_GROUP: nix::unistd::Pid = nix::unistd::Pid::from_raw(0);
    match cause {
        // A script that started Balok has to stop too, or the shell would go on waiting for it.
        Cause::Key => Ok(kill(OWN_GROUP, Signal::SIGSTOP)?),
        Cause::Signal => signal_hook::low_level::raise(signal_hook::consts::SIGSTOP),
    }
}

#[cfg(not(unix))]
fn stop(_: Cause) -> io::Result<()> {
    Ok(())
}

/// For a command with no screen that runs programs, which would otherwise think on meanwhile.
pub(crate) fn rest_programs_on_ctrl_z() -> io::Result<()> {
    #[cfg(unix)]
    if can_be_resumed() {
        let mut signals = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTSTP])?;
        std::thread::spawn(move || {
            signals.forever().try_for_each(|_| until_resumed(Cause::Signal))
        });
    }
    Ok(())
}
