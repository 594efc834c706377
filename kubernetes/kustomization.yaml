# API replicas and training workers, on a PostgreSQL database and an S3 bucket that you provide.
# docs/containers.md has the steps.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - api.yaml
  - worker.yaml

labels:
  - pairs:
      app.kubernetes.io/name: kernelsvm
    includeSelectors: true

images:
  - name: kernelsvm
    newName: registry.example.com/kernelsvm
    newTag: 0.1.0

configMapGenerator:
  - name: kernelsvm-settings
    literals:
      - KERNELSVM_STORE=s3://kernelsvm/store
      - KERNELSVM_DOWNLOAD_FOLDER=/models
      - AWS_DEFAULT_REGION=us-east-1

# A name ends in a digest of its content, so new keys restart the pods.
secretGenerator:
  - name: kernelsvm-keys
    envs: [keys.env]
  - name: kernelsvm-storage
    envs: [storage.env]
