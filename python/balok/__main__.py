"""The `balok` command."""

import signal
import sys

from ._native import run_command


def main() -> None:
    # Python's own handler would only take note of Ctrl-C until the command is over.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(run_command(["balok", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
