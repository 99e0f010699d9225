# A tag such as v0.2.0 tests and builds steersheet for each system and attaches
# the archives to a release.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    strategy:
      matrix:
        include:
          # The binary needs a glibc at least as new as the one it is built with. This has 2.28.
          - system: linux-x86_64
            runner: ubuntu-latest
            container: quay.io/pypa/manylinux_2_28_x86_64
            target: x86_64-unknown-linux-gnu
          - system: macos-arm64
            runner: macos-latest
            target: aarch64-apple-darwin
          - system: macos-x86_64
            runner: macos-15-intel
            target: x86_64-apple-darwin
          - system: windows-x86_64
            runner: windows-latest
            target: x86_64-pc-windows-msvc
            suffix: .exe
            # So that nobody has to install the Visual C++ runtime.
            rustflags: -C target-feature=+crt-static
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: target/${{ matrix.target }}/release/steersheet${{ matrix.suffix }}
      PACKAGE: steersheet-${{ github.ref_name }}-${{ matrix.system }}
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install rustup
        if: matrix.container
        run: |
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET"
          cargo +stable build --release --locked --target "$TARGET"
      - name: Try the binary
        run: |
          if [ "$("$PROGRAM" --version)" != "steersheet ${GITHUB_REF_NAME#v}" ]; then
            echo "::error::The tag $GITHUB_REF_NAME is not the version in Cargo.toml."
            exit 1
          fi
          "$PROGRAM" solve exercise13 -o target/solution.pdf
          "$PROGRAM" grade exercise13 exercises/sample-class
      - name: Pack
        run: |
          mkdir "$PACKAGE" archives
          cp -R "$PROGRAM" README.md LICENSE docs exercises "$PACKAGE"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "archives/$PACKAGE.zip" "$PACKAGE"
          else
            tar -czf "archives/$PACKAGE.tar.gz" "$PACKAGE"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: archives
          if-no-files-found: error

  publish:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum steersheet-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes steersheet-* SHA256SUMS
