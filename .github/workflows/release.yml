# Builds the binaries of a version tag, and publishes them as its release.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # A binary needs the glibc that it was built with, so Linux builds in an old system.
          - {runner: ubuntu-24.04, container: "almalinux:8", glibc: "2.28"}
          - {runner: ubuntu-24.04-arm, container: "almalinux:8", glibc: "2.28"}
          - {runner: macos-15}
          - {runner: macos-15-intel}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      - name: Install the compilers
        if: matrix.container
        run: |
          dnf install --assumeyes gcc gzip tar
          curl --fail --silent --show-error --location https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Build
        env:
          # What `grade --init` writes into a learner's workflow.
          K8S_PRACTICE_ACTION: ${{ github.repository }}@${{ github.ref_name }}
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          cargo +stable build --release --locked
      - name: Check that the tag is the binary's version
        run: test "$(target/release/k8s-practice --version)" = "k8s-practice ${GITHUB_REF_NAME#v}"
      - name: Pack
        env:
          OLDEST_GLIBC: ${{ matrix.glibc }}
        run: scripts/pack target/release/k8s-practice dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
