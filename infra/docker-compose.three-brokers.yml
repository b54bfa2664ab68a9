# Laid over the main file, it makes three brokers of the one:
#
#   docker compose -f docker-compose.yml -f infra/docker-compose.three-brokers.yml up
#
# It is a project of its own, with volumes of its own: a topic keeps the replicas that it was made with.
name: gaigel-three-brokers

x-quorum: &quorum
  CLUSTER_ID: Z2FpZ2VsLWxvY2FsLWRldg
  KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:9093,2@kafka-2:9093,3@kafka-3:9093
  KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
  KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 3
  # Play at a lost broker's tables stalls until the others give up on it.
  KAFKA_BROKER_HEARTBEAT_INTERVAL_MS: 1000
  KAFKA_BROKER_SESSION_TIMEOUT_MS: 5000

x-app: &app
  environment:
    GAIGEL_KAFKA_BROKERS: kafka:9092,kafka-2:9092,kafka-3:9092
  # A topic gets a replica on each broker that is up when it is made.
  depends_on:
    kafka-2: { condition: service_healthy }
    kafka-3: { condition: service_healthy }

services:
  server: *app
  projector: *app

  kafka:
    environment: *quorum

  kafka-2:
    extends: { file: docker-compose.yml, service: kafka }
    environment:
      <<: *quorum
      KAFKA_NODE_ID: 2
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka-2:9092
    volumes:
      - kafka-2:/var/lib/kafka/data

  kafka-3:
    extends: { file: docker-compose.yml, service: kafka }
    environment:
      <<: *quorum
      KAFKA_NODE_ID: 3
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka-3:9092
    volumes:
      - kafka-3:/var/lib/kafka/data

volumes:
  kafka-2:
  kafka-3:
