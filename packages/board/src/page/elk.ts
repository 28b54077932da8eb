// Built as a file of its own, which only the graph loads.
export { default } from 'elkjs/lib/elk.bundled.js';
