export { type BoardOptions, serveBoard } from './serve.js';
