# Settings go in dsh-frugal.yml in dsh's home folder, where they cannot conflict with `git pull`. See docs/configuration.md.
- id: frugal-inherit
  name: ./dist/inherit.js
  config:
    from: standard

# A preset may publish a service only inside an isolated group.
- id: frugal
  name: cordis:group
  group: true
  isolate:
    frugal: true
  config:
    - id: frugal-core
      name: ./dist/core.js
    - id: frugal-deferred
      name: ./dist/deferred.js
    - id: frugal-pocket
      name: ./dist/pocket.js
    - id: frugal-toolkit
      name: ./dist/toolkit.js
    - id: frugal-ledger
      name: ./dist/ledger.js
