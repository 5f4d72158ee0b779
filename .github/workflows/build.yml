# Builds, tests and packages gliss on the three desktop systems.
#
# The full tests need lavapipe and POSIX, so they run on Linux. Each other system must then compile
# the test shaders to the bytes that Linux gave.
name: Build

on: [push, pull_request]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/test
      - run: python3 tests/compare/digests.py build/bin/gliss tests/shaders >digests.txt
      - run: cpack --config build/CPackConfig.cmake
      - uses: actions/upload-artifact@v4
        with:
          name: digests
          path: digests.txt
      - uses: actions/upload-artifact@v4
        with:
          name: gliss-linux
          path: build/packages/gliss*

  other:
    needs: linux
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: macos
            runner: macos-15
            command: build/bin/gliss
          - name: windows
            runner: windows-2022
            command: build/bin/Release/gliss.exe
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: digests
      - if: runner.os == 'macOS'
        run: |
          brew install fast_float fmt nlohmann-json utf8cpp
          echo "CMAKE_PREFIX_PATH=$(brew --prefix)" >>"$GITHUB_ENV"
      - if: runner.os == 'Windows'
        run: |
          vcpkg install --triplet x64-windows fast-float fmt nlohmann-json utfcpp
          echo "CMAKE_PREFIX_PATH=$VCPKG_INSTALLATION_ROOT/installed/x64-windows" >>"$GITHUB_ENV"
      - run: cmake -B build && cmake --build build --config Release --parallel 4
      - run: python tests/compare/digests.py ${{ matrix.command }} tests/shaders | diff --strip-trailing-cr digests.txt -
      - run: cpack --config build/CPackConfig.cmake -C Release
      - uses: actions/upload-artifact@v4
        with:
          name: gliss-${{ matrix.name }}
          path: build/packages/gliss*

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/build-web
      - uses: actions/upload-artifact@v4
        with:
          name: gliss-web
          path: |
            build-web/gliss-*.tgz
            build-web/playground/
