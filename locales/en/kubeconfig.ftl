kubeconfig-unusable = The kubeconfig { $path } cannot be used: { $problem }. Mend it, or set KUBECONFIG.
kubeconfig-context-unusable = Context { $context } cannot be used: { $problem }. See `kubectl config view`.
kubeconfig-credentials-lost = The cluster's credentials in { $path } are missing or damaged. Run `k8s-practice cluster down` and start again.
kubeconfig-unreachable = The cluster of context { $context } cannot be reached: { $detail }. Try `kubectl --context { $context } version`.
kubeconfig-unknown-context = Your kubeconfig has no context `{ $context }`. Did you mean `{ $nearest }`?
kubeconfig-no-contexts = Your kubeconfig has no context `{ $context }`. It has none at all; check KUBECONFIG.
kubeconfig-unknown-cluster = Context `{ $context }` names a cluster that your kubeconfig lacks. See `kubectl config view`.
kubeconfig-old-address = { $path } still has the old address, because { $problem }. Use `k8s-practice shell`.
kubeconfig-context-stays = Context { $name } is still in { $path }, because { $problem }. Mend that and run this again.
existing-namespace-deleted = Namespace { $name } is being deleted.

## Why kubectl points elsewhere.

kubeconfig-cluster-gone = your kubeconfig no longer has cluster { $cluster }
kubeconfig-kept = --keep-context leaves your kubeconfig as it is
kubeconfig-nowhere = neither KUBECONFIG nor HOME leads to a file
kubeconfig-left = { $path } was left as it is, because { $problem }

## What is wrong with a file.

kubeconfig-wrong-value = it has a wrong value at { $place }
kubeconfig-not-yaml = it is not valid YAML ({ $problem })
kubeconfig-not-text = it is not UTF-8 text
kubeconfig-is-not-one = it is not a kubeconfig
kubeconfig-unreadable = it cannot be read ({ $detail })
kubeconfig-unwritable = it cannot be written ({ $detail })
kubeconfig-unlockable = it cannot be locked ({ $detail })
kubeconfig-locked = it is locked (delete { $path } if no kubectl is running)
kubeconfig-read-only = it is read-only
kubeconfig-no-folder = its folder cannot be made

## Why a cluster cannot be reached.

connect-bad-field = `{ $field }` in the kubeconfig is missing or not valid
connect-unreadable-file = the file of `{ $field }`, { $path }, cannot be read ({ $detail })
connect-no-certificate = `{ $field }` holds no certificate in PEM
connect-no-key = `client-key` holds no key in PEM, or one with a passphrase
connect-unsupported-key = k8s-practice cannot use this client key, though kubectl may. Ask for one of RSA with 2048 to 4096 bits, P-256, P-384 or Ed25519
connect-key-mismatch = the client key does not belong to the client certificate
connect-insecure-with-authority = the kubeconfig has both `insecure-skip-tls-verify` and a `certificate-authority`. Remove one
connect-unknown-authority = the server's certificate is not from a valid authority that the kubeconfig trusts. Check its `certificate-authority`
connect-certificate-dates = the server's certificate has expired, or is not valid yet. Check this machine's clock
connect-certificate-name = the server's certificate is not for { $name }. Check `server` and `tls-server-name` in the kubeconfig
connect-certificate-is-authority = the server shows an authority's certificate as its own. If you trust it, add that very certificate to `certificate-authority`
connect-certificate-refused = the server's certificate is refused ({ $detail })
connect-no-algorithm = the server ended the TLS handshake. It may want a client certificate, or have a P-521 key, which k8s-practice cannot check
connect-not-tls = the answer is not TLS. Check the address's scheme and port
connect-auth-provider = kubectl no longer has the auth-provider `{ $name }`. Use your provider's credential plugin
connect-no-id-token = the `oidc` auth-provider has no token yet. Any kubectl command gets one
plugin-version = the `apiVersion` of its credential plugin is not known. Use { $version }
plugin-other-version = its credential plugin { $command } does not answer in { $version }. Upgrade it, or change `apiVersion` in the kubeconfig
plugin-missing = its credential plugin { $command } is not installed
plugin-missing-with-hint = its credential plugin { $command } is not installed. The kubeconfig says: { $hint }
plugin-failed = its credential plugin { $command } failed ({ $detail })
plugin-unreadable = its credential plugin { $command } gave no credential that can be read
plugin-needs-terminal = its credential plugin { $command } needs a terminal of its own. Run the command again in one
proxy-failed = the proxy { $address }, which { $setting } names, gave no connection ({ $detail })
proxy-not-a-url = { $setting } is not a URL

## doctor

proxy-not-a-url-fix = Set it to something like http://proxy.example.com:3128, or unset it.
proxy-on-loopback = { $setting } points at this machine's loopback. kind hands it to its nodes, which cannot reach it to pull images.
proxy-on-loopback-fix = Use an address that containers can reach, or `--cluster embedded`.
proxy-followed = Downloads follow { $setting }. Requests to a practice cluster do not.
proxy-none = No proxy variable is set.
