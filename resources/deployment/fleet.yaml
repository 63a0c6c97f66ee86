# An Agones Fleet of Fuseyard servers, and its autoscaler. The Fleet needs the image that the Containerfile builds, and a
# Secret named "fuseyard" that holds config.yaml and identity.pem. docs/operations.md explains the setup.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: fuseyard
spec:
  replicas: 2
  scheduling: Packed
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 7643
          # With "search-port: 0" in config.yaml, datagrams use the UDP port of the same number.
          protocol: TCPUDP
      # On SIGTERM the server lets its matches finish, which can take longer than the ten minutes that the cluster
      # autoscaler waits. OnUpgrade therefore lets a node upgrade evict the server, but not a scale-down.
      # GKE Autopilot does not support OnUpgrade, so use Never there.
      eviction:
        safe: OnUpgrade
      health:
        initialDelaySeconds: 15
        periodSeconds: 5
        failureThreshold: 3
      template:
        metadata:
          annotations:
            prometheus.io/scrape: "true"
            prometheus.io/port: "9643"
        spec:
          # This must be longer than --drain-seconds, or Kubernetes kills the server while it drains.
          terminationGracePeriodSeconds: 630
          securityContext:
            fsGroup: 10001
          containers:
            - name: fuseyard
              image: fuseyard:latest
              imagePullPolicy: IfNotPresent
              args: [--agones, --drain-seconds, "600", --metrics-port, "9643", --config, /settings/config.yaml]
              resources:
                requests: {cpu: 500m, memory: 256Mi}
                limits: {memory: 768Mi}
              securityContext:
                runAsNonRoot: true
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
              volumeMounts:
                - {name: data, mountPath: /data}
                - {name: settings, mountPath: /settings, readOnly: true}
          volumes:
            - name: data
              emptyDir: {}
            - name: settings
              secret: {secretName: fuseyard}
---
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: fuseyard
spec:
  fleetName: fuseyard
  policy:
    type: Buffer
    buffer:
      bufferSize: 2
      minReplicas: 2
      maxReplicas: 20
