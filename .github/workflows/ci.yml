name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages. On Ubuntu, Chromium comes only as a snap.
    container:
      image: python:3.11-bookworm
      options: --init # Reaps the processes that tests kill.
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # The checkout belongs to the runner's user, and git would not clone from it for `make check-install`.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
