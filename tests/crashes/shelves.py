"""A collection with one writer, which knows at every moment what each of its items may be."""

import time

NAMES = ("vectors", "records")
_N_IDS = 60


class Shelf:
    """An item's row spells the number of the change that wrote it."""

    def __init__(self, name, expect):
        self.name, self.n_changes, self._expect = name, 0, expect
        self._path, self._number = f"/collections/{name}", 0
        self._states = None  # Those that it may be in, each from id to number. None until it is made.

    def _row(self, key, number):
        return [key, number, 1] if self.name == "vectors" else {"name": f"item {key}", "number": number}

    def change(self, insist, chance):
        time.sleep(0.02)
        self._number += 1
        ids = chance.sample(range(_N_IDS), chance.choice([1, 1, 3, 20]))
        if self._states is None or chance.random() < 0.02:
            return self._replace(insist, ids)
        [before] = self._states
        if chance.random() < 0.75:
            after, path, body = before | dict.fromkeys(ids, self._number), "items", self._rows(ids)
        else:
            after, path, body = {key: before[key] for key in before.keys() - ids}, "delete", {"ids": ids}
        self._states = [before, after]
        # It is safe to repeat, and the service is audited between the tries.
        reply = insist("change", "POST", f"{self._path}/{path}", json=body)
        assert reply.ok, reply.text
        self._states = [after]
        self.n_changes += 1
        self._expect(
            reply.json()["n_items"] == len(after), f"{self.name} counts wrongly after change {self._number}"
        )
        if path == "items":
            asked = {"collection": self.name, "X": [self._row(ids[0], self._number)], "min_similarity": 1}
            found = insist("other", "POST", "/kernel/similarity", json=asked)
            if "stale_reference" not in found.text:
                own = [each["id"] for each in found.json()["neighbors"][0]]
                self._expect(own == ids[:1], f"{self.name} does not find change {self._number}")
        return None

    def _rows(self, ids):
        return {"X": [self._row(key, self._number) for key in ids], "ids": ids}

    def _replace(self, insist, ids):
        """Each try is a job. An earlier one that ends after the last must not undo the changes since."""
        body = self._rows(ids) | ({"kernel": "rbf"} if self.name == "vectors" else {}) | {"wait": 0}
        after = dict.fromkeys(ids, self._number)
        self._states = self._states and [*self._states, after]
        job = {"state": "failed"}
        while job["state"] != "succeeded":
            if job["state"] == "failed":
                job = {"state": "failed"} | insist("change", "PUT", self._path, json=body).json()
            else:
                time.sleep(0.05)
                job = insist("other", "GET", f"/jobs/{job['job_id']}").json()
        self._states = [after]
        self.n_changes += 1

    def audit(self, api):
        if states := self._states:
            reply = api.get(f"{self._path}/items?limit=1000")
            if self._expect(reply.ok, f"{self.name} does not open: {reply.json().get('code')}"):
                found = [(each["id"], each["row"]) for each in reply.json()["items"]]
                possible = [sorted((key, self._row(key, at)) for key, at in each.items()) for each in states]
                self._expect(sorted(found) in possible, f"{self.name} has lost a change, or has half of one")
