# Settings go in .env. The other compose files add to this one: see docs/operating.md.
name: dietbot

services:
  dietbot:
    image: ${DIETBOT_IMAGE:-dietbot}
    pull_policy: ${DIETBOT_PULL:-build}
    build:
      context: .
      args:
        EXTRAS: ${DIETBOT_EXTRAS:-postgres}
    env_file:
      - path: ${DIETBOT_ENV_FILE:-.env}
        required: false
    environment:
      DIETBOT_HOME: /data
      HOST: 0.0.0.0
      PORT: 8001
    ports:
      - ${HOST:-127.0.0.1}:${PORT:-8001}:8001
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    stop_grace_period: 90s # for the turns in flight
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # which rotates

volumes:
  data:
