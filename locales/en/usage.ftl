## Around the descriptions of --help

clap-usage = Usage
clap-commands = Commands
clap-arguments = Arguments
clap-options = Options
clap-variable = env
clap-default = default
clap-values = possible values
clap-begin = Begin with: k8s-practice start
clap-exit-codes = Exit codes: 0 passed, 1 not solved, 2 wrong usage, 3 could not check.

## A wrong command line. In English, clap says these itself.

misuse-unknown-argument = unexpected argument '{ $argument }' found
misuse-unknown-command = unrecognized subcommand '{ $command }'
misuse-no-command = '{ $command }' requires a subcommand but one was not provided
misuse-missing = the following required arguments were not provided: { $argument }
misuse-no-value = a value is required for '{ $argument }' but none was supplied
misuse-invalid-value = invalid value '{ $value }' for '{ $argument }'
misuse-extra-value = unexpected value '{ $value }' for '{ $argument }' found
misuse-repeated = the argument '{ $argument }' cannot be used multiple times
misuse-conflict = the argument '{ $argument }' cannot be used with '{ $other }'
misuse-not-utf8 = invalid UTF-8 was detected in one or more arguments
misuse-other = the command line cannot be read
misuse-other-of = '{ $argument }' is used wrongly
misuse-tip = tip
misuse-similar = did you mean '{ $similar }'?
misuse-as-value = to pass '{ $word }' as a value, use '-- { $word }'
misuse-drop-dashes = subcommand '{ $command }' exists; to use it, remove the '--' before it
misuse-see-help = For more information, try '--help'.

## Why a value is wrong

value-number = it takes a whole number that is not too large
value-range = it takes a number from { $least } to { $most }
value-service = name a Service, and give its namespace with -n
value-language = the languages are en, ru and ko
value-release = the pinned releases are { $releases }
value-prefix = it takes up to { $longest } of a-z, 0-9 and -
