"""Blobs in an S3 bucket. The endpoint and the credentials come from the usual AWS_* variables and files."""

import errno
import logging
import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from io import BufferedRandom, BufferedReader
from typing import Any

import boto3
from boto3.s3.transfer import TransferConfig
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from urllib3.exceptions import HTTPError

from kernelsvm.storage.blobs.base import PARTIAL, store_unavailable
from kernelsvm.storage.blobs.download_cache import LocalCopies

log = logging.getLogger(__name__)
_PATIENT = Config(
    connect_timeout=3,
    read_timeout=15,
    retries={"mode": "standard", "total_max_attempts": 3},
    # Many servers other than Amazon's refuse boto3's own checksums. Every file has our SHA-256 anyway.
    request_checksum_calculation="when_required",
    response_checksum_validation="when_required",
)
_HASTY = Config(connect_timeout=2, read_timeout=2, retries={"mode": "standard", "total_max_attempts": 1})
# Files from 8 MiB go in parts. Few at a time, since they count towards a fit's memory.
_UPLOADS = TransferConfig(max_concurrency=4, preferred_transfer_client="classic")


class S3Store:
    def __init__(self, url: str, copies: LocalCopies) -> None:
        self._url = url
        self._bucket, _, folder = url.removeprefix("s3://").partition("/")
        self._prefix = f"{folder}/" if folder else ""
        self._copies = copies
        self._clients: dict[tuple[int, Config], Any] = {}
        self._making_client = threading.Lock()

    @contextmanager
    def create(self, key: str) -> Iterator[BufferedRandom]:
        with self._copies.scratch() as file:
            yield file
            file.seek(0)
            with self._client("could not be written") as client:
                client.upload_fileobj(file, self._bucket, self._prefix + key, Config=_UPLOADS)

    def open(self, key: str) -> BufferedReader:
        def download(file: BufferedRandom) -> None:
            with self._client("could not be read") as client:
                try:
                    reply = client.get_object(Bucket=self._bucket, Key=self._prefix + key)
                except client.exceptions.NoSuchKey:
                    raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), key) from None
                with closing(reply["Body"]) as body:
                    shutil.copyfileobj(body, file, 2**20)

        return self._copies.open(f"{self._url}/{key}", download)

    def forget(self, key: str) -> bool:
        self._copies.drop(f"{self._url}/{key}")
        return True

    def delete(self, key: str) -> None:
        self.forget(key)
        with self._client("could not delete a file") as client:
            if not key.endswith(PARTIAL):
                client.delete_object(Bucket=self._bucket, Key=self._prefix + key)
                return
            name = self._prefix + key.removesuffix(PARTIAL)
            for upload in self._pages(client, "list_multipart_uploads", "Uploads", name):
                if upload["Key"] == name:
                    with suppress(client.exceptions.NoSuchUpload):
                        client.abort_multipart_upload(
                            Bucket=self._bucket, Key=name, UploadId=upload["UploadId"]
                        )

    def list(self, prefix: str) -> Iterator[str]:
        with self._client("could not be listed") as client:
            for entry in self._pages(client, "list_objects_v2", "Contents", self._prefix + prefix):
                yield entry["Key"].removeprefix(self._prefix)
            # The parts of an upload whose writer was killed are kept, and charged for, until it is aborted.
            for upload in self._pages(client, "list_multipart_uploads", "Uploads", self._prefix + prefix):
                yield upload["Key"].removeprefix(self._prefix) + PARTIAL

    def check(self) -> None:
        with self._client("cannot be reached", _HASTY) as client:
            client.list_objects_v2(Bucket=self._bucket, Prefix=self._prefix, MaxKeys=1)
        self._copies.check()

    def _pages(self, client: Any, operation: str, field: str, prefix: str) -> Iterator[dict[str, Any]]:
        for page in client.get_paginator(operation).paginate(Bucket=self._bucket, Prefix=prefix):
            yield from page.get(field, ())

    @contextmanager
    def _client(self, fault: str, config: Config = _PATIENT) -> Iterator[Any]:
        """This process's client, whose failures become `store_unavailable`. Sockets must not cross a fork."""
        whose = (os.getpid(), config)
        try:
            with self._making_client:
                if whose not in self._clients:
                    try:
                        self._clients[whose] = boto3.Session().client("s3", config=config)
                    except ValueError as error:
                        raise store_unavailable(f"{fault} (AWS_ENDPOINT_URL is not a URL)") from error
            yield self._clients[whose]
        except (BotoCoreError, ClientError, HTTPError) as error:
            # The library's text names hosts, which are for the operator and not for the caller.
            log.warning("The store %s %s: %s", self._url, fault, error)
            cause = (
                error.response["Error"]["Code"] if isinstance(error, ClientError) else type(error).__name__
            )
            raise store_unavailable(f"{fault} (S3: {cause})") from error
