# --staged asks git for the change, so a deleted file still lints its skill and
# rules see every neighbour. always_run covers a commit that only deletes, and
# "types: []" lets symbolic links through.
- id: skilllint
  name: skilllint
  description: Lint the agent skills and rule files that a commit touches.
  language: golang
  entry: skilllint --staged
  types: []
  always_run: true
  require_serial: true
- id: skilllint-fix
  name: skilllint --fix
  description: Apply safe fixes to the agent skills that a commit touches, and lint them.
  language: golang
  entry: skilllint --staged --fix
  types: []
  always_run: true
  require_serial: true
