import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import { LIMITS } from '@planloom/core';
import { createServer, type McpOptions } from './create-server.js';

/** Room for arguments somewhat past their limit, which then get a clear refusal rather than a closed connection. */
const LARGEST_MESSAGE_BYTES = LIMITS.argumentBytes * 2;

/** Serves on this process's stdin and stdout until the client hangs up. Nothing but protocol goes to stdout. */
export function serve(options: McpOptions, onError: (error: Error) => void): Promise<void> {
  const transport = new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: LARGEST_MESSAGE_BYTES });
  serveStdio(() => createServer(options), { transport, onerror: onError });
  return new Promise((resolve) => process.stdin.once('close', resolve).once('end', resolve));
}
