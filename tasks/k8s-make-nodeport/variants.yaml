version: 1
words:
- {kiosk: [gallery, wiki, survey], kiosk-public: [gallery-public, wiki-public, survey-public]}
- {"9090": ["7070", "5050", "8181"]}
- {"30010": ["30025", "30040", "30065"]}
