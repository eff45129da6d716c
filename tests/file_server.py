"""A loopback file server that can break off a reply."""

import threading
import zlib
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        file = self.server.folder / self.path.lstrip("/")
        if not file.is_file():
            self.send_error(404)
            return
        data = file.read_bytes()
        tag = f'"{zlib.crc32(data)}"'
        resumes = "Range" in self.headers and self.headers.get("If-Range", tag) == tag
        start = int(self.headers["Range"].removeprefix("bytes=").rstrip("-")) if resumes else 0
        self.server.starts.append(start)
        self.send_response(206 if resumes else 200)
        self.send_header("ETag", tag)
        self.send_header("Content-Length", str(len(data) - start))
        self.end_headers()
        self.wfile.write(data[start : self.server.break_at])

    def log_message(self, *_):
        pass


@contextmanager
def serve(folder):
    folder.mkdir(exist_ok=True)
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.folder, server.starts, server.break_at = folder, [], None
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
