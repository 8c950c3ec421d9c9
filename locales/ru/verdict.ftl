## Сам Service

reason-service-missing = Service { $service } не существует, а клиенты обращаются к нему именно по этому имени.
reason-external-name = Service { $service } — это ExternalName, то есть DNS-псевдоним, и эндпоинтов у него нет.
reason-selector-removed = У Service { $service } нет селектора, поэтому ни один контроллер не обновляет его эндпоинты.
reason-hand-written-endpoints = Объект Endpoints для Service { $service } создан вручную и не будет следовать за
    подами.
reason-hand-written-slice = EndpointSlice { $slice } создан вручную и не будет следовать за подами.
reason-publish-not-ready = У Service { $service } включён publishNotReadyAddresses, поэтому клиенты попадают на поды,
    которые не могут ответить.
reason-headless = Service { $service } — headless, поэтому у него нет своего адреса, по которому обращались бы клиенты.
reason-not-headless = У Service { $service } есть кластерный IP, поэтому его имя не разрешается в адреса подов.
reason-no-service = В namespace, где находится { $workload }, нет Service, а Service выбирает поды только в своём
    namespace.
reason-unready-not-published = Неготовые поды числятся в Service { $service } неготовыми, поэтому в DNS для них нет
    записей.
reason-single-stack = Service { $service } обслуживает только { $family }.
reason-not-an-alias = Service { $service } — не псевдоним, а селектору недоступен { $workload }: он в другом namespace.
reason-alias-unresolved = Service { $service } — псевдоним для { $name }, а это не полное DNS-имя Service из того
    namespace, где находятся поды.

## Рабочие нагрузки

reason-workload-missing = { $workload } удалён, а он должен остаться.
reason-labels-changed = Метки подов в { $workload } изменены. Они были верными и должны остаться прежними.
reason-too-few-replicas = Число реплик в { $workload } равно { $replicas }, а по заданию нужно не меньше { $needed }.

## Какие поды выбраны

reason-selector-value-mismatch = Селектор { $selector } не выбирает ни одного пода из { $workload }: у них другое
    значение метки `{ $key }`.
reason-selector-key-missing = Селектор { $selector } не выбирает ни одного пода из { $workload }: у них нет метки
    `{ $key }`.
reason-selector-too-narrow = Селектор { $selector } пропускает под { $pod } из { $workload }.
reason-selector-not-in-template = Селектор { $selector } подходит к нынешним подам из { $workload }, но не к шаблону
    пода, поэтому после следующего rollout Service опустеет.
reason-selector-too-broad = Селектор { $selector } выбирает ещё и { $other }, которому не место за этим Service.
reason-stranger-hidden = Селектор { $selector } подходит ещё и к подам из { $other }. Сейчас ни один из них не запущен,
    но они попадут в Service, как только вернутся.
reason-wrong-pods-selected = Селектор { $selector } выбирает под { $pod }, который не относится к нужным.
reason-pod-relabelled = Под { $pod } выбран только потому, что ему изменили метки. Нужным подом он от этого не стал.
reason-stand-in-pod = Под { $pod } добавлен, чтобы подойти к селектору { $selector }. К нужным подам он не относится.
reason-pods-orphaned = Под { $pod } выбран, но после смены меток { $workload } им больше не управляет: обновить или
    заменить его будет некому.
reason-stranger-without-port = Селектор { $selector } по-прежнему выбирает { $other }. Трафик туда не идёт лишь потому,
    что там нет порта с таким именем: он всё ещё входит в Service, во втором слайсе без портов.

## Порты

reason-port-changed = У Service { $service } больше нет порта { $port }, к которому обращаются клиенты.
reason-protocol-mismatch = Порт { $port } у Service { $service } работает по { $found }, а клиенты и поды — по
    { $wanted }.
reason-named-port-missing = Порт { $port } ссылается на имя `{ $name }`, а у подов из { $workload } такого порта нет.
reason-wrong-target-port = Порт { $port } ведёт на порт { $target } подов из { $workload }, а его никто не слушает.

## Работают ли поды

reason-rollout-paused = Rollout { $workload } не завершён и стоит на паузе.
reason-rollout-unfinished = В { $workload } обновлено подов: { $updated } из { $replicas }, устаревших: { $outdated }.
reason-pod-unschedulable = Под { $pod } не привязан к узлу: { $detail }
reason-pod-not-started = { $subject } не запускается: { $detail }.
reason-pod-crashing = Контейнер в { $subject } постоянно завершается или перезапускается.
reason-pod-finished = Под { $pod } завершился, а завершённый под не может быть эндпоинтом.
reason-pod-not-ready = { $subject } не проходит { $probe }-пробу.
reason-too-slow = Из-за { $setting } у { $workload } уходит до { $seconds } с на запуск или на реакцию пробы, а этот
    шаг допускает { $limit } с.
reason-readiness-gate = Под { $pod } не готов из-за readiness gate { $gate }.
reason-probe-ignores-switch = { $subject } остаётся готовым и с аннотацией ready=false, значит, никакая readiness-проба
    не спрашивает сервер о его состоянии.
reason-restarted-when-off = Liveness-проба в { $workload } тоже не проходит при аннотации ready=false. Такой под
    будет перезапускаться снова и снова, всё с большими паузами, и не вернётся вовремя.
reason-switched-off-count = Аннотация ready=false стоит на { $found ->
        [one] { $found } поде
       *[other] { $found } подах
    } из { $workload }, а на этом шаге должна стоять на { $wanted }.
reason-pod-replaced = Пода { $pod } больше нет, а для этого шага нужен именно он. Начать заново можно командой
    `k8s-practice reset`.
reason-none-taken-out = Ни один под из { $workload } не выведен из Service { $service } так, как требует этот шаг.
reason-too-many-taken-out = Service { $service } потерял или теряет { $found ->
        [one] { $found } под
        [few] { $found } пода
       *[many] { $found } подов
    }, а на этом шаге нужно вывести только один.
reason-none-terminating = Ни один под из { $workload } сейчас не завершает работу, поэтому в слайсах Service
    { $service } такой записи нет.

## Что опубликовано и куда оно ведёт

reason-ip-family-mismatch = Service { $service } обслуживает { $family }, а у пода { $pod } такого адреса нет.
reason-members-differ = Готовые адреса, которые по правилам получает Service { $service }, не совпадают с адресами
    нужных подов.
reason-stale-endpoints = Данные в { $objects } для Service { $service } не соответствуют его селектору. Контроллеры
    пересмотрят их, только когда изменится Service или один из его подов.
reason-not-proxied = Из-за метки на Service { $service } kube-proxy его игнорирует.
reason-local-traffic-policy = Service { $service } оставляет трафик на узле клиента, а на узле { $node } нет ни одного
    его пода.
reason-traffic-blocked = Эндпоинты верны, но { $url } недоступен ({ $detail }). NetworkPolicy { $policy } выбирает
    клиента или поды.
reason-wrong-reply = Запрос к { $url } вернул `{ $reply }`, а не имя нужного пода.

## Адреса, заданные вручную

reason-selector-added = У Service { $service } есть селектор, а селектором нельзя выбрать хост за пределами кластера.
reason-endpoints-missing = К Service { $service } не относится ни один объект Endpoints.
reason-no-own-slice = К Service { $service } не относится ни один созданный вами EndpointSlice.
reason-slice-has-owner = EndpointSlice { $slice } принадлежит объекту Endpoints { $owner } и будет удалён вместе с ним.
reason-leftover-slice = EndpointSlice { $slice } всё ещё содержит { $addresses }, и ни один контроллер за ним больше не
    следит.
reason-foreign-address = Service { $service } ведёт на адрес { $address }, которого нет ни у одного из нужных хостов.
reason-host-missing = Из того, что задано для Service { $service }, kube-proxy не получает готового эндпоинта для
    { $host } ({ $address }).
reason-port-name-mismatch = Порту { $port } у Service { $service } не соответствует ни один порт, заданный для
    { $host }.

## Зоны

reason-zone-missing = Узел { $node } не входит ни в одну зону.
reason-zone-shared = Узлы { $node } и { $other } находятся в одной зоне, { $zone }.
reason-no-fallback = Service { $service } оставляет трафик на узле клиента, поэтому, если под на этом узле не готов,
    клиент вообще не получит ответа.
reason-no-hints = Ничто в Service { $service } не заставляет контроллер дать каждому эндпоинту подсказку с его
    собственной зоной.
reason-auto-hints = У Service { $service } есть аннотация { $annotation }=Auto. Она важнее, чем trafficDistribution,
    и с ней не каждый эндпоинт получает подсказку для своей зоны.
reason-hints-stale = Слайсы Service { $service } записаны раньше, чем один из узлов получил зону. Контроллер
    пересмотрит их, только когда изменится Service или один из его подов.

## Любой объект

reason-object-missing = Объекта { $object } не существует.
reason-still-there = Объект { $object } всё ещё существует.
reason-field-differs = В поле { $path } объекта { $object } сейчас { $found }, а этот шаг требует другого.
reason-field-changed = Поле { $path } объекта { $object } изменено. Оно было верным и должно остаться прежним.

## Ученик ни при чём

reason-controllers-down = Контроллеры кластера не реагируют на изменения. Проверьте их командой
    `kubectl get pods -n kube-system`.
reason-node-down = Узел { $node } отсутствует или не в состоянии Ready. Проверьте его командой
    `kubectl describe node { $node }`.
reason-cluster-cannot-start-pod = Кластер не запустил под { $pod }: { $detail }. Подробности покажет
    `kubectl describe pod { $pod }`.
reason-cluster-cannot-make-pod = Кластер не создаёт поды для { $workload }: { $detail }. Смотрите `kubectl get
    validatingwebhookconfigurations,mutatingwebhookconfigurations`.
reason-pod-misbehaves = Под { $pod } не становится { $should_be_ready ->
        [true] готовым
       *[false] неготовым
    }, хотя по спецификации должен. Смотрите `kubectl describe pod { $pod }` или пересоздайте под.
reason-request-not-sent = Не удалось отправить запрос из пода { $pod }: { $detail }. Попробуйте ещё раз или выполните
    `k8s-practice reset`.
reason-network-down = Эндпоинты верны, но запрос к { $url } до них не доходит ({ $detail }). Похоже, дело в kube-proxy
    или в сети подов: проверьте их командой `kubectl get pods -n kube-system`.
reason-needs-kubelet = Симулируемые узлы не знают, как kubelet поступит с `{ $field }` в { $workload }. Это можно
    оценить на кластере kind (`k8s-practice cluster down`, затем `start --cluster kind`), а здесь обойдитесь без
    этого.
reason-policy-not-judged = Что пропускает NetworkPolicy { $policy }, здесь определить нельзя. { $detail }
reason-host-moved = Хосты за Service { $service } были перезапущены, и теперь у них такие адреса: { $hosts }.
    Впишите их вместо прежних.
reason-never-settled = Изменения в namespace не прекращались { $seconds } с. Попробуйте ещё раз, когда они закончатся.
reason-truth-unknown = Кластер не показывает ответа на этот вопрос. Выполните `k8s-practice reset`; если не поможет,
    значит, этот кластер его скрывает.

## Подробности, которые дополняют сообщения выше

detail-no-such-node = ни у одного доступного ему узла нет меток из его nodeSelector.
detail-unschedulable = его не удаётся разместить.
detail-other-scheduler = он запрашивает планировщик, который за него не взялся.
detail-scheduler-silent = планировщик его ещё не рассматривал
detail-image = { $reason }, образ { $image }
detail-init-or-volume = он ждёт init-контейнер или том
detail-no-config = нужен объект { $kind } { $name }, а его нет
detail-claim-deleted = его заявка PersistentVolumeClaim { $name } удаляется
detail-claim-unbound = его заявка PersistentVolumeClaim { $name } не привязана к тому
detail-no-key = нужен ключ `{ $key }`, а в { $kind } { $name } его нет
detail-root = у контейнера { $container } задано runAsNonRoot, а запустился бы он от root
detail-no-memory = у контейнера { $container } лимит памяти { $limit }, а с таким ничего не запустится
detail-endless-init = init-контейнер { $container } никогда не завершится
detail-trial-unready = это копия для испытания readiness-пробы, и она не стала готовой
detail-being-created = его контейнер всё ещё создаётся
detail-pod-answered = ответил под { $pod }
detail-records = в записях DNS { $records }
detail-not-set = ничего нет
detail-too-late = он не выполнился вовремя

## Чего ждём; каждое сообщение awaited продолжает слова «Ждём, пока»

waiting = Ждём, пока { $what }
still-waiting = Проверка всё ещё ждала, пока { $what }.
note-trial = Выключаем копию пода из { $workload }, чтобы испытать пробу
awaited-rollout = завершится rollout { $workload } (обновлено { $updated } из { $replicas })
awaited-start = запустится под { $pod }
awaited-ready = { $subject } станет готовым
awaited-unready = { $subject } станет неготовым
awaited-running = запустится { $subject }
awaited-finished = завершится { $subject }
awaited-controllers = отработают контроллеры
awaited-endpoints = появятся эндпоинты Service { $service }
awaited-pods = поднимутся поды задания
awaited-counted = { $what } ({ $there } из { $wanted })
awaited-namespace = завершится удаление namespace { $namespace }

## Что увидела пройденная проверка

passed-backed = Service { $service } ведёт на { $count ->
        [one] { $count } готовый под
        [few] { $count } готовых пода
       *[many] { $count } готовых подов
    } из { $owners } — и в EndpointSlice, и в Endpoints.
passed-held = В Service { $service } числятся поды из { $owners }: готовых — { $ready }, неготовых — { $unready }.
passed-alias = Service { $service } — псевдоним для имени { $name }, которое ведёт на нужные поды.
passed-manual = Service { $service } содержит адреса { $hosts } и никаких других.
passed-quarantined = Под { $pod } продолжает работать вне Service { $service }.
passed-taken-out = Под { $pod } больше не входит в число готовых эндпоинтов Service { $service }.
passed-terminating = В слайсах Service { $service } есть под { $pod }, который сейчас удаляется.
passed-same-pods = В { $workload } остались те же поды.
passed-healthy = { $workload } запущен и готов.
passed-zones = У каждого узла своя зона.
passed-hinted = У каждого эндпоинта Service { $service } есть подсказка с его собственной зоной.
passed-absent = Объекта { $object } больше нет.
passed-field = В поле { $path } объекта { $object } сейчас { $found }.
passed-unchanged = Поле { $path } объекта { $object } осталось прежним.
passed-request = Под { $client } обратился к { $target }, и ему ответил под { $pod }.
passed-requests = Под { $client } обратился к { $target } { $times ->
        [few] { $times } раза
       *[other] { $times } раз
    }, и ответы приходили только от { $pods }.
passed-lookup = В поде { $client } имя { $target } разрешается в { $records }.

## Что не проверено

unchecked-not-sent = Запрос отправляется, только когда эндпоинты верны.
unchecked-simulated = Поды находятся на симулируемых узлах, поэтому запрос не отправлялся.
unchecked-forgotten = Эта проверка появилась после запуска задания, и сравнивать не с чем. Она заработает после
    `k8s-practice reset`.

## Что видно на шаге, к которому ещё не приступали

symptom-empty = У Service { $service } нет ни одного готового эндпоинта.
symptom-members = Готовые эндпоинты Service { $service } не совпадают с нужными подами.
symptom-service = Service { $service } пока не делает того, что требует задание.
symptom-workload = { $workload } пока работает не так, как требует задание.
symptom-cluster = Кластер пока не в том состоянии, которого требует задание.
outcome-untouched-advice = Осмотритесь с помощью kubectl, измените что-нибудь и проверьте снова. Подсказку даст
    `k8s-practice hint`.
