# A sample to copy. In your repository, replace "./" with the place of your
# copy of skilllint: OWNER/skilllint@REF.
name: Skills

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  security-events: write

jobs:
  skilllint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        with:
          paths: skills
          target: all
