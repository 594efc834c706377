"""Databases and S3 servers that differ from the usual ones."""

import http.client
import sqlite3
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote, urlsplit

import psycopg
import pytest

from kernelsvm.app import create_app
from kernelsvm.errors import Unavailable
from kernelsvm.jobs.cleanup import sweep
from kernelsvm.serving.services import Services
from kernelsvm.settings import Settings
from tests.servers import LOOPBACK, MinIO, free_ports
from tests.storage.stores import in_s3, put, read


def test_an_old_sqlite_is_named_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(Unavailable, match=r"SQLite 3\.35 or later, and this Python has 3\.34\.1"):
        Services(Settings(store=tmp_path))


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["several hosts", "a socket", "SQL_ASCII"])
def test_what_libpq_connects_to_trains_and_predicts(postgres, start_server, kind):
    url = postgres.new_database("ENCODING 'SQL_ASCII' TEMPLATE template0" if kind == "SQL_ASCII" else "")
    hosts = {
        "several hosts": f"{LOOPBACK}:{free_ports(1)[0]},{LOOPBACK}",
        "a socket": quote(str(postgres.folder), ""),
    }
    url = url.replace(LOOPBACK, hosts.get(kind, LOOPBACK))
    psycopg.connect(url).close()
    server = start_server(database_url=url, workers=1)
    card = server.post("/train", {"X": [{"größe": 0}, {"größe": 1}], "y": ["é", "茶"], "wait": 200}).json()
    assert card["classes"] == ["é", "茶"]
    assert server.post("/predict", {"X": [{"größe": 1}]}).json()["predictions"] == ["茶"]
    assert postgres.password not in server.log


def test_a_database_that_takes_no_writes_shows(tmp_path, database_url):
    app = create_app(Settings(store=tmp_path, database_url=database_url))
    with psycopg.connect(database_url, autocommit=True) as connection:
        connection.execute(f"ALTER DATABASE {connection.info.dbname} SET default_transaction_read_only = on")
    reply = app.test_client().get("/readyz")
    assert (reply.status_code, reply.json["status"], reply.json["checks"]["database"]) == (
        200,
        "degraded",
        "read_only",
    )
    assert 'kernelsvm_dependency_up{dependency="database"} 0.0' in app.test_client().get("/metrics").text


@pytest.fixture
def s3_without_checksums(s3, monkeypatch):
    """A proxy that refuses the headers of boto3's default checksums, as some providers do."""

    class Refusing(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def forward(self):
            body, status, headers, content = (
                self.rfile.read(int(self.headers["Content-Length"] or 0)),
                501,
                {},
                b"",
            )
            if not any("checksum" in name.lower() for name in self.headers):
                with closing(
                    http.client.HTTPConnection(urlsplit(s3.env["AWS_ENDPOINT_URL"]).netloc)
                ) as behind:
                    behind.request(self.command, self.path, body, dict(self.headers))
                    reply = behind.getresponse()
                    status, headers, content = (
                        reply.status,
                        {"ETag": reply.getheader("ETag", "")},
                        reply.read(),
                    )
            self.send_response_only(status)
            for name, value in (headers | {"Content-Length": len(content)}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

        do_GET = do_PUT = do_POST = do_DELETE = forward

    with ThreadingHTTPServer((LOOPBACK, 0), Refusing) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        monkeypatch.setenv("AWS_ENDPOINT_URL_S3", f"http://{LOOPBACK}:{proxy.server_port}")
        yield s3
        proxy.shutdown()


@pytest.mark.parametrize("n_bytes", [3, 20 * 2**20])
def test_an_s3_server_that_refuses_checksum_headers_takes_files(s3_without_checksums, tmp_path, n_bytes):
    blobs = in_s3(s3_without_checksums.new_store(), tmp_path)
    put(blobs, "a/b", bytes(n_bytes))
    assert read(blobs, "a/b") == bytes(n_bytes)


@pytest.mark.slow
def test_an_abandoned_upload_is_swept_on_minio(tmp_path, database_url, monkeypatch):
    with MinIO() as minio:
        for name, value in minio.env.items():
            monkeypatch.setenv(name, value)
        store = minio.new_store()
        services = Services(Settings(store=store, database_url=database_url, download_folder=tmp_path))
        services.registry.loose_files.note("artifacts/cut-off", "a job that is gone")
        place = {"Bucket": minio.bucket, "Key": f"{store.rpartition('/')[2]}/artifacts/cut-off"}
        upload = minio.client.create_multipart_upload(**place)["UploadId"]
        minio.client.upload_part(**place, UploadId=upload, PartNumber=1, Body=b"abc")
        assert list(services.blobs.list("artifacts/")) == []
        sweep(services, grace_seconds=0)
        with pytest.raises(minio.client.exceptions.NoSuchUpload):
            minio.client.list_parts(**place, UploadId=upload)
