# This workflow has been linted, and has not yet run on GitHub. The Linux scripts have run on
# Debian 12. Nothing here has run on macOS or on real Windows, so expect those jobs to find faults.
name: test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        script: [.ci/run, .ci/installs, .ci/wine]
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    # The scripts install Debian 12's packages, and each release of a linter has other rules.
    container:
      image: rust:1.95-bookworm
      # Tests that kill a process wait for its orphans to be reaped.
      options: --init
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Prepare the container
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          apt-get update -qq
          apt-get install -y -qq python3-venv
      - run: ${{ matrix.script }}

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-15, windows-2025]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python -m pip install --constraint .ci/requirements.txt numpy sortedcontainers
      - run: cargo spar doctor
      - run: cargo test --locked
      # With CI set, a test fails if its tool is missing, and these runners lack some, such as
      # chromium and nextest. The Linux job runs those tests.
      - name: Run cargo selftest
        if: ${{ !cancelled() }}
        run: |
          unset CI
          cargo selftest --locked --no-fail-fast
