## What `submit` says while it grades, and why a step did not pass

grading-tasks = { $count ->
    [one] Оцениваем { $count } задание
    [few] Оцениваем { $count } задания
    *[many] Оцениваем { $count } заданий
    }
grading-reused = Сохранены оценки из незаконченного запуска: { $count }. С --fresh они были бы выставлены заново.
grading-again = В кластере произошёл сбой, поэтому задания ({ $count }) оцениваются повторно. { $why }
grading-done = Готово { $done } из { $all }.
grading-no-traffic = Нужно проверить трафик, а этот кластер не умеет отправлять запросы: его узлы симулируются. Укажите
    `--cluster kind` или --context с настоящими узлами.
grading-own-cluster = Решение задания { $task } меняет объекты вне его namespace, а на чужом кластере проверяемой работе
    это запрещено. Оцените его без --context.
grading-not-confined = { $why } На машине, которую не жалко, добавьте --unconfined.
grading-missing-tool = { $file } использует программу { $tool }, которой нет в среде проверки. Установите её в /usr/bin
    или /usr/local/bin (а если скрипты выполняются в контейнере, то в образ узла) и повторите проверку.
grading-cluster-failed = На этом шаге в кластере произошёл сбой. Повторите проверку. { $line }
grading-not-started = Не удалось запустить { $name }: { $error }. Повторите проверку.
grading-solution-failed = Решение из самого курса не сработало. { $problem }
grading-instead-answer = ответ в файле .txt
grading-instead-manifests = манифесты в файле .yaml
grading-no-scripts = Скрипты здесь не выполняются. Сдайте { $instead } или то, что записывает `k8s-practice submit`.
grading-not-run = Скрипт { $name } не выполнялся, потому что его нечем изолировать ({ $why }).
grading-too-slow = Выполнение { $name } не закончилось за { $limit } с.
grading-too-loud = Вывод { $name } превысил { $limit } МиБ.
grading-unreadable = Не удалось прочитать { $name }: { $problem }.
grading-field-refused = В { $name } задано поле `{ $field }`, а здесь это запрещено.
grading-not-applied = Файл { $name } не удалось применить вовремя.
grading-editor = { $file } открывает редактор, как это делает `kubectl edit`, а печатать в нём некому. Используйте
    `kubectl patch` или `kubectl apply` либо сдайте то, что записывает `k8s-practice submit`.
grading-met-error = При выполнении { $file } возникла ошибка: "{ $error }"
grading-not-sent = Не удалось отправить запрос.
grading-interrupted = Проверка была прервана до этого шага.
grading-sentence = Ответ в { $name } дан целым предложением. Оставьте только сам ответ.
grading-fix-in-manifest = Для { $name } нужен редактор или файл, которого здесь нет, а исправлением может быть манифест
    в { $file }. Если это так, оставьте только его.
grading-empty = Файл { $name } пуст или содержит только комментарии.
grading-no-file = Нет ни { $script }, ни { $other }.
grading-no-kind = каждый документ в нём должен быть объектом с полем `kind`

## Why a script cannot be confined

sandbox-no-kubectl = там не работает kubectl ({ $detail })
sandbox-old-linux = нужен Linux { $major }.{ $minor } или новее
sandbox-needs-kind = нужен --cluster kind
sandbox-no-reason = причина не указана

## A recorded step. The record-* messages follow the name of its file.

request-replay = принять записанные изменения
cause-replay-slow = они не были внесены за { $seconds } с
replay-done = готово
replay-unknown-word = Здесь нет ничего похожего на { $word }.
replay-no-such-object = в задании не бывает таких объектов
replay-no-object = это не объект
record-again = Выполните `k8s-practice submit` ещё раз.
record-too-large = больше { $limit } КиБ. Сдайте для этого шага скрипт.
record-no-json = не в формате JSON: { $error }. { $again }
record-version = имеет формат версии { $version }, а этот k8s-practice читает версию { $known }.
record-foreign = записан не командой `k8s-practice submit`. Если в нём манифесты, дайте ему расширение .yaml.
record-unreadable = не удалось прочитать: { $error }. { $again }
record-too-many = содержит больше { $most } { $what }. Сдайте для этого шага скрипт.
record-changes = изменений
record-names = имён
record-answer-bytes = байт ответа
record-no-name = не называет объект в изменении { $number }. { $again }
record-no-object = не содержит объекта в изменении { $number }. { $again }
record-other-step = записан для другого шага: `{ $step }` из задания { $task }. { $again }

## assignment.yaml

assignment-version = это формат версии { $version }, а этот k8s-practice читает версию { $known }.
assignment-no-version = не указана версия. Начните файл со строки `version: { $known }`.
assignment-twice = задание { $task } указано дважды. Оставьте одно и задайте ему вес.
assignment-empty = не указано ни одного задания. Перечислите их имена в `tasks`; их показывает `k8s-practice list`.
assignment-lacks-task = в нём нет задания { $id }. Добавьте его туда.
