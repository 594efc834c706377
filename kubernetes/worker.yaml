apiVersion: apps/v1
kind: Deployment
metadata:
  name: kernelsvm-worker
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/component: worker
  template:
    metadata:
      labels:
        app.kubernetes.io/component: worker
    spec:
      automountServiceAccountToken: false
      # The pod's own first process then reaps what a killed worker leaves behind.
      shareProcessNamespace: true
      # It hands its jobs back at once.
      terminationGracePeriodSeconds: 15
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: worker
          image: kernelsvm
          args: [worker]
          envFrom:
            - configMapRef:
                name: kernelsvm-settings
            - secretRef:
                name: kernelsvm-storage
          # The service reads its limits: one thread for each CPU, and its budget from the memory.
          resources:
            requests:
              cpu: "2"
              memory: 4Gi
            limits:
              cpu: "2"
              memory: 4Gi
          startupProbe:
            exec:
              command: [kernelsvm, worker, --check]
            periodSeconds: 5
            timeoutSeconds: 10
            failureThreshold: 60
          livenessProbe:
            exec:
              command: [kernelsvm, worker, --check]
            periodSeconds: 30
            timeoutSeconds: 10
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: temporary
              mountPath: /tmp
            - name: downloads
              mountPath: /models
      volumes:
        - name: temporary
          emptyDir: {}
        - name: downloads
          emptyDir: {}
