# docs/operators/monitoring.md says what to do about each.
groups:
  - name: gaigel
    rules:
      - alert: NoServerIsReady
        expr: absent(gaigel_ready == 1)
        for: 1m
        labels: { severity: page }
        annotations: { summary: Nobody can play. }

      - alert: ProcessIsDown
        expr: up{job="gaigel"} == 0
        for: 2m
        labels: { severity: warn }
        annotations: { summary: '{{ $labels.instance }} does not answer.' }

      - alert: ServerIsNotReady
        expr: gaigel_ready == 0
        for: 2m
        labels: { severity: warn }
        annotations: { summary: '{{ $labels.instance }} does not keep up with the log.' }

      - alert: PartIsUnreachable
        expr: gaigel_reachable == 0
        for: 1m
        labels: { severity: page }
        annotations: { summary: '{{ $labels.instance }} cannot reach the {{ $labels.part }}.' }

      - alert: ArchiveIsBehind
        expr: max(gaigel_projection_lag_records) > 1000
        for: 5m
        labels: { severity: warn }
        annotations: { summary: The read models lag behind the log. }

      - alert: RatingsAreBehind
        expr: max(gaigel_relay_lag_records) > 1000
        for: 5m
        labels: { severity: warn }
        annotations: { summary: Ratings and results lag behind the log. }

      - alert: WorkerHasStopped
        expr: gaigel_stopped == 1
        for: 5m
        labels: { severity: warn }
        annotations: { summary: 'The {{ $labels.worker }} of {{ $labels.instance }} has stopped for good.' }

      - alert: HistoryIsUnreadable
        expr: gaigel_unreadable > 0 or gaigel_parked_streams > 0
        labels: { severity: warn }
        annotations: { summary: '{{ $labels.instance }} has met a record or a stream that it cannot read.' }

      - alert: MovesAreSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(gaigel_command_seconds_bucket{command="move"}[5m]))) > 1
        for: 10m
        labels: { severity: warn }
        annotations: { summary: One move in a hundred takes over a second. }

      - alert: EventLoopIsBlocked
        expr: nodejs_eventloop_lag_p99_seconds{job="gaigel"} > 0.25
        for: 5m
        labels: { severity: warn }
        annotations: { summary: '{{ $labels.instance }} is short of CPU.' }

      - alert: TablesStall
        expr: increase(gaigel_event_loop_delay_seconds_count[10m]) - ignoring (le) increase(gaigel_event_loop_delay_seconds_bucket{le="0.1"}[10m]) > 10 and on (instance) gaigel_ready
        labels: { severity: warn }
        annotations: { summary: 'The tables of {{ $labels.instance }} keep standing still for over 100 ms.' }

      - alert: BotsAreWaiting
        expr: avg_over_time(gaigel_search_jobs{state="urgent"}[10m]) > 2
        labels: { severity: warn }
        annotations: { summary: 'The experts of {{ $labels.instance }} wait for threads.' }

      - alert: RequestsFail
        expr: increase(gaigel_refusals_total{code="INTERNAL_SERVER_ERROR"}[10m]) > 0
        labels: { severity: warn }
        annotations: { summary: 'A request to {{ $labels.instance }} met a fault in the server.' }
