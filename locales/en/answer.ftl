## Answers

reason-not-answered = This step asks a question. Answer it with `k8s-practice answer`.
reason-answer-unreadable = That cannot be read as an answer to this question. Write it as `{ $form }`.
reason-answer-incomplete = `{ $answer }` is only a part of the answer.
reason-wrong-answer = `{ $answer }` is not what the cluster shows.
passed-answer = That is what the cluster shows.
passed-answered = The question has been answered.
