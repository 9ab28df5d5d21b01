"""Limit what Daphne buffers for one WebSocket, in each direction. It has no limit of its own."""

import logging

from daphne.ws_protocol import WebSocketProtocol

from bowang.core.realtime.sockets import Close

logger = logging.getLogger(__name__)

MOST_UNREAD_FRAMES = 256
"""Counted once the kernel's buffer and Twisted's 64 KB are full."""
MOST_WAITING_FRAMES = 256
MOST_WAITING_BYTES = 512 * 1024


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    """It is its transport's producer, which Twisted calls only while the client is behind."""

    _unread_frames = 0
    _waiting_bytes = 0

    def connectionMade(self) -> None:
        # The HTTP channel that took the handshake has no more to say.
        self.transport.unregisterProducer()
        self.transport.registerProducer(self, True)
        super().connectionMade()

    def pauseProducing(self) -> None:
        """Comes with each write to a full buffer, the answers to the client's own pings included."""
        self._unread_frames += 1
        if self._unread_frames == MOST_UNREAD_FRAMES:
            logger.warning("Dropped a client that does not read its socket.")
            # A closing frame would only join the queue.
            self.transport.abortConnection()

    def resumeProducing(self) -> None:
        self._unread_frames = 0

    def stopProducing(self) -> None:
        """The connection is lost, which `onClose` hears too."""

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        waiting = self.application_queue.qsize()
        self._waiting_bytes = self._waiting_bytes + len(payload) if waiting else 0
        if waiting < MOST_WAITING_FRAMES and self._waiting_bytes <= MOST_WAITING_BYTES:
            super().onMessage(payload, isBinary)
        elif self.state == self.STATE_OPEN:
            # Daphne then discards the consumer's replies, which a closing socket would refuse.
            self.server.protocol_disconnected(self)
            self.serverClose(int(Close.FLOODING))
