//! A program with whatever it starts in turn. All of them end when this is dropped, and also if
//! Balok itself is killed.

use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

#[cfg(not(windows))]
pub(super) use self::in_a_group::Family;
#[cfg(windows)]
pub(super) use self::in_a_job::Family;

type Pipes = (Option<ChildStdin>, Option<ChildStdout>, Option<ChildStderr>);

/// On Unix, a shell leads the program's process group, and kills the group when its own input ends.
/// Balok holds the other end of that input, so it ends however Balok does.
#[cfg(not(windows))]
mod in_a_group {
    use std::process::{Child, Stdio};

    use super::{Command, ExitStatus, Pipes, io};

    pub(in crate::program) struct Family {
        program: Child,
        _leader: Leader,
    }

    struct Leader(Child);

    impl Family {
        pub(in crate::program) fn spawn(mut program: Command) -> io::Result<Self> {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", "read _; kill -s KILL 0"]);
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            let leader = Leader(spawn_in_group(&mut shell, 0)?);
            Ok(Self { program: spawn_in_group(&mut program, leader.0.id())?, _leader: leader })
        }

        pub(in crate::program) fn take_pipes(&mut self) -> Pipes {
            (self.program.stdin.take(), self.program.stdout.take(), self.program.stderr.take())
        }

        pub(in crate::program) fn exit_status(&mut self) -> Option<ExitStatus> {
            self.program.try_wait().ok().flatten()
        }
    }

    /// Group 0 is a new one.
    #[cfg(unix)]
    fn spawn_in_group(command: &mut Command, group: u32) -> io::Result<Child> {
        std::os::unix::process::CommandExt::process_group(command, group.cast_signed()).spawn()
    }

    /// A browser runs no programs.
    #[cfg(not(unix))]
    fn spawn_in_group(_: &mut Command, _: u32) -> io::Result<Child> {
        Err(io::ErrorKind::Unsupported.into())
    }

    impl Drop for Family {
        fn drop(&mut self) {
            let _ = self.program.kill().and_then(|()| self.program.wait());
        }
    }

    impl Drop for Leader {
        fn drop(&mut self) {
            // Waiting closes its input first.
            let _ = self.0.wait();
        }
    }
}

/// On Windows, the program runs in a job, which the system ends when Balok lets go of it.
#[cfg(windows)]
mod in_a_job {
    use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

    use super::{Command, ExitStatus, Pipes, io};

    pub(in crate::program) struct Family(Box<dyn ChildWrapper>);

    impl Family {
        pub(in crate::program) fn spawn(program: Command) -> io::Result<Self> {
            CommandWrap::from(program).wrap(JobObject).wrap(KillOnDrop).spawn().map(Self)
        }

        pub(in crate::program) fn take_pipes(&mut self) -> Pipes {
            (self.0.stdin().take(), self.0.stdout().take(), self.0.stderr().take())
        }

        pub(in crate::program) fn exit_status(&mut self) -> Option<ExitStatus> {
            self.0.try_wait().ok().flatten()
        }
    }
}
