export { type AcpEntry, type AcpForm, type AcpUpdates, fromAcpUpdate, toAcpUpdate } from './acp/acp-update.js';
export { graphDot, graphMermaid } from './graph/diagrams.js';
export { type GraphNode, type TodoGraph, todoGraph } from './graph/todo-graph.js';
export { graphTree } from './graph/tree.js';
export {
  actionableReply,
  planNotes,
  planReminder,
  planReply,
  planTitle,
  progressReply,
} from './replies/plan-replies.js';
export {
  claimedReply,
  createdReply,
  deletedReply,
  listReply,
  todoReply,
  updatedReply,
  warningLines,
} from './replies/todo-replies.js';
export { type Line, limitLines, lineText, type Paint, prose, type Span, span, type Tone } from './text/line.js';
export { count, excerpt, printable } from './text/safe-text.js';
export { type Board, boardLines, boardOf } from './views/board.js';
export { checklist, checklistItem, progressBar } from './views/checklist.js';
export { journalLog } from './views/journal-log.js';
export { planMarkdown, todosMarkdown } from './views/markdown.js';
export { ago } from './views/time.js';
export { type TodoRelations, todoPage } from './views/todo-page.js';
export { type TodoView, todoRows } from './views/todo-rows.js';
export { type TransferReport, transferLines } from './views/transfer-report.js';
