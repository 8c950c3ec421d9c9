## Чего не видно

diagnosis-kind-workloads = рабочие нагрузки
diagnosis-unseen-unserved = Кластер не поддерживает { $kinds }, поэтому они не проверены.
diagnosis-unseen-in-cluster = Не удалось увидеть и проверить: { $kinds }.
diagnosis-made-by-operator =
    В этих файлах нет подходящего шаблона пода. Возможно, поды создаёт оператор для { $resource }.
diagnosis-made-elsewhere =
    Эти файлы не создают подов с метками { $labels } в namespace { $namespace }. Возможно, они устанавливаются
    отдельно.
diagnosis-role-set-later =
    Селектор требует { $labels }, а в шаблоне ({ $group }) этого нет. Поды появятся, только когда им назначат
    эту роль.
diagnosis-settings-unseen = Этот порт может быть задан в ConfigMap { $name }, но его не видно.

## Ingress и маршруты

diagnosis-entrances = Входы:
diagnosis-entrance-port-missing =
    { $entrance } направляет запросы на порт { $port }, которого у Service нет (есть: { $offered }).
diagnosis-entrance-names-target =
    { $entrance } направляет запросы на порт { $port }, но это порт подов. Нужно указать порт Service:
    { $own }.
diagnosis-entrance-misnamed =
    { $entrance } направляет запросы в Service { $name }, которого нет, а в этот Service ничто не ведёт.
diagnosis-route-rejected =
    { $entrance } ведёт сюда, но, судя по статусу, ни один Gateway этот маршрут не использует ({ $reason }).

## NetworkPolicy

diagnosis-policy-blocks =
    Порт { $port } закрыт для всех клиентов: NetworkPolicy { $policies } изолирует { $group }, и ни одно
    правило не открывает там порт { $target }.
diagnosis-policy-names-service-port =
    { $policy } открывает { $port }, то есть порт Service, а политики действуют на порт пода.
diagnosis-policy-host-network = Поды работают в сети узла, где большинство плагинов политики не применяет.
diagnosis-policy-of-plugin = Его может открывать { $policy }, но эта политика не проверялась.
diagnosis-policy-admits =
    По NetworkPolicy { $policies } на порт { $target } его подов допускаются только { $peers }.
diagnosis-policy-stops-entrance =
    Контроллер из другого namespace не сможет доставить сюда запросы от { $entrance }.
diagnosis-policy-stops = Это не пропускает { $clients }.
diagnosis-policy-keeps-in =
    Ни одно правило egress в NetworkPolicy { $policies } не выпускает { $clients } на порт { $target }.
diagnosis-policy-lets-through = Доступ есть: { $clients }.
diagnosis-policy-unsure = Зависит от сетевого плагина или меток namespace: { $clients }.
diagnosis-policy-some-tried = Проверены первые рабочие нагрузки в namespace: { $tried } из { $all }.
diagnosis-peer-pods = поды с { $selector }
diagnosis-peer-all-pods = все поды
diagnosis-peer-here = { $pods } в этом namespace
diagnosis-peer-here-unseen = { $pods } в этом namespace (таких не видно)
diagnosis-peer-anywhere = { $pods } в любом namespace
diagnosis-peer-there = { $pods } в namespace с { $selector }
diagnosis-peer-block-except = { $block }, кроме { $except }

## Порт пода

diagnosis-loopback =
    Порт { $port } ведёт на порт { $target } ({ $group }), но из-за { $setting } контейнер { $container }
    слушает только { $address }, а этот адрес недоступен извне пода.
diagnosis-port-name-ambiguous =
    Порт { $port } ссылается на имя { $name }, а так названы два порта ({ $group }). Весь трафик идёт на
    первый, { $first } в контейнере { $container }, а не на { $second } в { $other }.
diagnosis-headless-unmapped =
    Это headless Service, поэтому порт { $port } не преобразуется в { $target }: клиенты обращаются к подам
    напрямую и должны указывать { $target }.
diagnosis-target-quoted =
    У порта { $port } значение targetPort взято в кавычки, "{ $name }", поэтому это имя, а не число.
    API-сервер такой Service не примет.

## Владельцы и первопричины

diagnosis-pods-refused =
    Селектор указывает на { $group }, но API-сервер отказывается создавать эти поды (FailedCreate):
    { $message }.
diagnosis-some-pods-refused =
    API-сервер отказывается создавать новые поды для { $group } (FailedCreate): { $message }.
diagnosis-scaled-by-other =
    Селектор указывает на { $group }, где подами управляет { $other }, и сейчас их нет.
diagnosis-service-name-absent =
    В serviceName ({ $group }) указано { $named }, но такого Service не видно, поэтому поды не получают
    собственных DNS-имён.
diagnosis-service-name-other =
    В serviceName ({ $group }) указано { $named }, поэтому в этом Service поды не получают DNS-имён.
diagnosis-stranger-next-run =
    Селектор выбирает не только { $own }, но и поды из { $job }, где порт { $target }, судя по всему, никто не
    слушает. Пока они работают, часть соединений с портом { $port } будет отклоняться.
diagnosis-label-never-set =
    Ни у одного пода ({ $group }) нет метки { $wanted }: у { $other } стоит { $found }, а на { $without }
    метку { $key } никто не поставил. Проверьте то, что должно её ставить.
diagnosis-root-node-lost = Узел { $node } потерян: его kubelet перестал отвечать.
diagnosis-root-node-not-ready = Узел { $node } не готов ({ $reason }).
diagnosis-root-node-gone = Узла { $node } больше нет.
diagnosis-root-node-unseen =
    По последним данным контейнеры были готовы, так что, возможно, потерян узел { $node }.
diagnosis-root-unscheduled = Планировщик сообщает: { $message }.
diagnosis-root-waiting = Контейнер { $container } не может запуститься: { $message }.
diagnosis-root-crash =
    Контейнер { $container } падает: последний код выхода — { $code } ({ $reason }; перезапусков:
    { $restarts }).
diagnosis-root-crash-loop = Контейнер { $container } постоянно падает.
diagnosis-none-ready = У него нет ни одного готового эндпоинта.
diagnosis-none-ready-of-workload =
    Готовых эндпоинтов нет. Селектор указывает на { $group }, но поды не видны, поэтому причину не определить.
diagnosis-none-ready-on-port = Порт { $port } никуда не ведёт: его нет ни у одного готового эндпоинта.
diagnosis-to-look-at = Что посмотреть:
