## Ответы

reason-not-answered = На этом шаге нужно ответить на вопрос. Для этого есть команда `k8s-practice answer`.
reason-answer-unreadable = Не удалось разобрать это как ответ на вопрос. Запишите его в виде `{ $form }`.
reason-answer-incomplete = `{ $answer }` — только часть ответа.
reason-wrong-answer = Ответ `{ $answer }` не совпадает с тем, что показывает кластер.
passed-answer = Именно это и показывает кластер.
passed-answered = Ответ на вопрос получен.
