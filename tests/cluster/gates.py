"""Workers whose fits of the kernel `gated` stop at a gate, so that a test can act in mid-fit."""

import os
import signal
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.cluster.conftest import Cluster
from tests.harness import is_running, wait_until

XOR = {"X": [[0, 0], [0, 1], [1, 0], [1, 1]], "y": [0, 1, 1, 0]}


def plugin_env(folder):
    """The variables that install the kernel `gated`."""
    info = folder / "gated-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: gated\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[kernelsvm.kernels]\ngated = gated_kernel:Gated\n")
    (folder / "gated_kernel.py").write_text(Path(__file__).with_name("gated_kernel.py").read_text())
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))}


class Gate:
    """One worker and its gate. It has a temporary folder of its own, as it would on a host of its own."""

    def __init__(self, cluster, parent_folder):
        self._folder = Path(tempfile.mkdtemp(dir=parent_folder))
        self.worker = cluster.worker(GATE=self._folder, TMPDIR=self._folder)

    def close(self):
        (self._folder / "closed").touch()

    def open(self):
        (self._folder / "closed").unlink(missing_ok=True)

    def waiting(self):
        """The live processes that have been stopped here."""
        return [pid for path in self._folder.glob("*.waiting") if is_running(pid := int(path.stem))]

    def send(self, number):
        self.worker.process.send_signal(number)

    def kill(self):
        self.send(signal.SIGKILL)
        self.worker.process.wait()


class Site:
    """APIs and two gated workers, for many tests to share."""

    def __init__(self, cluster, folder, n_apis):
        self.cluster, self._folder, self.gates = cluster, folder, []
        self.apis = cluster.start(n_apis, 0)
        self.api = self.apis[0]

    def staff(self, n_workers=2):
        """Make up for the workers that are gone, and close every gate."""
        self.gates = [gate for gate in self.gates if gate.worker.process.poll() is None]
        self.gates += [Gate(self.cluster, self._folder) for _ in range(n_workers - len(self.gates))]
        for gate in self.gates:
            gate.close()

    def release(self):
        for gate in self.gates:
            gate.send(signal.SIGCONT)
            gate.open()

    def submit(self, model, **options):
        reply = self.api.post("/train", {"model": model, "kernel": "gated", "wait": 0} | XOR | options)
        assert reply.status_code == 202, reply.text
        return reply.json()["job_id"]

    def owner_and_other(self):
        """Once one job has reached a gate."""
        owner = wait_until(lambda: next((gate for gate in self.gates if gate.waiting()), None))
        return owner, next((gate for gate in self.gates if gate is not owner), None)

    def versions(self, model):
        return [each["version"] for each in self.api.get(f"/models/{model}/versions").json()["items"]]


@contextmanager
def running_site(folder, database_url, n_apis, store=None, **settings):
    env = {"concurrent_fits": 1, "workers": 1} | plugin_env(folder) | settings
    # A worker makes a socket in its temporary folder, and pytest's folders have too long a path for one.
    with (
        tempfile.TemporaryDirectory() as hosts,
        Cluster(store or folder / "store", database_url, **env) as cluster,
    ):
        yield Site(cluster, hosts, n_apis)
