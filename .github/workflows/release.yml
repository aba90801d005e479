name: Test, publish and deploy

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  REGISTRY: ghcr.io

jobs:
  test:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  image:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write
    outputs:
      image: ${{ fromJSON(steps.names.outputs.json).tags[0] }}@${{ steps.build.outputs.digest }}
    steps:
      - uses: actions/checkout@v4
      - uses: docker/setup-buildx-action@v3
      - uses: docker/login-action@v3
        if: github.event_name == 'push'
        with:
          registry: ${{ env.REGISTRY }}
          username: ${{ github.actor }}
          password: ${{ secrets.GITHUB_TOKEN }}
      - id: names
        uses: docker/metadata-action@v5
        with:
          images: ${{ env.REGISTRY }}/${{ github.repository }}
      - name: Start it as a user would
        run: docker compose up --wait --wait-timeout 180
      - id: build
        uses: docker/build-push-action@v6
        with:
          context: .
          build-args: EXTRAS=${{ vars.DIETBOT_EXTRAS || 'postgres' }}
          push: ${{ github.event_name == 'push' }}
          tags: ${{ steps.names.outputs.tags }}
          labels: ${{ steps.names.outputs.labels }}

  deploy:
    needs: image
    if: github.event_name == 'push' && github.ref == 'refs/heads/main' && vars.DEPLOY_ENV_FILE != ''
    runs-on: self-hosted
    environment: production
    permissions:
      contents: read
      packages: read
    env:
      COMPOSE_ENV_FILES: ${{ vars.DEPLOY_ENV_FILE }}
      DIETBOT_ENV_FILE: ${{ vars.DEPLOY_ENV_FILE }}
      DIETBOT_IMAGE: ${{ needs.image.outputs.image }}
      DIETBOT_PULL: missing
    steps:
      - uses: actions/checkout@v4
      - uses: docker/login-action@v3
        with:
          registry: ${{ env.REGISTRY }}
          username: ${{ github.actor }}
          password: ${{ secrets.GITHUB_TOKEN }}
      - name: Back up before the new version migrates anything
        run: |
          if [ -n "$(docker compose ps --quiet --status running dietbot)" ]; then
            docker compose exec -T dietbot dietbot backup
          fi
      - run: docker compose up --no-build --wait --wait-timeout 300
