name: Tests and bundle

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install ".[test]"
      - run: python -m pytest -n auto
      - run: python .ci/bundle
      - name: Run the bundle
        shell: bash
        run: |
          python -m zipfile -e dist/narrador-*.zip "$RUNNER_TEMP/unzipped"
          cd "$RUNNER_TEMP/unzipped/narrador"
          chmod +x narrador*
          ./narrador attack Paulo Jorge Mateus --against Rui Caio -t aurora -o cometa
          ./narrador simulate aurora cometa --matches 200 --jobs 2
      - uses: actions/upload-artifact@v4
        with:
          name: narrador-${{ matrix.os }}
          path: dist/*.zip
