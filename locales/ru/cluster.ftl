## Errors

cluster-error-none = Учебного кластера нет. Выполните `k8s-practice start TASK` или `k8s-practice cluster up`.
cluster-error-no-context = У kubectl нет текущего контекста, а учебного кластера нет. Укажите кластер через --context.
cluster-error-deleted = Учебный кластер { $name } удалён. Чтобы создать новый, выполните `k8s-practice start TASK`.
cluster-error-hung = Кластер запущен, но его API-сервер не отвечает: { $detail }. Выполните `k8s-practice cluster
    repair`.
cluster-error-part-exited = { $part } завершился сразу после запуска: { $detail }. Его журнал: { $log }; эту машину
    проверит `k8s-practice doctor`. Если кластер раньше работал, выполните `k8s-practice cluster repair`.
cluster-error-no-engine = Для kind нужен Docker или Podman, но оба недоступны: { $detail }. Установите или запустите
    один из них.
cluster-error-engine-stopped = Учебный кластер работает в { $engine }, а тот не отвечает: { $detail }. Запустите его и
    повторите попытку.
cluster-error-no-node-image = Не удаётся получить образ узла { $image }: { $detail }. Если реестры недоступны,
    соберите образ командой `just node-image` в исходниках k8s-practice и укажите его через --node-image.
cluster-error-kind-failed = kind не смог создать кластер: { $detail }. Весь его вывод сохранён в { $log }.
cluster-error-or-embedded = { $message } Для `--cluster embedded` не нужны ни контейнеры, ни образы.
cluster-error-not-ours-to-stop = Кластер контекста { $context } чужой, и k8s-practice его не останавливает.
    Отключиться от него можно командой `k8s-practice cluster down`.
cluster-error-not-pinned = Для Kubernetes { $release } нет закреплённой сборки. Выберите другую версию через
    --kubernetes.
cluster-detail-no-output = он ничего не вывел
cluster-detail-no-port = не удаётся занять ни один порт на 127.0.0.1
cluster-awaited-end = завершится { $part }
cluster-awaited-start = запустится { $part }
cluster-advice-elsewhere = Если он запущен в другом контейнере или другим пользователем, выполните эту команду там.
cluster-advice-log = Его журнал лежит в папке кластера.
cluster-advice-status = Подробности покажет `k8s-practice cluster status`.
cluster-wait-hopeless = оно ждёт условия `{ $code }`, которое не может выполниться{ $why }
cluster-wait-unmet = Условие `{ $code }` не выполнилось{ $why }.

## Notes

cluster-note-replaced = Кластер { $name } был удалён, поэтому вместо него создаётся новый.
cluster-note-left = В кластере могли остаться эти namespace: { $namespaces }. { $problem }
cluster-note-port-moved = Порт кластера занят другой программой, поэтому кластер переезжает на { $port }.
cluster-note-starting = Запускаем Kubernetes { $release }

## The results of `cluster`

cluster-target = контекст { $context }
cluster-label-name = Кластер
cluster-label-kind = Тип
cluster-label-image = Образ узла
cluster-label-context = Контекст
cluster-label-prefix = Префикс
cluster-label-families = Версии IP
cluster-label-server = Сервер
cluster-state = { $state ->
        [running] работает
        [damaged] повреждён
        [stopped] остановлен
        [deleted] удалён
        [unfinished] не достроен
       *[absent] отсутствует
    }
cluster-on-engine = { $kind } в { $engine }
cluster-unknown = неизвестно
cluster-column-node = УЗЕЛ
cluster-column-zone = ЗОНА
cluster-column-ready = ГОТОВ
cluster-kubelet-simulated = симуляция
cluster-kubelet-real = настоящий
cluster-next-absent = Учебного кластера нет. Его создаст `k8s-practice cluster up`.
cluster-next-stopped = Ваша работа сохранена. Кластер снова запустит `k8s-practice cluster up` или любая команда,
    которой он нужен.
cluster-next-deleted = Новый кластер создаст `k8s-practice cluster up`.
cluster-released = k8s-practice больше не использует кластер контекста { $context }.
cluster-removed = Кластер { $name } и его контекст удалены.
cluster-nothing-to-remove = Учебного кластера нет.
cluster-context-restored = kubectl снова использует контекст { $context }.

## What the cluster could not do

request-start = запуститься
request-heartbeat = принять сигнал узла
request-remove-fleet = удалить узел для множества подов
request-register-node = зарегистрировать симулируемый узел
request-lease = прочитать Lease узла
request-canary = показать, что его контроллеры работают
request-repair = принять исправление
