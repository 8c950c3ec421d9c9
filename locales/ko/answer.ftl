## 답

reason-not-answered = 이 단계에는 질문이 있습니다. `k8s-practice answer` 명령으로 답하세요.
reason-answer-unreadable = { $remark } `{ $form }` 형식으로 입력하세요.
reason-answer-incomplete = 입력한 답(`{ $answer }`)에는 질문의 일부 항목이 빠져 있습니다. 모든 항목을 한 번에 답하세요.
reason-wrong-answer = 입력한 답(`{ $answer }`)은 클러스터에서 확인되는 내용과 다릅니다. { $remark }
answer-shape = 이 질문의 답으로 해석할 수 없습니다.
answer-odd-word = 답은 모든 단어를 보고 판정하는데, `{ $word }` 부분을 해석할 수 없습니다.
answer-odd-key = 이 질문에는 `{ $key }` 항목이 없습니다. 항목은 { $keys }입니다.
answer-all-counts = 답은 전체로 판정하므로 빠진 것도, 덧붙인 것도 없어야 합니다.
passed-answer = 클러스터에서 확인되는 내용과 일치합니다.
passed-answered = 질문에 답했습니다.
