# docker compose up                      one service, on 127.0.0.1:8000
# docker compose --profile cluster up    that, and a cluster on 127.0.0.1:8080
# docs/containers.md has the rest.

x-confined: &confined
  restart: unless-stopped
  read_only: true
  tmpfs:
    - /tmp:mode=1777
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-kernelsvm: &kernelsvm
  <<: *confined
  build: .
  init: true
  # Longer than the 35 seconds that requests are given to finish.
  stop_grace_period: 45s

x-access: &access
  KERNELSVM_API_KEYS: ${KERNELSVM_API_KEYS:-}
  KERNELSVM_READ_KEYS: ${KERNELSVM_READ_KEYS:-}
  # Ports are published on loopback only. Set keys, and remove this, before you publish one wider.
  KERNELSVM_ALLOW_NO_KEYS: "true"

x-s3-keys: &s3-keys
  AWS_ACCESS_KEY_ID: kernelsvm
  AWS_SECRET_ACCESS_KEY: ${S3_SECRET:-kernelsvm}

x-cluster: &cluster
  <<: *s3-keys
  AWS_ENDPOINT_URL: http://s3:8333
  AWS_DEFAULT_REGION: us-east-1
  AWS_EC2_METADATA_DISABLED: "true"
  KERNELSVM_DATABASE_URL: postgresql://kernelsvm:${POSTGRES_PASSWORD:-kernelsvm}@postgres/kernelsvm
  KERNELSVM_STORE: s3://kernelsvm/store
  # The image's own volume, since /tmp is memory.
  KERNELSVM_DOWNLOAD_FOLDER: /models

x-member: &member
  <<: *kernelsvm
  profiles: [cluster]
  deploy:
    replicas: 2
  depends_on:
    postgres:
      condition: service_healthy
    bucket:
      condition: service_completed_successfully

services:
  kernelsvm:
    <<: *kernelsvm
    environment: *access
    ports:
      - "127.0.0.1:8000:8000"
    volumes:
      - models:/models

  proxy:
    <<: *confined
    profiles: [cluster]
    image: nginx:1.28-alpine
    user: nginx
    ports:
      - "127.0.0.1:8080:8080"
    volumes:
      - ./docker/nginx.conf:/etc/nginx/nginx.conf:ro
    depends_on:
      api:
        condition: service_healthy
      worker:
        condition: service_started

  api:
    <<: *member
    command: [serve, --no-worker]
    environment:
      <<: [*cluster, *access]
      # The replicas share one machine with the workers, and each web process connects to PostgreSQL.
      KERNELSVM_WORKERS: "2"

  worker:
    <<: *member
    command: [worker]
    environment: *cluster
    healthcheck:
      test: [CMD, kernelsvm, worker, --check]

  postgres:
    profiles: [cluster]
    image: postgres:15
    restart: unless-stopped
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: kernelsvm
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-kernelsvm}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it sets itself up, the image runs a server that listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=kernelsvm]
      interval: 2s
      retries: 60

  s3:
    profiles: [cluster]
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    # Only its S3 port asks for a key, so the others stay on the container's loopback.
    command:
      - server
      - -dir=/data
      - -ip=127.0.0.1
      - -ip.bind=127.0.0.1
      - -master.peers=none
      - -master.telemetry=false
      - -master.volumeSizeLimitMB=1024
      - -volume.max=0
      - -s3
      - -s3.ip.bind=0.0.0.0
      - -s3.port.iceberg=0
    environment: *s3-keys
    volumes:
      - s3:/data

  bucket:
    <<: *kernelsvm
    profiles: [cluster]
    restart: "no"
    entrypoint:
      - python
      - -c
      - |
        import boto3, contextlib
        s3 = boto3.client("s3")
        with contextlib.suppress(s3.exceptions.BucketAlreadyOwnedByYou, s3.exceptions.BucketAlreadyExists):
            s3.create_bucket(Bucket="kernelsvm")
    environment:
      <<: *cluster
      # It tries until the server is up.
      AWS_RETRY_MODE: standard
      AWS_MAX_ATTEMPTS: "20"
    healthcheck:
      disable: true
    depends_on: [s3]

volumes:
  models:
  postgres:
  s3:
