version: 1
steps:
  prepare:
    solution:
    - kubectl patch cm settings -p '{"data":{"mode":"tolerant"}}'
    wrong:
    - name: a state that is wrong only between two writes
      code: went-dark
      run:
      - kubectl patch cm settings -p '{"data":{"mode":"open"}}'
