## 답

reason-not-answered = 이 단계에는 질문이 있습니다. `k8s-practice answer` 명령으로 답하세요.
reason-answer-unreadable = 이 질문의 답으로 해석할 수 없습니다. `{ $form }` 형식으로 입력하세요.
reason-answer-incomplete = 입력한 답(`{ $answer }`)은 정답의 일부일 뿐입니다.
reason-wrong-answer = 입력한 답(`{ $answer }`)은 클러스터에서 확인되는 내용과 다릅니다.
passed-answer = 클러스터에서 확인되는 내용과 일치합니다.
passed-answered = 질문에 답했습니다.
