# The input of make bundle. OLM picks the namespace, so cluster-scoped names cannot end with it here.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
labels:
- pairs:
    app.kubernetes.io/name: picket
resources:
- picket.clusterserviceversion.yaml
- examples.yaml
- ../crd
- ../rbac
- ../manager
