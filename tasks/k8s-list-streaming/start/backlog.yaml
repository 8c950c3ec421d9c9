apiVersion: apps/v1
kind: Deployment
metadata: {name: bake}
spec:
  replicas: 30
  selector: {matchLabels: {app: bake}}
  template:
    metadata:
      labels: {app: bake}
      annotations:
        example.com/tiles-01: &tiles tile-0001,tile-0002,tile-0003,tile-0004,tile-0005,tile-0006,tile-0007,tile-0008,tile-0009,tile-0010,tile-0011,tile-0012,tile-0013,tile-0014,tile-0015,tile-0016,tile-0017,tile-0018,tile-0019,tile-0020,tile-0021,tile-0022,tile-0023,tile-0024,tile-0025,tile-0026,tile-0027,tile-0028,tile-0029,tile-0030,tile-0031,tile-0032,tile-0033,tile-0034,tile-0035,tile-0036,tile-0037,tile-0038,tile-0039,tile-0040,tile-0041,tile-0042,tile-0043,tile-0044,tile-0045,tile-0046,tile-0047,tile-0048,tile-0049,tile-0050,tile-0051,tile-0052,tile-0053,tile-0054,tile-0055,tile-0056,tile-0057,tile-0058,tile-0059,tile-0060,tile-0061,tile-0062,tile-0063,tile-0064,tile-0065,tile-0066,tile-0067,tile-0068,tile-0069,tile-0070,tile-0071,tile-0072,tile-0073,tile-0074,tile-0075,tile-0076,tile-0077,tile-0078,tile-0079,tile-0080,tile-0081,tile-0082,tile-0083,tile-0084,tile-0085,tile-0086,tile-0087,tile-0088,tile-0089,tile-0090,tile-0091,tile-0092,tile-0093,tile-0094,tile-0095,tile-0096,tile-0097,tile-0098,tile-0099,tile-0100,tile-0101,tile-0102,tile-0103,tile-0104,tile-0105,tile-0106,tile-0107,tile-0108,tile-0109,tile-0110,tile-0111,tile-0112,tile-0113,tile-0114,tile-0115,tile-0116,tile-0117,tile-0118,tile-0119,tile-0120,tile-0121,tile-0122,tile-0123,tile-0124,tile-0125,tile-0126,tile-0127,tile-0128,tile-0129,tile-0130,tile-0131,tile-0132,tile-0133,tile-0134,tile-0135,tile-0136,tile-0137,tile-0138,tile-0139,tile-0140,tile-0141,tile-0142,tile-0143,tile-0144,tile-0145,tile-0146,tile-0147,tile-0148,tile-0149,tile-0150
        example.com/tiles-02: *tiles
        example.com/tiles-03: *tiles
        example.com/tiles-04: *tiles
        example.com/tiles-05: *tiles
        example.com/tiles-06: *tiles
        example.com/tiles-07: *tiles
        example.com/tiles-08: *tiles
        example.com/tiles-09: *tiles
        example.com/tiles-10: *tiles
        example.com/tiles-11: *tiles
        example.com/tiles-12: *tiles
        example.com/tiles-13: *tiles
        example.com/tiles-14: *tiles
        example.com/tiles-15: *tiles
        example.com/tiles-16: *tiles
        example.com/tiles-17: *tiles
        example.com/tiles-18: *tiles
        example.com/tiles-19: *tiles
        example.com/tiles-20: *tiles
        example.com/tiles-21: *tiles
        example.com/tiles-22: *tiles
        example.com/tiles-23: *tiles
        example.com/tiles-24: *tiles
        example.com/tiles-25: *tiles
        example.com/tiles-26: *tiles
        example.com/tiles-27: *tiles
        example.com/tiles-28: *tiles
        example.com/tiles-29: *tiles
        example.com/tiles-30: *tiles
    spec:
      $workload: fleet
      schedulingGates: [{name: example.com/queue}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: render}
spec:
  replicas: 507
  selector: {matchLabels: {app: render}}
  template:
    metadata:
      labels: {app: render}
    spec:
      $workload: fleet
      schedulingGates: [{name: example.com/queue}]
