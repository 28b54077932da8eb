import { generateText, stepCountIs } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { expect, it } from 'vitest';
import { planloomTools } from '../../examples/ai-sdk.mjs';
import { memoryPlanStore, memoryTodoStore } from '../browser.js';
import { journaledPlan } from '../plans/plan-access.js';

it('in the AI SDK, sends strict schemas, takes their nulls, and shows the model only the text', async () => {
  const [plans, todos] = [memoryPlanStore(), memoryTodoStore()];
  const input = {
    subject: 'Ship',
    description: 'Soon',
    status: null,
    dependencies: null,
    metadata: '{"a":1}',
    priority: null,
    parent: null,
  };
  const turns = [
    [{ type: 'tool-call', toolCallId: '1', toolName: 'create_todo', input: JSON.stringify(input) }],
    [{ type: 'text', text: 'Done' }],
  ];
  const usage = { inputTokens: {}, outputTokens: {} };
  const model = new MockLanguageModelV3({
    doGenerate: async () => ({ content: turns.shift(), finishReason: { unified: 'tool-calls' }, usage, warnings: [] }),
  });
  const tools = planloomTools({ plan: () => journaledPlan(plans, 'a'), todos: () => todos, owner: 'me' });
  const { steps } = await generateText({ model, prompt: 'Go', tools, stopWhen: stepCountIs(2) });
  expect(model.doGenerateCalls[1].prompt.at(-1).content[0].output).toEqual({
    type: 'text',
    value: 'Todo #1 created successfully: Ship',
  });
  expect(steps[0].toolResults[0].output.details.todo.metadata).toEqual({ a: 1 });

  const expectStrict = (schema) => {
    if (schema.items) expectStrict(schema.items);
    if (!schema.type.includes('object')) return;
    expect([schema.additionalProperties, schema.required]).toEqual([false, Object.keys(schema.properties)]);
    Object.values(schema.properties).forEach(expectStrict);
  };
  expect(model.doGenerateCalls[0].tools.map(({ inputSchema }) => expectStrict(inputSchema))).toHaveLength(7);
});
