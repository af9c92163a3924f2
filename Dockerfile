FROM python:3.13-slim AS build
WORKDIR /src
ENV UV_PROJECT_ENVIRONMENT=/app UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1 UV_PYTHON_DOWNLOADS=never
# The dependencies get a layer of their own, which outlasts changes to the source.
COPY manage.py pyproject.toml uv.lock ./
RUN python manage.py uv sync --frozen --no-default-groups --no-install-project
COPY . .
RUN python manage.py uv sync --frozen --no-default-groups --no-editable

FROM python:3.13-slim
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin mirrorfence \
    && install -d -o mirrorfence -g mirrorfence -m 700 /data
COPY --from=build /app /app
ENV PATH="/app/bin:$PATH" MIRRORFENCE_DATABASE=/data/mirrorfence.db NUMBA_CACHE_DIR=/data/compiled
# Inside the container; nothing listens without MIRRORFENCE_WEB_URL.
ENV MIRRORFENCE_WEB_LISTEN=0.0.0.0:8080
EXPOSE 8080
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["mirrorfence", "health"]
ENTRYPOINT ["mirrorfence"]
CMD ["run"]
