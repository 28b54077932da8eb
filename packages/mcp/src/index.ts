export { createServer, type McpOptions } from './create-server.js';
export { serve } from './serve.js';
