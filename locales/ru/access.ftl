## Проверки прав доступа и допуска объектов.

access-account = ServiceAccount { $namespace }/{ $name }
access-user = Пользователь { $name }
access-group = Группа { $name }
access-in-namespace = в пространстве имён { $namespace }
access-cluster-wide = во всём кластере
reason-access-denied = { $subject } не может выполнить `{ $request }` { $place }, а это право необходимо.
reason-access-too-wide = { $subject } может выполнить `{ $request }` { $place } благодаря { $binding }. Это больше, чем положено.
reason-authorizer-differs = { $subject }: авторизатор и сохранённые роли по-разному отвечают на `{ $request }` { $place }. Кластер должен решать это только по RBAC.
passed-access = { $subject } имеет права, которых требует условие.

admission-create = создание { $kind } { $name } в пространстве имён { $namespace }
admission-next-pod = следующий под { $workload }
admission-changed-pod = изменённую копию следующего пода { $workload }
admission-patch = пробное изменение { $object }
admission-evict = вытеснение пода { $pod }
reason-not-admitted = API-сервер отклоняет { $what }: { $detail }
reason-not-refused = API-сервер допускает { $what }, а должен отклонять.
reason-refused-otherwise = API-сервер отклоняет { $what }, но не по той причине, о которой говорит условие: { $detail }
reason-nothing-to-evict = У { $workload } нет пода, на котором можно было бы проверить вытеснение.
reason-dry-run-not-made = Не удалось выполнить пробный запрос: { $detail }
passed-admission = API-сервер допускает и отклоняет то, что указано в условии.
