export { planStoreContract } from './plan-store-contract.js';
export { todoStoreContract } from './todo-store-contract.js';
