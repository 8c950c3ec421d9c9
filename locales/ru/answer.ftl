## Ответы

reason-not-answered = На этом шаге нужно ответить на вопрос. Для этого есть команда `k8s-practice answer`.
reason-answer-unreadable = { $remark } Запишите ответ в виде `{ $form }`.
reason-answer-incomplete = В ответе `{ $answer }` пропущена часть вопроса. Ответьте сразу на все части.
reason-wrong-answer = Ответ `{ $answer }` не совпадает с тем, что показывает кластер. { $remark }
answer-shape = Не удалось разобрать это как ответ на вопрос.
answer-odd-word = В ответе учитывается каждое слово, а `{ $word }` разобрать не удалось.
answer-odd-key = В вопросе нет части `{ $key }`, есть только { $keys }.
answer-all-counts = Ответ оценивается целиком: в нём не должно быть ни пропусков, ни лишнего.
passed-answer = Именно это и показывает кластер.
passed-answered = Ответ на вопрос получен.
