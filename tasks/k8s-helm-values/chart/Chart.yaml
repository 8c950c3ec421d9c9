apiVersion: v2
name: shop
description: The shop's web server
version: 1.4.0
