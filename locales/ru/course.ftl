## Где находится ученик. pointing-target стоит в винительном падеже.

step-of = Шаг { $number } из { $total }
heading-task = { $title } (шаг { $number } из { $total })
heading-verdict = { $task }: шаг { $number } из { $total }
heading-solved = Решено: { $title }
pointing-target = контекст { $context } и namespace { $namespace }

## start, reset и show

start-reset = Исходная неисправность восстановлена.
start-solved = Вы уже решили это задание. Команда `k8s-practice reset` снова всё сломает.
start-resumed = Ваши изменения на месте. Начать заново можно командой `k8s-practice reset`.
start-seed = Это вариант № { $seed }. Команда `k8s-practice start { $task } --seed { $seed }` выдаст любому такой же.
start-verify = Проверьте решение командой `k8s-practice verify` или держите `k8s-practice watch` открытым в другом
    терминале. Если застряли, попросите подсказку: `k8s-practice hint`.
start-answer = Если застряли, попросите подсказку: `k8s-practice hint`.
show-not-started = Начните задание командой `k8s-practice start { $task }`.
note-no-kubectl = В вашем PATH нет kubectl. Откройте оболочку, где он есть, командой `k8s-practice shell` или пишите
    вместо него `k8s-practice kubectl`.
note-simulated = Control plane настоящий, но узлы в этом задании симулируются. На них не работают `kubectl exec`,
    `kubectl logs`, трафик и DNS; всё, что от них зависит, verify помечает как непроверенное.
note-client-gone = Запросы отправляются из пода { $pod }, а его больше нет. Создаём его заново.
note-restored = Для этого шага нужен объект { $kind } { $name }, а он был удалён. Теперь он восстановлен.
note-fleet-freed = { $workload } из задания { $task } масштабирован до 0, пока вы не вернётесь к этому заданию.
note-fleet-back = Реплики восстановлены: поды и слайсы теперь новые.
usage-no-draw = Задание { $task } всегда одинаково, поэтому --seed к нему неприменим.
usage-no-question = На этом шаге нет вопроса. Проверьте решение командой `k8s-practice verify`.

## verify и answer

mark-passed = пройдено
mark-failed = не пройдено
mark-not-checked = не проверено
mark-waiting = ожидание
outcome-failed = Пока не решено.
outcome-failed-advice = Измените что-нибудь и проверьте снова или начните заново командой `k8s-practice reset`.
outcome-unanswered-advice = Команда `k8s-practice show` повторит вопрос, а `k8s-practice hint` даст подсказку.
outcome-unchecked = Не удалось проверить.
outcome-unchecked-advice = О вашем решении это ничего не говорит.
outcome-passed = Пройдено.
next-label = Дальше:
next-task = { $title } ({ $task }). Начните его командой `k8s-practice start`.
course-finished = Вы выполнили все задания. Команда `k8s-practice clean` уберёт их из кластера, а
    `k8s-practice cluster down` удалит сам кластер.

## Таблица подов

pods-pod = ПОД
pods-address = АДРЕС
pods-intended = НУЖЕН
pods-slices = В СЛАЙСАХ
pods-endpoints = В ENDPOINTS
pods-none = В этом namespace нет подов.
pods-more = и ещё { $more }; полный список даёт -o json
pods-unknown = (пода нет)
pods-no-port = { $state }, без порта

## hint и solution

hint-where = Подсказка 1 из 3: где искать
hint-what = Подсказка 2 из 3: что не так
hint-how = Подсказка 3 из 3: как это сделать
hint-where-general = Изучите объекты задания командами `kubectl get all -o wide` и `kubectl describe`.
hint-what-general = Отдельной подсказки на этот случай в задании нет.
hint-how-general = Отдельной подсказки на этот случай в задании нет, но команды есть в его решении.
hint-left-out = Преподаватель не включил эту подсказку и решение в эту версию задания.
hint-live = Сейчас в вашем кластере:
hint-more = Выполните `k8s-practice hint` ещё раз, чтобы узнать больше.
hint-last = Нужные команды покажет `k8s-practice solution`.
solution-heading = Решение шага { $number } из { $total }
solution-verify = Выполните эти команды, а затем `k8s-practice verify`. Решение рассчитано на состояние, с которого шаг
    начинался.

## list и clean

list-done = решено
list-step = шаг { $step }
list-progress = Выполнено { $finished } из { $total }.
list-next = Команда `k8s-practice start` начнёт задание { $task }.
list-easy = легко
list-medium = средне
list-hard = трудно
list-minutes = { $minutes } мин
list-ruled-out = н/д
list-ruled-out-means = { list-ruled-out }: на этом кластере задание не запустится. Что для него нужно, скажет `k8s-practice start TASK`.
list-none = Подходящих заданий нет. Все задания покажет `k8s-practice list`.
usage-no-such-topic =
    В курсе нет темы { $name }. { $count ->
        [0] Темы в нём не заданы: выполните `k8s-practice list` без --topic.
       *[other] Выберите одну из этих: { $topics }.
    }
note-solved-cleared = Задание { $task } решено и убрано из кластера. Оно остаётся выполненным.
warn-nodes-held = Незаконченное задание { $task } может закрывать узел для подов. Решите его или выполните
    `k8s-practice clean { $task }`.
warn-solved-stays = Задание { $task } решено, но убрать его из кластера не удалось. Попробуйте `k8s-practice clean`. { $cause }
clean-nothing = Удалять нечего. Нерешённое задание удаляется, только если указать его имя.
clean-removed = Убрано из кластера: { $tasks }. Выполненные задания остаются выполненными.

## О каком задании речь

usage-no-such-number = Задания с номером { $name } нет. В `k8s-practice list` они пронумерованы от 1 до { $total }.
usage-other-course = Последнее начатое задание, { $task }, относится к курсу из каталога { $folder }. Укажите этот каталог
    в --tasks или назовите задание.
usage-same-id = Имя { $task } носят два задания: { $first } и { $second }. Переименуйте одну из папок или уберите один
    из параметров --tasks.
usage-no-solution = Преподаватель не включил решение задания { $task } в эту версию. Подсказку по-прежнему даёт
    `k8s-practice hint`.
usage-built-in-course = Последнее начатое задание, { $task }, относится к встроенному курсу. Уберите --tasks и
    K8S_PRACTICE_TASKS или назовите задание.

## Работа ученика

loss-other-seed = Задание { $task } не закончено. С другим вариантом оно начнётся заново, и ваши изменения будут удалены.
loss-step-gone = В задании { $task } больше нет шага, на котором вы остановились. Оно начнётся заново, и ваши изменения
    будут удалены.
loss-cannot-resume = Задание { $task } нельзя продолжить с того же места. Оно начнётся заново, и содержимое его namespace
    будет удалено.
loss-unfinished = Будет удалена ваша незаконченная работа: { $tasks }.
ask-go-on = Продолжить? [y/N]
ask-elsewhere = { $loss } Чтобы согласиться, выйдите клавишей `q` и выполните `k8s-practice start`.
error-declined = Ваша работа осталась на месте. Чтобы продолжить, повторите команду и ответьте y или добавьте --yes.
kustomize-key = ключ `{ $key }` здесь не поддерживается
kustomize-absent = среди файлов задания нет `{ $name }`, или файл сохранён не в UTF-8
note-handout-kept = Вы изменили файл { $path }, поэтому он сохранён. Чтобы получить новый, удалите его и снова начните
    задание.
note-files-kept = Ваши файлы в каталоге { $path } сохранены.
note-copy-with-cluster = Этот каталог состояния скопирован с другого. Теперь у него отдельный кластер: { $name }.
note-copy-without-cluster = Этот каталог состояния скопирован с другого, и кластер { $name } остаётся за оригиналом.
    Команда `k8s-practice start` создаст для копии собственный кластер.
