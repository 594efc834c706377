"""Our application on one of gunicorn's own workers: `python stock_worker.py PORT STORE CLASS THREADS`."""

import gc
import sys
from pathlib import Path

from kernelsvm.threads import cpu_count, limit_blas_threads

limit_blas_threads()

from gunicorn.app.base import BaseApplication  # noqa: E402 (NumPy must load after the limit)

from kernelsvm.app import create_app  # noqa: E402
from kernelsvm.server.serve import warm_up_requests  # noqa: E402
from kernelsvm.settings import Settings  # noqa: E402


class Stock(BaseApplication):
    def load_config(self) -> None:
        port, _, kind, threads = sys.argv[1:]
        options = {"bind": f"127.0.0.1:{port}", "worker_class": kind, "threads": int(threads)}
        options |= {"workers": cpu_count(), "preload_app": True, "control_socket_disable": True}
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> object:
        app = create_app(Settings(store=Path(sys.argv[2])))
        warm_up_requests()
        gc.freeze()
        return app


if __name__ == "__main__":
    Stock().run()
