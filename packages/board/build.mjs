// Bundles the page into one module of strings, so that the server reads no file and any bundler takes it along.
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { noticesOf } from '../../scripts/notices.mjs';

const result = await build({
  entryPoints: ['src/page/main.tsx', 'src/page/style.css', 'src/page/elk.ts'],
  bundle: true,
  format: 'esm',
  external: ['/elk.js'],
  minify: true,
  metafile: true,
  write: false,
  outdir: 'dist',
  target: 'es2022',
  legalComments: 'none',
  logLevel: 'warning',
});
const [script, style, elk] = result.outputFiles.map(({ text }) => text);
const assets = { html: readFileSync('src/page/index.html', 'utf8'), script, style, elk };
writeFileSync('dist/assets.js', `export const assets = ${JSON.stringify(assets)};\n`);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesOf([result]));
