version: 1
words:
- target-discovery: [scrape-discovery, metrics-discovery, endpoint-discovery]
- pod-viewer: [pod-reader, pod-watcher, pod-lister]
- archive: [history, library, warehouse]
