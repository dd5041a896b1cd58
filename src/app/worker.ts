// The entry point of a worker thread.
export { runJob as default } from './tasks.js';
