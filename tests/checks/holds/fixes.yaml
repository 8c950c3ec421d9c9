version: 1
steps:
  count:
    solution: []
    answer: pods=1 colour=blue
    wrong:
    - {name: another colour, code: wrong-answer, answer: pods=1 colour=red}
  double:
    solution: [&double kubectl scale deploy web --replicas 2]
    wrong:
    - {name: tripled, code: not-doubled, run: [kubectl scale deploy web --replicas 3]}
    - {name: the object deleted, code: object-missing, run: [kubectl delete deploy web]}
    - {name: an empty list, code: empty-note, run: [*double, kubectl delete cm a b]}
    - {name: a missing key in the second item, code: empty-note, run: [*double, "kubectl patch cm b -p '{\"data\":null}'"]}
