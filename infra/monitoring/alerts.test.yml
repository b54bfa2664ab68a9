# For `promtool test rules`. Each series is healthy for 20 minutes, and then is not.
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - interval: 1m
    input_series:
      - { series: 'gaigel_ready{job="gaigel", instance="a"}', values: 1x20 0x20 }
    alert_rule_test:
      - { alertname: NoServerIsReady, eval_time: 20m }
      - alertname: NoServerIsReady
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations: { summary: Nobody can play. }

  - interval: 1m
    input_series:
      - { series: 'up{job="gaigel", instance="a"}', values: 1x20 0x20 }
    alert_rule_test:
      - { alertname: ProcessIsDown, eval_time: 20m }
      - alertname: ProcessIsDown
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: warn, job: gaigel, instance: a }
            exp_annotations: { summary: a does not answer. }

  - interval: 1m
    input_series:
      - { series: 'gaigel_ready{job="gaigel", instance="a"}', values: 1x20 0x20 }
    alert_rule_test:
      - { alertname: ServerIsNotReady, eval_time: 20m }
      - alertname: ServerIsNotReady
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: warn, job: gaigel, instance: a }
            exp_annotations: { summary: a does not keep up with the log. }

  - interval: 1m
    input_series:
      - { series: 'gaigel_reachable{job="gaigel", instance="a", part="log"}', values: 1x20 0x20 }
    alert_rule_test:
      - { alertname: PartIsUnreachable, eval_time: 20m }
      - alertname: PartIsUnreachable
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: page, job: gaigel, instance: a, part: log }
            exp_annotations: { summary: a cannot reach the log. }

  - interval: 1m
    input_series:
      - { series: 'gaigel_projection_lag_records{job="gaigel", instance="a"}', values: 50x20 5000x20 }
    alert_rule_test:
      - { alertname: ArchiveIsBehind, eval_time: 20m }
      - alertname: ArchiveIsBehind
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: warn }
            exp_annotations: { summary: The read models lag behind the log. }

  - interval: 1m
    input_series:
      - { series: 'gaigel_parked_streams{job="gaigel", instance="a"}', values: 0x20 1x20 }
    alert_rule_test:
      - { alertname: HistoryIsUnreadable, eval_time: 20m }
      - alertname: HistoryIsUnreadable
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: warn, job: gaigel, instance: a }
            exp_annotations: { summary: a has met a record or a stream that it cannot read. }

  - interval: 1m
    input_series:
      - { series: 'gaigel_command_seconds_bucket{command="move", le="1"}', values: 0+100x20 2000x20 }
      - { series: 'gaigel_command_seconds_bucket{command="move", le="2.5"}', values: 0+100x41 }
      - { series: 'gaigel_command_seconds_bucket{command="move", le="+Inf"}', values: 0+100x41 }
    alert_rule_test:
      - { alertname: MovesAreSlow, eval_time: 20m }
      - alertname: MovesAreSlow
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: warn }
            exp_annotations: { summary: One move in a hundred takes over a second. }

  - interval: 1m
    input_series:
      - { series: 'nodejs_eventloop_lag_p99_seconds{job="gaigel", instance="a"}', values: 0.01x20 1x20 }
    alert_rule_test:
      - { alertname: EventLoopIsBlocked, eval_time: 20m }
      - alertname: EventLoopIsBlocked
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: warn, job: gaigel, instance: a }
            exp_annotations: { summary: a is short of CPU. }

  - interval: 1m
    input_series:
      - { series: 'gaigel_ready{instance="a"}', values: 1x40 }
      - { series: 'gaigel_event_loop_delay_seconds_count{instance="a"}', values: 0+3000x40 }
      - series: 'gaigel_event_loop_delay_seconds_bucket{instance="a", le="0.1"}'
        values: 0+3000x20 62998+2998x19
    alert_rule_test:
      - { alertname: TablesStall, eval_time: 20m }
      - alertname: TablesStall
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: warn, instance: a }
            exp_annotations: { summary: The tables of a keep standing still for over 100 ms. }

  - interval: 1m
    input_series:
      - { series: 'gaigel_search_jobs{job="gaigel", instance="a", state="urgent"}', values: 0x20 4x20 }
    alert_rule_test:
      - { alertname: BotsAreWaiting, eval_time: 20m }
      - alertname: BotsAreWaiting
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: warn, job: gaigel, instance: a, state: urgent }
            exp_annotations: { summary: The experts of a wait for threads. }

  - interval: 1m
    input_series:
      - {
          series: 'gaigel_refusals_total{job="gaigel", instance="a", code="INTERNAL_SERVER_ERROR"}',
          values: 0x20 0+1x20,
        }
    alert_rule_test:
      - { alertname: RequestsFail, eval_time: 20m }
      - alertname: RequestsFail
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: warn, job: gaigel, instance: a, code: INTERNAL_SERVER_ERROR }
            exp_annotations: { summary: A request to a met a fault in the server. }

  - interval: 1m
    input_series:
      - { series: 'gaigel_relay_lag_records{job="gaigel", instance="a"}', values: 50x20 5000x20 }
    alert_rule_test:
      - { alertname: RatingsAreBehind, eval_time: 20m }
      - alertname: RatingsAreBehind
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: warn }
            exp_annotations: { summary: Ratings and results lag behind the log. }

  - interval: 1m
    input_series:
      - { series: 'gaigel_stopped{job="gaigel", instance="a", worker="relay"}', values: 0x20 1x20 }
    alert_rule_test:
      - { alertname: WorkerHasStopped, eval_time: 20m }
      - alertname: WorkerHasStopped
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: warn, job: gaigel, instance: a, worker: relay }
            exp_annotations: { summary: The relay of a has stopped for good. }
