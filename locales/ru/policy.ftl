## Сетевые политики.

reason-connection-allowed = Открыто соединение, которое должно быть закрыто: { $connection }.
reason-connection-denied = Закрыто соединение, которое должно быть открыто: { $connection }. NetworkPolicy { $policy } выбирает одну из сторон, и ни одно правило его не разрешает.
reason-packets-differ = Политики верны, и часть из них кластер применяет, но { $is_allowed ->
        [true] разрешённый ими запрос остался без ответа
       *[false] на запрещённый ими запрос пришёл ответ
    }: { $connection }. Проверьте сетевой плагин и его собственные политики.
passed-connects = Политики разрешают нужные соединения и никакие другие.
grounds-model = Вывод основан на модели NetworkPolicy: пакетами он не подтверждён.
grounds-not-enforced = Вывод основан на модели NetworkPolicy: на запрещённые запросы здесь приходят ответы, так что этот кластер, по-видимому, не применяет политики.
grounds-packets = Это подтверждают настоящие запросы между подами задания, всего { $count }.
detail-no-rule = ни одно правило не разрешает соединение { $connection }

connection = от { $from } до { $to }, { $protocol }-порт { $port }
end-pod = пода { $pod } { $place }
end-next-pod = следующего пода { $workload } { $place }
end-possible-pod = нового пода { $labels } { $place }
end-dns = DNS-сервера кластера
end-address = внешнего адреса { $address }
end-in-namespace = в namespace { $namespace }
end-in-another-namespace = в другом namespace { $labels }
end-labels = с метками { $labels }
end-no-labels = без меток

doubt-connection = Под вопросом соединение { $connection }: { $why }.
doubt-host-network = сетевые плагины по-разному обращаются с подами с hostNetwork
doubt-pod-address = не все сетевые плагины применяют ipBlock к подам
doubt-namespace-labels = метки namespace не удалось прочитать
doubt-port-name = не все сетевые плагины находят имя порта в sidecar-контейнере
doubt-clients = Service { $service } доступен лишь некоторым подам, а в шаге не сказано, кто его клиенты.
doubt-too-many = Политики различают слишком много видов подов. Сократите число меток и портов.
