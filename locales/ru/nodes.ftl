## Tasks on real nodes

need-node-shell = собственный кластер kind, узлы которого можно ломать
error-needs-kind = Заданию { $task } нужны настоящие узлы, то есть кластер kind в Docker или Podman, но { $why }. Ничего не изменено. `k8s-practice list` помечает такие задания.
why-embedded-was-asked = запрошен встроенный кластер
reach-node-shell = выполняет команды на узлах от имени root
cluster-error-no-node-shell = Оболочка есть только на узлах кластера kind, который создал k8s-practice. Выполните `k8s-practice cluster down`, а затем начните задание с `--cluster kind`.
usage-no-such-node = В кластере нет узла `{ $node }`. Укажите один из этих: { $nodes }.
note-node-shell = Вы root на узле { $node }; здесь есть vi, less, systemctl и journalctl. Выйти: `exit`.
kind-node-settings = Не удалось сохранить или вернуть настройки узла { $node }: { $detail }. Выполните `k8s-practice cluster repair`.
checkpoint-restoring = Возвращаем кластер в состояние до задания { $task }
loss-checkpoint = Задание { $task } не закончено и сломало кластер. Сначала это будет отменено, и ваша работа над ним пропадёт.
damage-on-purpose = Задание { $task } сломало кластер в учебных целях.
remedy-restore = Вернуть узлы и DNS в прежнее состояние. Если задание не закончено, его придётся начать заново.
refused-no-checkpoint = команду на узле выполняет только задание с `needs.nodeShell`
refused-node-command = команда на узле { $node } завершилась с ошибкой: { $detail }
request-node-command = выполнить команду на узле { $node }
reason-node-command-not-run = Не удалось выполнить команду на узле { $node }: { $detail }
reason-app-changed = { $workload } запускает уже не то приложение, которое было собрано: изменён каталог `/app` или переменная `APP_`.
awaited-back-off = { $subject } перезапустится после паузы (новый под запустился бы сразу)
awaited-command = выполнится команда
waiting-up-to = Ждём до { $seconds } с, пока { $what }
grading-node-shell = Задание { $task } решается от имени root на узлах, а сданной работе это запрещено, поэтому оно не оценивается. Не включайте его в список заданий.
list-real-nodes = kind
list-real-nodes-means = { list-real-nodes }: заданию нужны настоящие узлы, а значит, Docker или Podman.
request-held = прочитать ответ из контейнера
loss-pods-of-others = Это задание ломает кластер, поэтому поды ваших незаконченных заданий могут быть заменены вместе со всем содержимым: { $tasks }.
