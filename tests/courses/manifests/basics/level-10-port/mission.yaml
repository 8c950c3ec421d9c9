name: The wrong port
description: The Service `counter` sends requests to a port where nothing listens.
objective: Send them to port 8080.
