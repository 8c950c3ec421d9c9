## What kubectl would refuse. Each follows "FILE:LINE: ".

files-findings-title = In the files themselves
files-refusals = Mistakes in the files themselves: { $count }.
files-unknown-kind = there is no kind `{ $kind }`, so kubectl would refuse it. Write `{ $meant }`.
files-wrong-api-version =
    { $kind } { $name } has apiVersion `{ $version }`, which kubectl would refuse. Write `{ $meant }`.
files-old-api-version =
    { $kind } { $name } has apiVersion `{ $version }`, which only an old cluster serves. Move it to
    `{ $meant }`.
files-misspelt-field =
    { $kind } { $name } has the unknown key `{ $path }`, which kubectl would refuse. Did you mean
    `{ $meant }`?
files-misplaced-field =
    { $kind } { $name } has `{ $path }`, which does not belong there, and kubectl would refuse it. Check its
    indentation.
files-unknown-field =
    { $kind } { $name } has `{ $path }`, which this k8s-practice does not know. kubectl would refuse it unless
    the cluster does.
files-wrong-value = { $kind } { $name } has a wrong value at { $path }: { $problem }
files-wants-quotes = it has to be a string. Put it in quotes.
files-wants-text = it has to be a string.
files-wants-number = it has to be a whole number, without quotes.
files-wants-switch = it has to be true or false, without quotes.
files-wants-list = it has to be a list. Begin each item with a dash.
files-wants-map = it has to be keys with values.
files-pod-template-of = The pod template of { $kind }
files-no-name = a Service has no metadata.name
files-placeholder = { $kind } { $name } holds a template's placeholder

## What cannot be read

files-standard-input = standard input
files-mend-or-save = { $problem }. Mend that, or save the objects again with `kubectl get -o yaml`.
files-cut-short = the JSON ends in the middle of a value. Was the file cut short? Save it again.
files-too-deep = it is nested more than { $most } deep, which no Kubernetes object is.
files-table = this is kubectl's table, which leaves out most of each object. Add `-o yaml` to the command.
files-display-table = this is a table for display, which leaves out most of each object
files-describe = this is the output of `kubectl describe`. Use `kubectl get -o yaml` instead.
files-not-text = this is not text. Unpack it, or save it as UTF-8.
files-bad-kustomization = this kustomization is not valid YAML. `kubectl kustomize` says where.

## What is passed over

files-passed-over-title = Passed over
files-more-passed-over = and { $count } more like these; -o json lists every one
files-chart = a Helm chart, which has to be rendered first.
files-template =
    this is a template that has not been rendered. Pipe in the result, as with `helm template CHART |
    k8s-practice explain -f -` or `envsubst`.
files-kustomization =
    only its labels, its namespace and the resources among these files were taken into account.
files-unlisted = the kustomization beside it does not list it.
files-patch = a patch of a kustomization.
files-fragment = only a part of an object, as in a patch.
files-data = no Kubernetes object is in it.
files-replaced = { $kind } { $name } is defined again on line { $line }, and that copy counts.
files-unbuilt = Service { $name } is not judged: it does not work as it stands, but kustomize may change that.
files-pods-unread =
    Service { $name } is not judged: its pods may be those of { $place }, which could not be read.
files-pods-elsewhere =
    Service { $name } is not judged: its folder has no workload, and no environment that it fits has its pods.
files-none-judged = No Service could be judged.
files-no-service-but-unread = There is no Service { $place }, but something was passed over. { $problem }
files-run = Run `{ $command }`.
