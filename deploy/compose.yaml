# In this folder, with example.env copied to .env and filled in: docker compose up --detach --build
name: adjudicator

x-site: &site
  build: {context: .., dockerfile: deploy/Dockerfile}
  env_file: .env
  environment:
    ADJUDICATOR_DATA: /data
    DATABASE_URL: postgres://adjudicator:${POSTGRES_PASSWORD:?set it in .env}@database/adjudicator
    REDIS_URL: redis://broker:6379/0
  init: true
  restart: unless-stopped
  stop_grace_period: 60s
  logging: &logging {driver: local}  # which rotates
  depends_on:
    migrate: {condition: service_completed_successfully}
    broker: {condition: service_started}

services:
  database:
    image: postgres:15
    environment:
      POSTGRES_USER: adjudicator
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, adjudicator]
      interval: 5s
      retries: 30
    restart: unless-stopped
    logging: *logging

  broker:  # only a doorbell, so it keeps nothing
    image: redis:7
    command: [redis-server, --save, ""]
    restart: unless-stopped
    logging: *logging

  migrate:
    <<: *site
    command: [migrate]
    restart: "no"
    depends_on:
      database: {condition: service_healthy}

  web:
    <<: *site
    command: [run, web, --host, 0.0.0.0]
    volumes: ["backups:/backups"]

  listener:
    <<: *site
    command: [run, listener, --host, 0.0.0.0]
    ports: ["127.0.0.1:8025:8025"]

  mailbox:
    <<: *site
    command: [run, mailbox]
    profiles: [mailbox]

  worker:
    <<: *site
    command: [run, worker]
    deploy: {replicas: 2}

  scheduler:
    <<: *site
    command: [run, scheduler]

  proxy:  # gets and renews the certificate
    image: caddy:2
    command: [caddy, reverse-proxy, --from, "${ADJUDICATOR_URL:?set it in .env}", --to, "web:8000"]
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]
    restart: unless-stopped
    logging: *logging

volumes:
  database:
  certificates:
  backups:
