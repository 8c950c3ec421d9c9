version: 1
steps:
  local-time:
    solution:
    - kubectl patch cronjob sales-report -p '{"spec":{"timeZone":"Europe/Berlin","schedule":"30 7 * * 1-5"}}'
    right:
    - name: the days by name
      run:
      - kubectl patch cronjob sales-report -p '{"spec":{"timeZone":"Europe/Berlin","schedule":"30 07 ? * MON-FRI"}}'
    - name: the days in a list
      run:
      - kubectl patch cronjob sales-report -p '{"spec":{"timeZone":"Europe/Berlin","schedule":"30  7 * 1-12 5,1-3,thu"}}'
    wrong:
    - name: the hour shifted for the summer
      code: other-zone
      run:
      - kubectl patch cronjob sales-report -p '{"spec":{"schedule":"30 5 * * 1-5"}}'
    - name: a TZ variable
      code: other-zone
      run:
      - kubectl patch cronjob sales-report -p '{"spec":{"schedule":"30 7 * * 1-5"}}'
      - kubectl set env cronjob/sales-report TZ=Europe/Berlin
    - name: the zone in the schedule
      code: other-zone
      rejected: true
      run:
      - kubectl patch cronjob sales-report -p '{"spec":{"schedule":"CRON_TZ=Europe/Berlin 30 7 * * 1-5"}}'
    - name: a fixed offset
      code: other-zone
      run:
      - kubectl patch cronjob sales-report -p '{"spec":{"timeZone":"Etc/GMT-1","schedule":"30 7 * * 1-5"}}'
    - name: the zone, with the shifted hour
      code: other-time
      run:
      - kubectl patch cronjob sales-report -p '{"spec":{"timeZone":"Europe/Berlin","schedule":"30 6 * * 1-5"}}'
    - name: both day fields
      code: other-days
      run:
      - kubectl patch cronjob sales-report -p '{"spec":{"timeZone":"Europe/Berlin","schedule":"30 7 1-31 * 1-5"}}'
    - name: the week counted from zero
      code: other-days
      run:
      - kubectl patch cronjob sales-report -p '{"spec":{"timeZone":"Europe/Berlin","schedule":"30 7 * * 0-4"}}'
