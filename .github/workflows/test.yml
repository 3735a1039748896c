name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  xtask:
    name: cargo xtask ${{ matrix.command }}
    runs-on: ubuntu-latest
    # The minimum Rust version, on the Debian release that has QEMU 10. xtask installs the rest.
    container: rust:1.95-trixie
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        command: [test, check, package-test]
    steps:
      - uses: actions/checkout@v4
      - run: cargo xtask ${{ matrix.command }}
