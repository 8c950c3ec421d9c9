## Answers

reason-not-answered = This step asks a question. Answer it with `k8s-practice answer`.
reason-answer-unreadable = { $remark } Write the answer as `{ $form }`.
reason-answer-incomplete = `{ $answer }` leaves out a part of the question. Give every part in one answer.
reason-wrong-answer = `{ $answer }` is not what the cluster shows. { $remark }
answer-shape = That cannot be read as an answer to this question.
answer-odd-word = All of an answer counts, and `{ $word }` cannot be read as a part of this one.
answer-odd-key = The question has no part `{ $key }`, only { $keys }.
answer-all-counts = An answer is judged as a whole: nothing may be missing, and nothing added.
passed-answer = That is what the cluster shows.
passed-answered = The question has been answered.
