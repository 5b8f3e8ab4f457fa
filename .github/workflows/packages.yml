name: Packages

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-24.04
    container: debian:12 # Ubuntu's Chromium is a snap, which cannot read the tests' folders
    steps:
      - uses: actions/checkout@v4
      - run: ./verify

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest system, because the .deb asks for the libraries of the one that built it.
          - { name: linux, runner: ubuntu-22.04, launcher: lobesmith/bin/lobesmith }
          - { name: windows, runner: windows-2022, launcher: Lobesmith/app/bin/lobesmith.cmd }
          - { name: macos-intel, runner: macos-15-intel, launcher: Lobesmith.app/Contents/MacOS/Lobesmith }
          - { name: macos-apple-silicon, runner: macos-15, launcher: Lobesmith.app/Contents/MacOS/Lobesmith }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
          cache: maven
      - run: installer/package
      - name: Export a sample with the packaged application
        run: |
          "installer/target/packages/${{ matrix.launcher }}" export \
            sample-materials/src/main/resources/org/lobesmith/samples/starter-library.lobesmith -o installer/target/atlas
      - uses: actions/upload-artifact@v4
        with:
          name: lobesmith-${{ matrix.name }}
          if-no-files-found: error
          path: |
            installer/target/packages/*.deb
            installer/target/packages/*.tar.gz
            installer/target/packages/*.msi
            installer/target/packages/*.dmg
