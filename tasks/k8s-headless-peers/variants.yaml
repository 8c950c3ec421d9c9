version: 1
words:
- peers: [quorum, gossip, peer-names]
- front: [entry, gateway, access]
