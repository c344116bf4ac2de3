name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Check that the tag matches the version
        run: |
          version="$(jq --raw-output .version system.json)"
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but system.json has version $version."
            exit 1
          fi
      - run: .ci/run
      - name: Build the zip and the manifest
        run: |
          releases="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases"
          npm run package -- --out "$RUNNER_TEMP/release" \
            --base-url "$releases/download/$GITHUB_REF_NAME" \
            --manifest-url "$releases/latest/download/system.json"
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # Every GM's Foundry follows "latest", which a prerelease such as v1.1.0-beta.1 must never become.
        run: |
          case "$GITHUB_REF_NAME" in *-*) prerelease=true ;; *) prerelease=false ;; esac
          gh release create "$GITHUB_REF_NAME" "$RUNNER_TEMP"/release/* --verify-tag --generate-notes --prerelease="$prerelease"
