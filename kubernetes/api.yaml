apiVersion: apps/v1
kind: Deployment
metadata:
  name: kernelsvm-api
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/component: api
  template:
    metadata:
      labels:
        app.kubernetes.io/component: api
    spec:
      automountServiceAccountToken: false
      # The pod's own first process then reaps what a killed worker leaves behind.
      shareProcessNamespace: true
      # The pause before the stop, the 35 seconds that requests get to finish, and some to spare.
      terminationGracePeriodSeconds: 50
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: api
          image: kernelsvm
          args: [serve, --no-worker]
          envFrom:
            - configMapRef:
                name: kernelsvm-settings
            - secretRef:
                name: kernelsvm-storage
            - secretRef:
                name: kernelsvm-keys
          ports:
            - name: http
              containerPort: 8000
          # The service reads its limits: one web process for each CPU, and its budget from the memory.
          resources:
            requests:
              cpu: "1"
              memory: 3Gi
            limits:
              cpu: "2"
              memory: 3Gi
          # A start may wait for the database, and compile for a processor that the image was not built on.
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 150
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 10
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          # Until every proxy has heard that the pod is leaving.
          lifecycle:
            preStop:
              exec:
                command: [sleep, "5"]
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
---
apiVersion: v1
kind: Service
metadata:
  name: kernelsvm
spec:
  selector:
    app.kubernetes.io/component: api
  ports:
    - name: http
      port: 8000
      targetPort: http
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: kernelsvm-api
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: api
