# PostgreSQL in place of SQLite. Set POSTGRES_PASSWORD in .env.
services:
  dietbot:
    environment:
      DATABASE_URL: postgresql://dietbot@postgres/dietbot
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: dietbot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, dietbot]
      interval: 5s
      retries: 20
    restart: unless-stopped

volumes:
  postgres:
