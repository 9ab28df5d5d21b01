# A hall of two web nodes behind TLS. docs/operating/deploying.md says what to put in .env and tls/.
name: bowang

# A socket is one open file in a node, and two in nginx.
x-open-files: &open-files
  nofile: { soft: 65536, hard: 65536 }

x-hall: &hall
  build: { context: .., dockerfile: deploy/Dockerfile }
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  ulimits: *open-files
  env_file: .env
  volumes: [backups:/data/backups]
  environment:
    DATABASE_URL: postgresql://bowang:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/bowang
    REDIS_URL: redis://redis/0
    BOWANG_SECRET_KEY: ${BOWANG_SECRET_KEY:?set it in deploy/.env}
    BOWANG_TLS_PROXIES: 172.29.88.10
    BOWANG_LOG_FORMAT: json
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-web: &web
  <<: *hall
  healthcheck:
    test: [CMD, python, -P, -c, "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
    interval: 10s
    timeout: 5s
    start_period: 60s

services:
  # Fixed addresses, so that nginx finds a node that has been replaced, and the nodes trust nginx alone.
  web1:
    <<: *web
    networks: { default: { ipv4_address: 172.29.88.11 } }
  web2:
    <<: *web
    networks: { default: { ipv4_address: 172.29.88.12 } }

  worker:
    <<: *hall
    command: [worker]

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ulimits: *open-files
    ports: ["80:80", "443:443"]
    environment:
      HALL_DOMAIN: ${HALL_DOMAIN:?set it in deploy/.env}
    volumes:
      - ./nginx-main.conf:/etc/nginx/nginx.conf:ro
      - ./nginx.conf:/etc/nginx/templates/default.conf.template:ro
      - ./tls:/etc/nginx/tls:ro
    networks: { default: { ipv4_address: 172.29.88.10 } }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: bowang
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, bowang]
      interval: 5s
      start_period: 60s

  # It holds nothing that must outlive a restart.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

networks:
  default:
    ipam:
      config: [{ subnet: 172.29.88.0/24, ip_range: 172.29.88.128/25 }]

volumes:
  backups:
  database:
