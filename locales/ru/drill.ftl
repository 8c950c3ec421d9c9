## Команды в подах, учения и задания, которым нужны настоящие узлы.

error-needs-real-nodes = Заданию { $task } нужны настоящие узлы, а в этом кластере они имитируются. Если есть Docker или Podman, выполните `k8s-practice cluster down`, а затем `k8s-practice start { $task } --cluster kind`.
reason-needs-real-nodes = Эта проверка выполняет команду в поде, а имитируемые узлы этого не умеют. Подойдёт кластер kind: укажите `--cluster kind`.
reason-command-not-run = Не удалось выполнить команду в поде { $pod }: { $detail }
reason-drill-spoiled = Учения не удалось оценить: { $detail }. Чтобы повторить, выполните `k8s-practice verify`.
unchecked-exec = Команда выполняется в подах, только когда пройдены остальные проверки.
unchecked-drill = Когда пройдут остальные проверки: { $what }
unchecked-drill-requests = Поды находятся на имитируемых узлах, поэтому во время учений запросы не отправлялись.
passed-exec = Команда даёт нужный результат в каждом поде ({ $count }).
passed-drill = Учения прошли так, как требует условие.
passed-drill-requests = Во время учений ответ получили все запросы ({ $count }).
note-drill = Идут учения, до { $seconds } с
note-drill-undo = Возвращаем всё как было до учений
note-drill-left = Учения были прерваны. Возвращаем всё как было.
note-drill-not-undone = Отменить последствия учений не удалось; следующая команда попробует снова. { $problem }
detail-drill-disturbed = пока они шли, объекты задания изменились
detail-drill-late = действия не завершились вовремя
detail-drill-watch = кластер сообщил не обо всех изменениях
detail-drill-no-requests = клиент не отправил ни одного запроса
detail-drill-bare-pod = под { $pod } некому было бы создать заново
detail-drill-name-taken = нужно создать { $object }, а такой объект уже есть
