version: 1
words:
- recorder: [camcorder, watcher, monitor]
- footage: [videos, clips, frames]
