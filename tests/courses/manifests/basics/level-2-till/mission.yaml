name: The till has no node
description: The pod of the Deployment `till` stays Pending.
objective: Get every replica ready.
difficulty: beginner
expected_time: 5m
