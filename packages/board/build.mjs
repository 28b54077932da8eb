// Bundles the page into one module of strings, so that the server reads no file and any bundler takes it along.
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { noticesOf } from '../../scripts/notices.mjs';

const result = await build({
  entryPoints: ['src/page/main.tsx', 'src/page/style.css'],
  bundle: true,
  minify: true,
  metafile: true,
  write: false,
  outdir: 'dist',
  target: 'es2022',
  legalComments: 'none',
  logLevel: 'warning',
});
const [script, style] = result.outputFiles.map(({ text }) => text);
const assets = { html: readFileSync('src/page/index.html', 'utf8'), script, style };
writeFileSync('dist/assets.js', `export const assets = ${JSON.stringify(assets)};\n`);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesOf([result]));
