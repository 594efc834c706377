FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY service service
RUN python -m venv /opt/kernelsvm \
    && /opt/kernelsvm/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/kernelsvm /opt/kernelsvm
RUN useradd --uid 10001 --no-create-home kernelsvm \
    && install -d -o kernelsvm -g kernelsvm /models /var/cache/kernelsvm
USER 10001
ENV PATH=/opt/kernelsvm/bin:$PATH \
    NUMBA_CACHE_DIR=/var/cache/kernelsvm \
    MPLCONFIGDIR=/var/cache/kernelsvm/matplotlib \
    KERNELSVM_HOST=0.0.0.0 \
    KERNELSVM_STORE=/models
# Compile the numerical loops now, so that a container starts warm.
RUN python -c "from kernelsvm import kernels, solver; kernels.warm_up(); solver.warm_up()"
VOLUME /models
EXPOSE 8000
HEALTHCHECK --start-period=120s CMD ["python", "-c", "import os, urllib.request; urllib.request.urlopen(f'http://127.0.0.1:{os.getenv(\"KERNELSVM_PORT\") or 8000}/healthz', timeout=5)"]
ENTRYPOINT ["kernelsvm"]
CMD ["serve"]
