# Not the slim image: pip may have to compile a package for which it finds no wheel.
FROM python:3.11-bookworm AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY service service
RUN python -m venv /opt/kernelsvm \
    && /opt/kernelsvm/bin/pip install --no-cache-dir --constraint constraints.txt ".[onnx,s3]"
COPY docker/cpu-levels docker/entrypoint /opt/kernelsvm/bin/
# Compile the numerical loops now, so that a container starts warm: see docker/entrypoint.
RUN for level in $(/opt/kernelsvm/bin/cpu-levels); do \
        NUMBA_CPU_NAME="$level" NUMBA_CPU_FEATURES='' NUMBA_CACHE_DIR="/opt/compiled/$level" \
        /opt/kernelsvm/bin/python -c \
            "from kernelsvm.server import preload, serve; serve.warm_up_requests()" || exit; \
    done \
    && chmod -R a+rX /opt/compiled /opt/kernelsvm

FROM python:3.11-slim-bookworm
RUN groupadd --gid 10001 kernelsvm \
    && useradd --uid 10001 --gid 10001 --no-create-home --no-log-init kernelsvm \
    && install -d -o kernelsvm -g kernelsvm /models
COPY --from=build /opt/kernelsvm /opt/kernelsvm
COPY --from=build /opt/compiled /opt/compiled
USER 10001:10001
ENV PATH=/opt/kernelsvm/bin:$PATH \
    MPLCONFIGDIR=/tmp/matplotlib \
    KERNELSVM_HOST=0.0.0.0 \
    KERNELSVM_STORE=/models
VOLUME /models
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=180s CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.getenv('KERNELSVM_PORT') or 8000), timeout=5); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["entrypoint"]
CMD ["serve"]
