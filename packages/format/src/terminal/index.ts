// Measuring text loads Unicode tables, so it has an entry point of its own that piped output never needs.
export { cutLine, fitLine } from './fit-line.js';
