import { buildTodo } from '@planloom/core';
import { expect, it } from 'vitest';
import { graphDot, graphMermaid, graphTree, lineText, todoGraph } from '../index.js';

const listOf = (edges, subject = 'Do') => ({
  todos: edges.map((dependencies, i) =>
    buildTodo(`${i + 1}`, { subject, description: '', dependencies: dependencies.map(String) }, new Date(0)),
  ),
  highWaterMark: edges.length,
});
const tree = (list, id, depth) => graphTree(todoGraph(list, id), depth).map((line) => lineText(line));

it('draws a shared subtree once', () => {
  expect(tree(listOf([[], [1], [2], [2, 3, 9]])).slice(0, 6)).toEqual([
    '[!] #4* Do',
    '├ [!] #2* Do',
    '│ └ [ ] #1* Do',
    '├ [!] #3* Do',
    '│ └ [!] #2* (see above)',
    '└ [?] #9 unknown or damaged',
  ]);
});

it('draws a cycle, which has no top', () => {
  expect(tree(listOf([[2], [1]])).slice(0, 3)).toEqual(['[!] #1* Do', '└ [!] #2* Do', '  └ [!] #1* (see above)']);
});

it('narrows to what one todo waits for and what waits for it', () => {
  expect(todoGraph(listOf([[], [1], [2], [1], []]), '2').nodes.map(({ id }) => id)).toEqual(['1', '2', '3']);
});

it('draws a chain of 100,000 within a bounded width', () => {
  const lines = tree(listOf(Array.from({ length: 100_000 }, (_, i) => (i ? [i] : []))), undefined, 5);
  expect(lines.filter((line) => line.endsWith('Do'))).toHaveLength(100_000);
  expect(lines.every((line) => line.length < 100)).toBe(true);
});

it('keeps a subject as text in both diagram languages', () => {
  const graph = todoGraph(listOf([[]], '"] --> x <b>&lt; \\N\ndirection TB'));
  expect(graphMermaid(graph)).toContain(
    't1["#35;1 #34;#93; --#62; x #60;b#62;#38;lt#59; #92;N direction#32;TB (open)"]',
  );
  expect(graphDot(graph)).toContain('label="#1 \\"] --> x <b>&amp;lt; \\\\N direction TB (open)"');
});
