global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: gaigel
    # Compose gives one address for each copy of a service.
    dns_sd_configs:
      - { names: [server, projector], type: A, port: 9464 }
    relabel_configs:
      - { source_labels: [__meta_dns_name], target_label: service }
