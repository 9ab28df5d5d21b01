"""A push service on loopback, and browsers subscribed to it, which decrypt what the hall sends."""

import json
import os
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, HTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid


class Browser:
    def __init__(self, endpoint):
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": point, "auth": self.secret}
        self.subscription = {
            "endpoint": endpoint,
            "keys": {name: urlsafe_b64encode(value).decode().rstrip("=") for name, value in keys.items()},
        }
        self.requests, self.status = [], 201

    def received(self):
        """Since it was last asked."""
        requests, self.requests = self.requests, []
        for headers, _body in requests:
            assert Vapid.verify(headers["Authorization"])
            token, self.hall_key = headers["Authorization"].removeprefix("vapid t=").split(",k=")
            self.claims = json.loads(urlsafe_b64decode(token.split(".")[1] + "=="))
        return [
            json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.secret))
            for _headers, body in requests
        ]


class PushService(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.browsers = f"http://127.0.0.1:{self.server_port}", []
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def browser(self):
        self.browsers.append(Browser(f"{self.url}/{len(self.browsers)}"))
        return self.browsers[-1]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        browser = self.server.browsers[int(self.path[1:])]
        browser.requests.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(browser.status)
        self.send_header("Location", f"{self.server.url}/0")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *unused):
        pass
