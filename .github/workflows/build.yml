name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: linux, runner: ubuntu-24.04}
          - {system: windows, runner: windows-latest}
          - {system: macos, runner: macos-latest}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -Fx "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml

      - uses: actions/setup-go@v7
        with:
          go-version: '1.27'
          cache-dependency-path: |
            go.sum
            scripts/tools/*.sum

      - name: Test
        run: scripts/test

      # A failed test still leaves a package to try by hand.
      - name: Package
        id: package
        if: ${{ !cancelled() }}
        run: scripts/package ${{ matrix.system }}
        env:
          GOFLAGS: -trimpath

      - name: Run the Linux package
        if: matrix.system == 'linux'
        run: |
          sudo apt-get install -y --no-install-recommends ./dist/*.deb
          spinoff --version | grep Spinoff

      - name: Run the Windows package
        if: matrix.system == 'windows'
        run: |
          cp dist/*.exe "$RUNNER_TEMP/spinoff.exe"
          "$RUNNER_TEMP/spinoff.exe" --version | grep Spinoff

      - name: Run the macOS package
        if: matrix.system == 'macos'
        run: |
          ditto -x -k dist/*.zip "$RUNNER_TEMP"
          cd "$RUNNER_TEMP"
          plutil -lint Spinoff.app/Contents/Info.plist
          codesign --verify --strict Spinoff.app
          lipo Spinoff.app/Contents/MacOS/spinoff -verify_arch x86_64 arm64
          Spinoff.app/Contents/MacOS/spinoff --version | grep Spinoff

      - name: Check that the work tree is clean
        run: git status --porcelain | diff /dev/null -

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.package.outcome == 'success' }}
        with:
          name: spinoff-${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: spinoff-*
          merge-multiple: true
          path: dist

      - name: Publish the release
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- spinoff* > SHA256SUMS
          docs=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/docs
          gh release create "$GITHUB_REF_NAME" spinoff* SHA256SUMS --verify-tag \
            --title "Spinoff ${GITHUB_REF_NAME#v}" \
            --notes "[Changes]($docs/changelog.md) · [Installing]($docs/packaging.md#installing)"
