#!/bin/sh
# Prints the server's totals, and the mean points by trump suit, with curl and jq.
set -e
QUERY='{
  serverReport { hands matches }
  insights(metric: points, by: trumps) { key hands estimate { value low high } }
}'
jq -n --arg query "$QUERY" '{$query}' |
  curl -sS "${URL:-http://127.0.0.1:4000}/graphql" -H 'content-type: application/json' -d @- |
  jq -r '.data | "Hands: \(.serverReport.hands). Matches: \(.serverReport.matches).",
    (.insights[] | [.key, .hands, .estimate.value, .estimate.low, .estimate.high] | @tsv)'
