version: 1
words:
- sales-report: [revenue-report, daily-report, turnover-report]
- "30": ["20", "40", "50"]
- rotate-logs: [compress-logs, prune-logs, ship-logs]
