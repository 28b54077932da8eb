packages:
  - packages/*

# Every native binary that we use ships inside its package, so no install script needs to run.
ignoredBuiltDependencies:
  - esbuild
  - "@google/genai"
  - koffi
  - protobufjs
