version: 1
words:
- {team-budget: [lab-share, dev-allowance, project-cap]}
- {"12": ["15", "18", "25"]}
- {900m: [800m, 1200m, 1500m]}
- {2Gi: [3Gi, 4Gi, 6Gi]}
- {60m: [40m, 75m, 80m], 96Mi: [128Mi, 160Mi, 192Mi]}
