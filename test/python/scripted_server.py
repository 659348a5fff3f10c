import json
import threading
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Answer:
    status: int = 200
    body: object = field(default_factory=dict)
    headers: dict = field(default_factory=dict)


@dataclass
class Request:
    method: str
    path: str
    headers: Message
    body: bytes


HANG_UP = "hang up"
STALL = "stall"


def failure(status, code, retry_after=None):
    headers = {} if retry_after is None else {"retry-after": str(retry_after)}
    return Answer(status, {"error": "It failed", "code": code, "request_id": "r1"}, headers)


class _Handler(BaseHTTPRequestHandler):
    def answer(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        self.server.requests.append(Request(self.command, self.path, self.headers, body))
        answer = self.server.answers.pop(0) if self.server.answers else Answer()
        if answer == STALL:
            self.server.closing.wait()
        if answer in (STALL, HANG_UP):
            return
        raw = isinstance(answer.body, bytes)
        content = answer.body if raw else json.dumps(answer.body).encode()
        self.send_response(answer.status)
        for name, value in {"content-length": len(content), **answer.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PATCH = do_DELETE = answer

    def log_message(self, *_):
        pass


class ScriptedServer(ThreadingHTTPServer):
    """On loopback. It gives its `answers` in turn, and then 200."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answers = []
        self.requests = []
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def server_close(self):
        self.closing.set()
        self.shutdown()
        super().server_close()
