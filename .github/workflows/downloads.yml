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
    container: ${{ matrix.container }}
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
            os: ubuntu-latest
            # The build runs on no glibc older than the one it was made with, which here is 2.35.
            container: ubuntu:22.04
            # The runner's own Pythons need a newer glibc. An empty folder makes setup-python fetch one.
            python-folder: /opt/pythons
            pack: tar -czf download/couch-match-linux.tar.gz -C dist couch-match
    defaults:
      run:
        shell: bash
    steps:
      - name: Add what Python and PyInstaller need to the container
        if: matrix.container
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends binutils ca-certificates libexpat1 libsqlite3-0
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
        env:
          AGENT_TOOLSDIRECTORY: ${{ matrix.python-folder }}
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
      - uses: actions/upload-artifact@v7
        with:
          name: couch-match-${{ matrix.name }}
          path: download/
          if-no-files-found: error

  # An artifact needs a login and expires, so a tag's downloads go on the page of releases.
  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: The tag must name the game's version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import game; print(game.__version__)')"
      - uses: actions/download-artifact@v7
        with:
          path: download
          merge-multiple: true
      - name: Checksums
        working-directory: download
        run: sha256sum couch-match.exe couch-match-macos.zip couch-match-linux.tar.gz >SHA256SUMS.txt
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          MANUAL: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}
        run: >
          gh release create "$GITHUB_REF_NAME" download/* --verify-tag
          --title "Couch Match ${GITHUB_REF_NAME#v}"
          --notes "[Which file to take, and how to start it]($MANUAL/docs/download.md) ·
          [For parents]($MANUAL/docs/parents.md) · [If you have an older copy]($MANUAL/CHANGELOG.md)"
