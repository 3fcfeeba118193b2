name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, name: linux-x86_64, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, name: linux-aarch64, target: aarch64-unknown-linux-gnu }
          - { os: macos-15, name: macos-arm64 }
          - { os: macos-15-intel, name: macos-x86_64 }
          - { os: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: "1.95"
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - name: Build the program
        if: runner.os != 'Linux'
        run: cargo install --locked --path crates/balok --root package --target-dir target/program
      # Zig links against glibc 2.17 whatever the runner has, so the program runs wherever the wheel does.
      - name: Build the program for old and new Linux
        if: runner.os == 'Linux'
        run: |
          python -m pip install cargo-zigbuild
          cargo zigbuild --locked --release --package balok --target-dir target/program --target ${{ matrix.target }}.2.17
          install -D target/program/${{ matrix.target }}/release/balok package/bin/balok
          newest=$(objdump -T package/bin/balok | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -1)
          test "$(printf '%s\n' "$newest" GLIBC_2.17 | sort -V | tail -1)" = GLIBC_2.17
      - name: Pack the program
        run: |
          package/bin/balok simulate --games 10
          cp README.md LICENSE-* crates/balok/fonts/OFL.txt package/bin
          mkdir dist
          tar -czf "dist/balok-$GITHUB_REF_NAME-${{ matrix.name }}.tar.gz" -C package/bin .
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist
          rust-toolchain: "1.95"
          manylinux: "2014"
      - name: Try the wheel
        run: |
          python -m pip install dist/*.whl
          python -c "import balok; print(balok.simulate(games=10))"
          balok simulate --games 10
      - uses: PyO3/maturin-action@v1
        if: matrix.name == 'linux-x86_64'
        with:
          command: sdist
          args: --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
