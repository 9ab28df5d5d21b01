"""What a process that runs all evening asks of Windows. `serve` and `worker` call this on every system."""

import sys

if sys.platform == "win32":
    import ctypes
    import msvcrt
    import signal
    import time
    from ctypes import wintypes

    _CLOSE_EVENT = 2
    _CLOSING_SECONDS = 5
    _ESCAPE_SEQUENCES = 0x4
    _CONTINUOUS, _SYSTEM_REQUIRED = 0x80000000, 0x1

    def _on_console_event(event: int) -> bool:
        """Windows ends the process when this returns from a closing window, or after five seconds."""
        if event != _CLOSE_EVENT:
            return False
        signal.raise_signal(signal.SIGINT)
        time.sleep(_CLOSING_SECONDS)
        return True

    # Windows holds only its address, so it must be kept alive here.
    _HANDLER = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(_on_console_event)

    def settle_in() -> None:
        """Closing the window acts as Ctrl-C, an idle laptop stays awake, and a QR code can be drawn."""
        kernel = ctypes.windll.kernel32
        kernel.SetConsoleCtrlHandler(_HANDLER, True)
        kernel.SetThreadExecutionState(wintypes.DWORD(_CONTINUOUS | _SYSTEM_REQUIRED))
        output, mode = wintypes.HANDLE(msvcrt.get_osfhandle(1)), wintypes.DWORD()
        if kernel.GetConsoleMode(output, ctypes.byref(mode)):
            kernel.SetConsoleMode(output, mode.value | _ESCAPE_SEQUENCES)

else:

    def settle_in() -> None:
        """Other systems need none of it."""
