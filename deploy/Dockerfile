# From the repository's root: docker build -f deploy/Dockerfile -t bowang .
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/bowang \
    && /opt/bowang/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim
# The master bots of xiangqi and Go. The hall finds them in /usr/games.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends fairy-stockfish gnugo \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --system --uid 10001 bowang && install -d -o bowang -m 700 /data /data/backups
COPY --from=build /opt/bowang /opt/bowang
ENV PATH=/opt/bowang/bin:$PATH BOWANG_HOME=/data PYTHONUNBUFFERED=1
USER bowang
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["bowang"]
CMD ["serve", "--host", "0.0.0.0"]
