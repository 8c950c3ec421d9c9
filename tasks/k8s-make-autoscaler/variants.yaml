version: 1
words:
- {thumbs: [resizer, encoder, renderer]}
- {"3": ["2", "4", "2"], "8": ["6", "9", "7"]}
- {"65": ["55", "60", "75"]}
- {80m: [50m, 90m, 120m]}
