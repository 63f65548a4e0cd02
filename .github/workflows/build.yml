name: build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    name: ${{ matrix.os }}, Java ${{ matrix.java }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
        java: [17, 25]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven

      - name: Test and package, with the window tests
        if: runner.os == 'Linux'
        run: bash .ci/run -Papp
      - name: Test and package
        if: runner.os != 'Linux'
        run: mvn --batch-mode --no-transfer-progress -Papp verify

      # An artifact keeps neither links nor the right to run a file.
      - name: Archive the application
        run: tar -czf game/target/emberfen-app.tar.gz -C game/target/app .
      - uses: actions/upload-artifact@v4
        with:
          name: emberfen-${{ runner.os }}-${{ runner.arch }}-java${{ matrix.java }}
          path: |
            game/target/emberfen.zip
            game/target/emberfen-app.tar.gz
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: reports-${{ matrix.os }}-java${{ matrix.java }}
          path: "*/target/surefire-reports"
