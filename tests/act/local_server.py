"""An HTTP server on loopback, on a thread of its own."""

import asyncio
import threading

from aiohttp import web


class LocalServer:
    def __init__(self, routes):
        self._routes, self.port = routes, 0
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(5)

    def start(self):
        app = web.Application()
        app.add_routes(self._routes)
        self._runner = web.AppRunner(app, shutdown_timeout=0.05)
        self.run(self._runner.setup())
        self.run(web.TCPSite(self._runner, "127.0.0.1", self.port).start())
        self.port = self._runner.addresses[0][1]

    def stop(self):
        if self._runner.server:
            self.run(self._runner.cleanup())

    def close(self):
        self.stop()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
