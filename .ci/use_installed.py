"""Uses an installation that has no extras. check_install.py runs this in it, from a temporary folder."""

import ast
import datetime
import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import urlopen

import pyarrow
import pyarrow.parquet

import kernelsvm

PACKAGE = Path(kernelsvm.__file__).parent
COMMAND = Path(sys.executable).with_name("kernelsvm")
FROM_EXTRAS = {"boto3", "botocore", "onnx"}
XOR = {"model": "xor", "X": [[0, 0], [0, 1], [1, 0], [1, 1]], "y": [0, 1, 1, 0], "C": 10}
os.environ["no_proxy"] = "*"


def check(claim, holds, found=""):
    if not holds:
        sys.exit(f"FAILED: {claim}\n{found}")
    print(f"ok: {claim}", flush=True)


def imported():
    """The packages that any module imports, at its top or within a function."""
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


@contextmanager
def serving():
    log = Path("log")
    with log.open("w") as out:
        process = subprocess.Popen([COMMAND, "serve", "--port", "0"], stdout=out, stderr=out)
    try:
        deadline = time.monotonic() + 900
        # The training worker first compiles the solver.
        while "Training worker ready" not in (text := log.read_text()) or "Listening at" not in text:
            if process.poll() is not None or time.monotonic() > deadline:
                sys.exit("FAILED: the service did not start")
            time.sleep(0.2)
        yield re.search(r"Listening at: (http://[\d.:]+)", text)[1]
    except BaseException:
        print(log.read_text(), file=sys.stderr)
        raise
    finally:
        process.terminate()
        process.wait(120)
    clean = process.returncode == 0 and '"ERROR"' not in log.read_text()
    check("it stops cleanly, and has logged no error", clean, log.read_text())


def fetch(url, data=None):
    with urlopen(url, data, timeout=900) as reply:
        return reply.read()


def post(url, body):
    return json.loads(fetch(url, body if isinstance(body, bytes) else json.dumps(body).encode()))


def assets(url):
    """Fetches a page, what it links, and what its modules import in turn."""
    seen = [url]
    for address in seen:
        text = fetch(address).decode(errors="replace")
        pattern = r'(?:src|href)="([^"#]+)"' if address == url else r'from "(\.\.?/[^"]+)"'
        linked = dict.fromkeys(urljoin(address, link) for link in re.findall(pattern, text))
        seen += [link for link in linked if link.startswith(urljoin(url, "/")) and link not in seen]
    return {address.rpartition("/")[2] for address in seen[1:]}


def check_models(url):
    post(f"{url}/train?wait=600", XOR)
    answer = post(f"{url}/predict", {"model": "xor", "X": XOR["X"]})
    check("it trains and predicts", answer["predictions"] == XOR["y"], answer)
    # PyArrow and scikit-learn turn to pandas for some things, if it is there.
    days = [datetime.datetime(2020, month, 1) for month in (1, 2, 7, 8)]
    table = {"day": days, "size": [1.0, None, 8.0, 9.0], "colour": list("rrgg"), "kind": list("aabb")}
    pyarrow.parquet.write_table(pyarrow.table(table), "table.parquet")
    rows = Path("table.parquet").read_bytes()
    post(f"{url}/train?wait=600&model=table&target=kind&cv=2", rows)
    answer = post(f"{url}/predict?model=table", rows)
    check("it learns from a Parquet table", answer["predictions"] == table["kind"], answer)
    check("it draws", fetch(f"{url}/models/xor/plot").startswith(b"\x89PNG"))


def check_pages(url):
    found = assets(f"{url}/docs")
    check("/docs has its assets", {"swagger-ui-bundle.js", "swagger-ui.css"} <= found, found)
    train = json.loads(fetch(f"{url}/openapi.json"))["paths"]["/train"]["post"]
    check("its document has examples", "example" in train["responses"]["201"]["content"]["application/json"])
    for page, path in (("playground", "/"), ("console", "/console")):
        folders = (PACKAGE / "api/web/static" / name for name in (page, "shared"))
        files = {file.name for folder in folders for file in folder.iterdir()} - {"index.html"}
        missing = files - assets(url + path)
        check(f"the {page} has its assets", "main.js" in files and not missing, missing)


def check_missing_extras(url):
    # A store in S3 needs a database too. This one's socket would be in our own folder.
    env = os.environ | {"KERNELSVM_DATABASE_URL": f"postgresql:///absent?host={Path.cwd()}"}
    command = [COMMAND, "serve", "--port", "0", "--store", "s3://absent"]
    ended = subprocess.run(command, env=env, capture_output=True, text=True, timeout=900)
    said = ended.stderr
    check("S3 asks for its extra", ended.returncode and "[s3]" in said and "Traceback" not in said, said)
    try:
        said = fetch(f"{url}/models/xor/export?format=onnx")
    except HTTPError as refusal:
        said = refusal.read()
    check("ONNX asks for its extra", b"onnx_not_installed" in said and b"extra" in said, said)


if __name__ == "__main__":
    check("the package is the installed one", PACKAGE.is_relative_to(sys.prefix), PACKAGE)
    absent = {name for name in set(imported()) if find_spec(name) is None}
    check("only the extras' packages are imported and absent", absent == FROM_EXTRAS, absent)
    with serving() as address:
        check_models(address)
        check_pages(address)
        check_missing_extras(address)
