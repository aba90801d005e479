FROM python:3.11-slim-bookworm AS build
ARG EXTRAS=postgres
WORKDIR /src
COPY pyproject.toml README.md LICENSE ./
COPY knowledge_base knowledge_base
COPY bot bot
RUN python3 -m venv /opt/dietbot && /opt/dietbot/bin/pip install --no-cache-dir ".[${EXTRAS}]"

FROM python:3.11-slim-bookworm
ARG EXTRAS=postgres
# ultralytics imports OpenCV, which needs these two libraries.
RUN case "${EXTRAS}" in *vision*) \
        apt-get update && apt-get install -y --no-install-recommends libgl1 libglib2.0-0 \
        && rm -rf /var/lib/apt/lists/* ;; \
    esac \
    && useradd --uid 10001 --home-dir /data --create-home dietbot && chmod 700 /data
COPY --from=build /opt/dietbot /opt/dietbot
ENV PATH=/opt/dietbot/bin:${PATH} DIETBOT_HOME=/data DIETBOT_LOG_FORMAT=json HOST=0.0.0.0 PORT=8001
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8001
HEALTHCHECK --interval=30s --timeout=10s --start-period=120s \
    CMD ["python3", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT']), timeout=8); c.request('GET', '/ready'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["dietbot"]
CMD ["serve"]
