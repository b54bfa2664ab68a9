global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: gaigel
    # Not by discovery: a container that stops leaves the DNS, and would vanish instead of being down.
    static_configs:
      - targets: ['server:9464', 'projector:9464']
