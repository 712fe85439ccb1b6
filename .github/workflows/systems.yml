# Runs the README's test command on real Linux, macOS and Windows, and builds each one's wheel.
# docs/systems.md says what has been run where.
name: Systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup update --no-self-update stable
      - name: Judge the shipped solution
        run: cargo test --locked
      - name: Run the project's own tests
        run: cargo test --locked --workspace --no-fail-fast

  wheel:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup update --no-self-update stable
      - name: Build the wheel
        working-directory: judge/wheel
        run: |
          python -m pip install maturin==1.16.0
          maturin build --release
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.system }}
          path: target/wheels/*.whl
          if-no-files-found: error
      - name: Install it, and judge a model answer
        run: |
          python -m pip install --no-index target/wheels/*.whl
          cd "$RUNNER_TEMP"
          ladder approaches substitution --language python >right.py
          ladder judge right.py
