version: 1
words:
- watcher: [reloader, follower, observer]
  watcher-token: [reloader-token, follower-token, observer-token]
- config-watcher: [settings-watcher, config-listener, flag-watcher]
- operator: [maintainer, editor, manager]
