version: 1
exclude: [fixtures, testdata]
