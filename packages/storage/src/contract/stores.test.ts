import { join } from 'node:path';
import { scratch } from '#scratch';
import { filePlanStore, fileTodoStore, memoryPlanStore, memoryTodoStore } from '../index.js';
import { planStoreContract, todoStoreContract } from './index.js';

const inFolder = (open) => () => {
  const folder = join(scratch(), 'not', 'made', 'yet');
  return () => open(folder);
};
const inMemory = (open) => () => {
  const store = open();
  return () => store;
};

todoStoreContract('files', inFolder(fileTodoStore));
todoStoreContract('memory', inMemory(memoryTodoStore));
planStoreContract('files', inFolder(filePlanStore));
planStoreContract('memory', inMemory(memoryPlanStore));
