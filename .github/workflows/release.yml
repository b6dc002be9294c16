name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {
              system: linux-x64,
              runner: ubuntu-24.04,
              command: linux-unpacked/resources/bin/lurelight,
            }
          - {
              system: windows-x64,
              runner: windows-2025,
              command: win-unpacked/resources/bin/lurelight.cmd,
            }
          - {
              system: macos-arm64,
              runner: macos-15,
              command: mac-arm64/Lurelight.app/Contents/Resources/bin/lurelight,
            }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - run: npm ci
      - name: Build the installers
        run: npm run dist
      - name: Scan with the packaged app
        run: |
          "release/${{ matrix.command }}" scan resources/sample/sample.mbox --format jsonl > rows.jsonl
          grep -q '"verdict":"phishing"' rows.jsonl
      - name: Pack the command line
        run: mv "$(npm pack --silent | tail -n 1)" "release/lurelight-cli-${{ matrix.system }}.tgz"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          if-no-files-found: error
          path: |
            release/*.deb
            release/*.AppImage
            release/*.exe
            release/*.dmg
            release/*.tgz

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum lurelight-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes lurelight-* SHA256SUMS
