# One process on SQLite. docs/server.md says how to run it.
FROM python:3.13-slim

WORKDIR /usr/src/gofish
COPY requirements/run.txt requirements/
RUN python -m venv /opt/gofish && \
    /opt/gofish/bin/pip install --no-cache-dir --only-binary :all: --require-hashes -r requirements/run.txt
COPY . .
RUN /opt/gofish/bin/pip install --no-cache-dir --no-deps --no-build-isolation .

RUN useradd --uid 10001 gofish && install -d -o gofish -m 0700 /data
USER gofish
ENV PATH=/opt/gofish/bin:$PATH GOFISH_DATA_DIR=/data
VOLUME /data
EXPOSE 8000

HEALTHCHECK --start-period=60s CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz', timeout=10)"]
CMD ["gofish", "serve", "--host", "0.0.0.0", "--port", "8000"]
