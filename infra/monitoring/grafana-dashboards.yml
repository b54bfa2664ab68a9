apiVersion: 1
providers:
  - { name: Gaigel, type: file, options: { path: /etc/gaigel } }
