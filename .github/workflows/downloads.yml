name: Downloads

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: windows
            os: windows-latest
            pack: cp dist/couch-match.exe download/
          - name: macos
            os: macos-latest
            # An artifact loses links and the permission to run, so these two go in archives.
            pack: ditto -c -k --keepParent "dist/Couch Match.app" download/couch-match-macos.zip
          - name: linux
            # The oldest on offer: the build runs on no glibc older than the one it was made with.
            os: ubuntu-22.04
            pack: tar -czf download/couch-match-linux.tar.gz -C dist couch-match
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install
        run: python -m pip install -c constraints.txt -e ".[executable]"
      - name: Build
        run: pyinstaller --noconfirm build.spec
      - name: Play both games with the build
        run: python -m tools.smoke_executable
      - name: Pack
        run: |
          mkdir download
          ${{ matrix.pack }}
      - uses: actions/upload-artifact@v4
        with:
          name: couch-match-${{ matrix.name }}
          path: download/
          if-no-files-found: error
