# The bundle, for `dsh plugin add`. The first row has the bare package name, by which dsh finds the panel.
- insert:
    - id: frugal-core
      name: dsh-frugal
    - id: frugal-deferred
      name: dsh-frugal/deferred
    - id: frugal-pocket
      name: dsh-frugal/pocket
    - id: frugal-toolkit
      name: dsh-frugal/toolkit
    - id: frugal-ledger
      name: dsh-frugal/ledger
