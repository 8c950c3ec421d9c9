## Стоят только в именительном или винительном падеже и не бывают подлежащим: число заранее неизвестно.

diagnosis-pods =
    { $count ->
        [1] под { $names }
       *[other] поды { $names }
    }
diagnosis-pods-of = { $pods } из { $workload }
diagnosis-label-note = примечание

## Итог

diagnosis-unknown = Данных слишком мало, чтобы понять, работает ли он.
diagnosis-fits-templates = Селектор и порты согласованы с шаблонами подов: { $groups }.
diagnosis-healthy =
    { $count ->
        [one] Всё в порядке: { $count } готовый эндпоинт.
        [few] Всё в порядке: { $count } готовых эндпоинта.
       *[many] Всё в порядке: { $count } готовых эндпоинтов.
    }
diagnosis-healthy-from =
    { $count ->
        [one] Всё в порядке: { $count } готовый эндпоинт ({ $groups }).
        [few] Всё в порядке: { $count } готовых эндпоинта ({ $groups }).
       *[many] Всё в порядке: { $count } готовых эндпоинтов ({ $groups }).
    }

## Чего не видно

diagnosis-kind-pods = поды
diagnosis-kind-nodes = узлы
diagnosis-kind-other-namespaces = другие namespace
diagnosis-unseen-in-files = Эти файлы не позволяют увидеть { $kinds }.
diagnosis-unseen-forbidden = Ваши права не позволяют увидеть { $kinds }.
diagnosis-unseen-pods = Вместо подов проверены их шаблоны.
diagnosis-unseen-nodes = Считается, что узел каждого пода существует; зоны не сравниваются.
diagnosis-unseen-slices = Данные, которые читает kube-proxy, вычислены, а не получены из кластера.

## ExternalName

diagnosis-alias = Это ExternalName, то есть DNS-псевдоним для { $target }, поэтому эндпоинтов у него нет.
diagnosis-alias-with-selector =
    Это ExternalName, то есть DNS-псевдоним для { $target }, поэтому селектор игнорируется, хотя и указывает
    на { $group }.
diagnosis-alias-is-address =
    Значение externalName, { $target }, считается DNS-именем, а не адресом, поэтому оно не разрешается.
diagnosis-alias-is-short =
    Имя { $target } из externalName не разрешается: к псевдониму не применяются домены поиска, поэтому нужно
    полное имя.

## Селектор

diagnosis-miss-label = метка { $found } вместо { $wanted }
diagnosis-miss-no-label = нет метки { $key } (нужна { $wanted })
diagnosis-mismatch-pods =
    { $count ->
        [1] Селектор не выбирает ни одного пода. Ближе всего { $group }, но у него { $misses }.
       *[other] Селектор не выбирает ни одного пода. Ближе всего { $group }, но у них { $misses }.
    }
diagnosis-mismatch-workload = Селектор не выбирает ни одного пода: у подов из { $group } { $misses }.
diagnosis-scaled-to-zero = Селектор указывает на { $group }, но число реплик там равно 0.
diagnosis-no-such-ordinal =
    Селектор требует под с номером { $ordinal }, а у { $group } номера от { $first } до { $last }.
diagnosis-probe-without-port =
    Readiness-проба контейнера { $container } в { $group } обращается к порту { $name }, который в этом контейнере
    не объявлен, поэтому ни один под не станет готовым.
diagnosis-made-no-pod = Селектор указывает на { $group }, но ни одного такого пода не создано.
diagnosis-no-pods = В namespace { $namespace } нет подов с метками { $labels } или похожими{ $others }.
diagnosis-no-templates =
    В этих файлах в namespace { $namespace } нет шаблонов подов с метками { $labels } или похожими{ $others }.
diagnosis-other-labels = есть { $labels }
diagnosis-none-ready-pods-unseen = Ни один эндпоинт не готов, а поды не видны, поэтому причину не определить.
diagnosis-no-endpoints-pods-unseen = Эндпоинтов нет, а поды не видны, поэтому причину не определить.
diagnosis-other-namespace =
    Селектор указывает на { $pods } в namespace { $there }, но Service выбирает поды только в своём namespace,
    { $here }.
diagnosis-not-in-template =
    Селектор требует метку { $key }, а у новых подов ({ $group }) её не будет, если её никто не проставит.
diagnosis-left-out = Из-за одной метки селектор пропускает { $pods }, хотя выбранные поды названы похоже.
diagnosis-stranger-not-listening =
    Селектор выбирает не только { $own }, но и { $stranger }, где порт { $target }, судя по всему, никто не
    слушает, поэтому часть соединений с портом { $port } отклоняется.
diagnosis-stranger-other-application =
    Селектор выбирает не только { $own }, но и { $stranger } с меткой { $key }={ $value }.
diagnosis-stranger-without-name =
    Ни один порт не ведёт на { $pods }: там нет имён портов, на которые ссылается Service в портах { $ports }.

## Порты

diagnosis-named-port-missing =
    Порт { $port } никуда не ведёт: он ссылается на имя { $name }, а селектор выбирает { $group }, где порта с
    таким именем нет (объявлено: { $declared }).
diagnosis-named-port-none-declared =
    Порт { $port } никуда не ведёт: он ссылается на имя { $name }, а селектор выбирает { $group }, где не
    объявлено ни одного порта.
diagnosis-named-port-in-sidecar =
    Порт { $port } никуда не ведёт: он ссылается на имя { $name }, а селектор выбирает { $group }, где такой
    порт объявлен только в сайдкаре. До Kubernetes 1.33 порты сайдкаров не попадают в EndpointSlice по имени.
diagnosis-target-not-declared =
    Порт { $port } ведёт на порт { $target }, но селектор выбирает { $group }, где объявлен порт
    { $declared }, а не { $target }.
diagnosis-target-not-probed =
    Порт { $port } ведёт на порт { $target }, но селектор выбирает { $group }, где объявлен и проверяется
    пробой порт { $declared }, а не { $target }.
diagnosis-other-protocol =
    Порт { $port } работает по { $protocol }, но селектор выбирает { $group }, где порт { $declared } объявлен
    для { $theirs }.

## Готовность. $because — пусто или пробел и причины от Kubernetes в скобках.

diagnosis-pod-finished =
    { $count ->
        [1] Под { $names } завершился{ $because }, а завершённый под не может быть эндпоинтом.
       *[other] Поды { $names } завершились{ $because }, а завершённый под не может быть эндпоинтом.
    }
diagnosis-pod-terminating =
    { $count ->
        [1] Под { $names } удаляется и поэтому не готов.
       *[other] Поды { $names } удаляются и поэтому не готовы.
    }
diagnosis-pod-terminating-serves =
    { $count ->
        [1] Под { $names } удаляется и поэтому не готов. Готовых подов не осталось, так что kube-proxy пока
            использует те, что ещё отвечают.
       *[other] Поды { $names } удаляются и поэтому не готовы. Готовых подов не осталось, так что kube-proxy
            пока использует те, что ещё отвечают.
    }
diagnosis-pod-no-ip =
    { $count ->
        [1] У пода { $names } ещё нет IP-адреса{ $because }.
       *[other] У подов { $names } ещё нет IP-адресов{ $because }.
    }
diagnosis-pod-no-node =
    { $count ->
        [1] Под { $names } не привязан к узлу, поэтому не попадает в слайсы.
       *[other] Поды { $names } не привязаны к узлу, поэтому не попадают в слайсы.
    }
diagnosis-pod-node-missing =
    { $count ->
        [1] Под { $names } привязан к несуществующему узлу { $node }, поэтому не попадает в слайсы.
       *[other] Поды { $names } привязаны к несуществующему узлу { $node }, поэтому не попадают в слайсы.
    }
diagnosis-pod-other-family =
    { $count ->
        [1] У пода { $names } есть только адреса { $family }, а Service использует { $families }.
       *[other] У подов { $names } есть только адреса { $family }, а Service использует { $families }.
    }
diagnosis-pod-gate =
    { $count ->
        [1] Под { $names } не готов из-за readiness gate { $gate }: это условие никто не перевёл в True.
       *[other] Поды { $names } не готовы из-за readiness gate { $gate }: это условие никто не перевёл в True.
    }
diagnosis-pod-not-ready =
    { $count ->
        [1] Под { $names } не готов{ $because }.
       *[other] Поды { $names } не готовы{ $because }.
    }
diagnosis-pod-fails-probe =
    { $count ->
        [1] Под { $names } не готов: { $probe }.
       *[other] Поды { $names } не готовы: { $probe }.
    }
diagnosis-probe-turned-off = из-за аннотации ready=false проба не проходит
diagnosis-probe-other-port =
    readiness-проба обращается к порту { $port }, а контейнер объявляет порт { $declared }
diagnosis-probe-not-passed = readiness-проба (GET { $path }) не прошла
diagnosis-published-not-ready =
    publishNotReadyAddresses включает { $pods } в число готовых, хотя условие Ready не выполнено.
diagnosis-second-family =
    Service обслуживает и { $family }, но такого адреса нет ни у одного готового пода, поэтому клиенты
    { $family } получают отказ.

## Service без селектора

diagnosis-manual-other-family =
    Service использует { $families }, а его адреса ({ $addresses }) относятся к другому семейству.
diagnosis-manual-none-ready = Все его адреса ({ $addresses }) помечены как неготовые.
diagnosis-manual-unseen =
    У Service { $name } нет селектора, значит, адреса задаются вручную или оператором, но увидеть их не
    удалось.
diagnosis-manual-nothing =
    У Service { $name } нет селектора, и ни Endpoints, ни EndpointSlice не задают для него адресов.
diagnosis-manual-nothing-in-files =
    У Service { $name } нет селектора, и в этих файлах ни Endpoints, ни EndpointSlice не задают для него
    адресов.
diagnosis-endpoints-misnamed =
    Объект Endpoints { $name } не относится ни к одному Service: он должен называться так же, как Service, —
    { $service }.
diagnosis-endpoints-not-mirrored =
    Объект Endpoints помечен ключом { $key }, поэтому слайс из него не создаётся, а kube-proxy читает только
    слайсы.
diagnosis-slice-unlabelled =
    У EndpointSlice { $name } нет метки { $label }, а слайс связывается с Service только по этой метке.
diagnosis-slice-of-names =
    EndpointSlice { $name } содержит имена, а не IP-адреса, и kube-proxy его игнорирует.
diagnosis-extra-addresses =
    Трафик получает только первый адрес эндпоинта, поэтому на { $addresses } в EndpointSlice { $name } он не
    попадает.
diagnosis-manual-other-protocol =
    Порт { $port } работает по { $protocol }, а парный ему порт, заданный вручную, — по { $theirs }.
diagnosis-unpaired-names-differ =
    Порт { $port } никуда не ведёт: порты сопоставляются по имени, но он называется { $name }, а заданный
    вручную порт { $other } — { $theirs }.
diagnosis-unpaired-theirs-unnamed =
    Порт { $port } никуда не ведёт: порты сопоставляются по имени, но он называется { $name }, а у заданного
    вручную порта { $other } имени нет.
diagnosis-unpaired-own-unnamed =
    Порт { $port } никуда не ведёт: порты сопоставляются по имени, но у него имени нет, а заданный вручную
    порт { $other } называется { $theirs }.
diagnosis-unpaired-named =
    Порт { $port } никуда не ведёт: порты сопоставляются по имени, а среди заданных вручную нет порта с именем
    { $name }.
diagnosis-unpaired-unnamed =
    Порт { $port } никуда не ведёт: порты сопоставляются по имени, у него имени нет, а среди заданных вручную
    нет безымянного порта.

## Опубликованные объекты, которые расходятся с правилами

diagnosis-slice-relabelled =
    Метки EndpointSlice { $name } изменены, поэтому контроллер больше не обновляет слайсы этого Service.
diagnosis-endpoints-frozen =
    Объект Endpoints остался таким, каким контроллер записал его до удаления селектора, и больше не отражает
    состояние подов.
diagnosis-slice-before-alias =
    В EndpointSlice { $names } остались адреса с тех пор, когда Service ещё не был ExternalName:
    { $addresses }.
diagnosis-slice-abandoned =
    Контроллер оставил и больше не обновляет EndpointSlice { $names }, но kube-proxy по-прежнему направляет
    трафик на { $addresses }.
diagnosis-endpoints-rejected =
    Объект Endpoints невозможно записать: у одного из выбранных подов есть адрес, но нет узла.
diagnosis-objects-incomplete =
    Объекты { $objects } отсутствуют или неполны: либо их правили вручную, либо контроллеры не заметили
    изменения, либо контроллеры не работают.
diagnosis-objects-out-of-date =
    В объектах { $objects } устарели сведения про { $addresses }: либо их правили вручную, либо контроллеры не
    заметили изменения, либо контроллеры не работают.
diagnosis-slice-hand-written =
    EndpointSlice { $name } не принадлежит контроллеру и добавляет { $addresses } независимо от селектора.
diagnosis-endpoints-truncated =
    Объект Endpoints обрезан до 1000 адресов. В слайсах, которые читает kube-proxy, есть все адреса.

## Куда kube-proxy направляет соединения

diagnosis-not-proxied = Метка поручает этот Service прокси { $proxy }, поэтому kube-proxy его игнорирует.
diagnosis-local-from-node =
    Задано internalTrafficPolicy: Local, поэтому соединения с узла { $node }, где нет готового эндпоинта,
    завершаются по тайм-ауту.
diagnosis-local-from-any-node =
    Задано internalTrafficPolicy: Local, поэтому соединения с любого узла, где нет готового эндпоинта,
    завершаются по тайм-ауту.
diagnosis-local-from-nodes =
    Задано internalTrafficPolicy: Local, поэтому по тайм-ауту завершаются соединения с узлов, где нет готового
    эндпоинта: { $nodes }.
diagnosis-local-from-outside =
    Задано externalTrafficPolicy: Local, поэтому на внешние запросы отвечают только узлы с готовым эндпоинтом.
diagnosis-hints-no-zone = Трафик не удерживается внутри зон, потому что у узла { $node } нет метки зоны.
diagnosis-hints-too-few =
    Трафик не удерживается внутри зон: режиму topology-mode: Auto не хватает эндпоинтов или зон, чтобы
    расставить подсказки.
diagnosis-hints-missing = Трафик не удерживается внутри зон, потому что у адреса { $address } нет подсказки.

## Подробности. Сообщения why стоят в ячейке таблицы и должны быть короткими.

diagnosis-why-namespace = в { $namespace }
diagnosis-why-no-label = нет { $key }
diagnosis-why-gate = gate
diagnosis-planned-port = порт { $port } ({ $group })
diagnosis-apart-absent = Нет в Endpoints: { $addresses }.
diagnosis-apart-no-port = Нет в Endpoints, куда не попадают поды без порта: { $addresses }.
diagnosis-apart-terminating = Нет в Endpoints, куда не попадают удаляемые поды: { $addresses }.
diagnosis-apart-hand-written = Нет в Endpoints, куда не попадают слайсы, созданные вручную: { $addresses }.
diagnosis-apart-second-family = Нет в Endpoints, где есть только первое семейство адресов: { $addresses }.
diagnosis-apart-truncated = Нет в Endpoints, где помещается только 1000 адресов: { $addresses }.
diagnosis-apart-only-in-endpoints = Только в объекте Endpoints, который kube-proxy не читает: { $addresses }.
diagnosis-apart-readiness = Готовность в Endpoints и в слайсах различается: { $addresses }.

## etcd RangeStream

diagnosis-gate-on = включён
diagnosis-gate-off = выключен
diagnosis-gate-absent = отсутствует
diagnosis-gate-unknown = неизвестно
diagnosis-stream-too-old = Версия { $program } — { $version }, а нужна { $oldest } или новее.
diagnosis-stream-gate-off =
    Feature gate выключен. Уберите { $gate }=false из флага --feature-gates API-сервера.
diagnosis-stream-none-yet =
    С момента запуска API-сервера ни один список не был передан потоком. Если etcd отклонил поток, сервер
    повторяет попытку только через десять минут.
diagnosis-stream-none-old-etcd =
    С момента запуска API-сервера ни один список не был передан потоком. Вероятная причина — версия etcd ниже
    { $oldest }.
diagnosis-stream-unseen-kubernetes = Версия Kubernetes. Выполните `kubectl version`.
diagnosis-stream-unseen-etcd =
    Версия etcd: API-сервер её не сообщает. Выполните `etcd --version` там, где он запущен, или спросите у
    провайдера кластера.
diagnosis-stream-unseen-gate = Состояние feature gate: оно есть в метрике kubernetes_feature_enabled.
diagnosis-stream-unseen-counter = Метрика etcd_request_duration_seconds_count — единственное доказательство.
