# Three nodes behind nginx, on port 8080. From the checkout:
#   POSTGRES_PASSWORD=secret docker compose -f docs/deploy/compose.yaml up --build
name: hanoi-live

x-node: &node
  build:
    context: ../..
    dockerfile: docs/deploy/Dockerfile
  restart: unless-stopped
  # A node takes up to 20 s to hand its rooms over.
  stop_grace_period: 30s
  environment:
    DATABASE_URL: postgres://hanoi@postgres/hanoi
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    HANOI_TRUST_PROXY: "1"
    HANOI_PUBLIC_URL: ${HANOI_PUBLIC_URL:-}
  depends_on:
    postgres:
      condition: service_healthy

services:
  node1: *node
  node2: *node
  node3: *node

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ["8080:80"]
    volumes:
      - ./nginx-main.conf:/etc/nginx/nginx.conf:ro
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
    ulimits:
      nofile: 65536
    depends_on: [node1, node2, node3]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: hanoi
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hanoi]
      interval: 2s
      retries: 30

volumes:
  database:
